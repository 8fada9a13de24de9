// Brings an element from one outline to the next. Comparing sources means that what stays is neither parsed nor visited.
import { attributesOf, decoded } from "./outline.js";

const idOf = ({ attributes }) => / id="([^"]*)"/.exec(attributes)?.[1];
const kin = (old, fresh) => old.name === fresh.name && (old.attributes === fresh.attributes || idOf(old) === idOf(fresh));
const keyOf = (node) => `${node.name} ${idOf(node) ?? / class="[^ "]*/.exec(node.attributes)}`;

/** What a script or the player did to the element stays, as far as its source has not changed. */
export function patch(element, old, fresh) {
  if (old.source === fresh.source) return;
  if (!fresh.name) {
    element.nodeValue = decoded(fresh.source);
    return;
  }
  if (old.attributes !== fresh.attributes) patchAttributes(element, attributesOf(old), attributesOf(fresh));
  patchChildren(element, old.children, fresh.children);
}

function patchAttributes(element, old, fresh) {
  for (const name of old.keys()) if (!fresh.has(name)) element.removeAttribute(name);
  for (const [name, value] of fresh) if (old.get(name) !== value) element.setAttribute(name, decoded(value));
}

function patchChildren(parent, old, fresh) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  // A page translator, say, may have rewritten them. Then none can be trusted.
  const intact = nodes.length === old.length && old.every(({ name }, at) => name === (nodes[at].localName ?? ""));
  const sources = intact ? matches(old, fresh) : [];
  const kept = new Set(sources);
  nodes.forEach((node, at) => kept.has(at) || node.remove());
  let added = "";
  fresh.forEach((child, at) => {
    const from = sources[at];
    if (from === undefined) {
      added += child.source;
    } else {
      insert(parent, added, nodes[from]);
      added = "";
      patch(nodes[from], old[from], child);
    }
  });
  insert(parent, added, null);
}

/** For each fresh child, the place of the old one that it carries on, if any. Nothing is ever moved. */
function matches(old, fresh) {
  if (old.length === fresh.length && old.every((child, at) => kin(child, fresh[at]))) return old.map((_, at) => at);
  const keys = old.map(keyOf);
  let next = 0;
  return fresh.map((child) => {
    // Text is cheap to write again, and matching it could skip past an element.
    const found = child.name ? keys.indexOf(keyOf(child), next) : -1;
    if (found < 0) return undefined;
    next = found + 1;
    return found;
  });
}

const range = document.createRange();

function insert(parent, html, before) {
  if (!html) return;
  range.selectNodeContents(parent);
  parent.insertBefore(range.createContextualFragment(html), before);
}
