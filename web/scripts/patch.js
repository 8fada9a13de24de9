// Brings an element from one outline to the next. Comparing sources means that what stays is neither parsed nor visited.
import { attributesOf, decoded, idOf } from "./outline.js";

/** Marks what is in the page but in no outline: see understudy.js. */
export const OFFSTAGE = "data-offstage";

const kin = (old, fresh) => old.name === fresh.name && (old.attributes === fresh.attributes || idOf(old) === idOf(fresh));
const keyOf = (node) => `${node.name} ${idOf(node) ?? / class="[^ "]*/.exec(node.attributes)}`;

/** What a script or the player did to the element stays, as far as its source has not changed. */
export function patch(element, old, fresh) {
  const plan = { removals: [], changes: [] };
  compare(element, old, fresh, plan);
  // Losing the focus has the page styled on the spot, which is cheap only while nothing else has changed.
  plan.removals.find((node) => node.contains(document.activeElement))?.remove();
  for (const node of plan.removals) node.remove();
  for (const change of plan.changes) change();
}

function compare(node, old, fresh, plan) {
  if (old.source === fresh.source) return;
  if (!fresh.name) plan.changes.push(() => (node.nodeValue = decoded(fresh.source)));
  else compareChildren(node, old.children, fresh.children, plan);
  if (old.attributes !== fresh.attributes) plan.changes.push(() => patchAttributes(node, attributesOf(old), attributesOf(fresh)));
}

function patchAttributes(element, old, fresh) {
  for (const name of old.keys()) if (!fresh.has(name)) element.removeAttribute(name);
  for (const [name, value] of fresh) if (old.get(name) !== value) element.setAttribute(name, decoded(value));
}

function compareChildren(parent, old, fresh, plan) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) if (!node.hasAttribute?.(OFFSTAGE)) nodes.push(node);
  // A page translator, say, may have rewritten them. Then none can be trusted.
  const intact = nodes.length === old.length && old.every(({ name }, at) => name === (nodes[at].localName ?? ""));
  const sources = intact ? matches(old, fresh) : [];
  const kept = new Set(sources);
  nodes.forEach((node, at) => kept.has(at) || plan.removals.push(node));
  let added = "";
  fresh.forEach((child, at) => {
    const from = sources[at];
    if (from === undefined) {
      added += child.source;
    } else {
      insert(parent, added, nodes[from], plan);
      added = "";
      compare(nodes[from], old[from], child, plan);
    }
  });
  insert(parent, added, null, plan);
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

function insert(parent, html, before, plan) {
  if (!html) return;
  plan.changes.push(() => {
    if (before) before.insertAdjacentHTML("beforebegin", html);
    else parent.insertAdjacentHTML("beforeend", html);
  });
}
