// The shape of HTML that Python wrote, without building any of it. Every tag there is closed, and text is escaped.

const VOID = new Set(["br", "img", "input"]);
const START = /<([\w-]+)([^>"]*(?:"[^"]*"[^>"]*)*)>/y;
const ATTRIBUTE = /([^\s="/]+)(?:="([^"]*)")?/g;
const decoder = document.createElement("template");

export const idOf = ({ attributes }) => / id="([^"]*)"/.exec(attributes)?.[1];

/**
 * The node that begins `at` a place: its `source`, and for an element its `name`, `attributes` and `children`.
 * Whatever it shares with the `earlier` outline is taken from there, unread.
 */
export function outline(html, earlier, at = 0) {
  if (html[at] !== "<") return { name: "", attributes: "", children: [], source: html.slice(at, html.indexOf("<", at)) };
  if (earlier?.name && html.startsWith(earlier.source, at)) return earlier;
  START.lastIndex = at;
  const [start, name, attributes] = START.exec(html);
  const children = [];
  let end = at + start.length;
  if (!VOID.has(name) && !attributes.endsWith("/")) {
    while (!html.startsWith("</", end)) {
      const child = outline(html, earlier?.children[children.length], end);
      children.push(child);
      end += child.source.length;
      if (!child.source || end >= html.length) throw new Error(`<${name}> is not closed`);
    }
    end += name.length + 3;
  }
  return { name, attributes, children, source: html.slice(at, end) };
}

/** The outline with `other` in the place of the element that has this `id`. */
export function replacing(node, id, other) {
  if (idOf(node) === id) return other;
  const children = node.children.map((child) => (child.source.includes(` id="${id}"`) ? replacing(child, id, other) : child));
  // No HTML begins with this source, so it is never taken for unchanged.
  return { ...node, source: "\0", children };
}

export function attributesOf(node) {
  if (!node.parsed) {
    node.parsed = new Map();
    for (let pair; (pair = ATTRIBUTE.exec(node.attributes)); ) node.parsed.set(pair[1], pair[2] ?? "");
  }
  return node.parsed;
}

export function decoded(source) {
  if (!source.includes("&")) return source;
  decoder.innerHTML = source;
  return decoder.content.textContent;
}
