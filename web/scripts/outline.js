// The shape of HTML that Python wrote, without building any of it. Every tag there is closed, and text is escaped.

const VOID = new Set(["br", "img", "input"]);
const TAG = /<(\/?)([\w-]+)((?:[^>"]+|"[^"]*")*)>/g;
const ATTRIBUTE = /([^\s="/]+)(?:="([^"]*)")?/g;
const decoder = document.createElement("template");

/** Each node has its `source`. An element has a `name`, the `attributes` as written, and `children` too. */
export function outline(html) {
  const open = [];
  let parent = { children: [] };
  let at = 0;
  TAG.lastIndex = 0;
  for (let tag; (tag = TAG.exec(html)); at = TAG.lastIndex) {
    const name = tag[2];
    if (tag.index > at) parent.children.push(node("", "", html.slice(at, tag.index), at));
    if (tag[1]) {
      parent.source = html.slice(parent.start, TAG.lastIndex);
      parent = open.pop();
    } else {
      const element = node(name, tag[3], tag[0], tag.index);
      parent.children.push(element);
      if (!VOID.has(name) && !tag[3].endsWith("/")) {
        open.push(parent);
        parent = element;
      }
    }
  }
  return parent.children[0];
}

const node = (name, attributes, source, start) => ({ name, attributes, source, start, children: [] });

export function attributesOf({ attributes }) {
  const found = new Map();
  ATTRIBUTE.lastIndex = 0;
  for (let pair; (pair = ATTRIBUTE.exec(attributes)); ) found.set(pair[1], pair[2] ?? "");
  return found;
}

export function decoded(source) {
  if (!source.includes("&")) return source;
  decoder.innerHTML = source;
  return decoder.content.textContent;
}
