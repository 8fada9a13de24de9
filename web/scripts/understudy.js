// The scene that the next tap will probably show. It waits in its place, unseen but already laid out and painted.
import { idOf, outline, replacing } from "./outline.js";
import { OFFSTAGE, patch } from "./patch.js";
import { byTouch } from "./touch.js";

// A browser does not prepare what is wholly transparent, so it gets a glimpse too faint to change a pixel.
const GLIMPSE = [{ opacity: [0.001, 0.001] }, 100];
let waiting = null;
let leaving = null;
let entering = null;

/** `html` is an element of the page, as it will be. The scene is its last child, and has an id of its own. */
export function rehearse(html) {
  const host = outline(html);
  const scene = host.children.at(-1);
  if (waiting?.scene.source === scene.source) return;
  if (waiting && idOf(waiting.scene) === idOf(scene)) {
    patch(waiting.element, waiting.scene, scene);
    waiting.glimpse.cancel();
  } else {
    dismiss();
    const onStage = document.getElementById(idOf(host))?.lastElementChild;
    if (!onStage || onStage.id === idOf(scene)) return;
    onStage.insertAdjacentHTML("afterend", scene.source.replace(/^<\w+/, `$& ${OFFSTAGE} inert`));
    waiting = { onStage, element: onStage.nextElementSibling };
  }
  const { element } = waiting;
  rename(element, "id", "data-id");
  const animations = element.getAnimations({ subtree: true });
  for (const animation of animations) animation.pause();
  Object.assign(waiting, { scene, animations, glimpse: element.animate(...GLIMPSE) });
}

/** Brings the understudy on if `html` has its scene, and then returns what becomes of the outline that was `shown`. */
export function callOn(html, shown) {
  clearStage();
  if (!waiting || !html.includes(` id="${idOf(waiting.scene)}"`)) return null;
  const { scene, element, onStage, animations, glimpse } = waiting;
  const after = replacing(shown, onStage.id, scene);
  [waiting, leaving, entering] = [null, onStage, element];
  leaving.setAttribute(OFFSTAGE, "");
  leaving.addEventListener("click", ignore, true);
  rename(leaving, "id", "data-id");
  rename(element, "data-id", "id");
  element.removeAttribute(OFFSTAGE);
  if (!byTouch) element.inert = false;
  glimpse.cancel();
  for (const animation of animations) animation.play();
  return after;
}

/**
 * Ends a change of scene. Until then the old one is only hidden, and after a touch the new one is still inert:
 * undoing that restyles all of it, and no finger is back within a frame.
 */
export function clearStage() {
  leaving?.remove();
  if (entering) entering.inert = false;
  leaving = entering = null;
}

function ignore(click) {
  click.preventDefault();
  click.stopPropagation();
}

/** An understudy is of no use once the scene that it was to follow has gone. */
export function dismissIfStale() {
  if (waiting && !waiting.onStage.isConnected) dismiss();
}

function dismiss() {
  clearStage();
  waiting?.element.remove();
  waiting = null;
}

/** Offstage, nothing has an id: it would clash with the scene that is on. */
function rename(scene, from, to) {
  for (const element of [scene, ...scene.querySelectorAll(`[${from}]`)]) {
    if (!element.hasAttribute(from)) continue;
    element.setAttribute(to, element.getAttribute(from));
    element.removeAttribute(from);
  }
}
