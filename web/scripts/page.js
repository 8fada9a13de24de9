// Patches the page with the HTML that Python drew. It is here because it visits every node.
import { outline } from "./outline.js";
import { patch } from "./patch.js";
import { rehearsePictures } from "./pictures.js";
import { byTouch } from "./touch.js";
import { callOn, clearStage, dismissIfStale } from "./understudy.js";

export { rehearse } from "./understudy.js";

const root = document.documentElement;
const HIDDEN_MS = 250;
const OFFERED = "[autofocus]:not([data-offstage] *)";
const utf8 = new TextDecoder();
let shown = null;
let beforeSheet = null;
let forThisFrame = null;

/** Pyodide would turn a Python string into ours one character at a time. */
export function drawBytes(bytes, title, fresh) {
  const buffer = bytes.getBuffer();
  const html = utf8.decode(buffer.data);
  buffer.release();
  draw(html, title, fresh);
}

export function draw(html, title, fresh) {
  const app = document.getElementById("app");
  const focused = document.activeElement;
  const focusedId = focused?.id;
  const offered = new Set(app.querySelectorAll(OFFERED));
  const sheetWasOpen = app.querySelector("#sheet")?.open;
  const firstDrawing = !("ready" in root.dataset);
  if (fresh) {
    document.getElementById("voice").replaceChildren();
    dispatchEvent(new Event("bivouac:screen"));
  }
  const recast = !fresh && callOn(html, shown);
  shown = recast || shown;
  const next = outline(html, shown);
  const last = firstDrawing ? (shown ?? outlineOfEarlyPage(app)) : !fresh && shown;
  if (last) {
    patch(app, last, next);
    resetFields(app, focused);
  } else app.outerHTML = html;
  shown = next;
  dismissIfStale();
  if (recast) afterPaint(clearStage);
  if (html.includes(" data-later")) afterPaint(showTheRest);
  if (fresh) afterPaint(rehearsePictures);
  if (document.title !== title) document.title = title;

  const sheet = document.getElementById("sheet");
  if (sheet && !sheet.open) {
    beforeSheet = focusedId;
    sheet.showModal();
  } else if (!firstDrawing) {
    const id = (sheetWasOpen && !sheet && beforeSheet) || focusedId;
    const refocus = () => keepFocus(sheet ?? document.getElementById("screen"), offered, id);
    const holder = document.activeElement;
    // Moving the focus has the page laid out on the spot, and a finger is not waiting for it.
    if (byTouch && !fresh) afterPaint(() => refocusLate(holder, refocus));
    else refocus();
  }
}

function refocusLate(holder, refocus) {
  // A later drawing may have called on a scene, which can't take the focus while it is inert.
  clearStage();
  if ([holder, document.body].includes(document.activeElement)) refocus();
}

/** An extension may have written in it what Python never would. */
function outlineOfEarlyPage(app) {
  try {
    return outline(app.outerHTML);
  } catch {
    return null;
  }
}

function showTheRest() {
  for (const element of document.querySelectorAll("[data-later]")) element.removeAttribute("data-later");
}

/** A field shows what the player last did to it, whatever its attributes say. */
function resetFields(app, focused) {
  for (const field of app.getElementsByTagName("input")) {
    if (field.checked !== field.defaultChecked) field.checked = field.defaultChecked;
    // One that is being typed in, or drawn without a value, is theirs to fill.
    const theirs = !field.hasAttribute("value") || (field === focused && field.type === "text");
    if (!theirs && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

function keepFocus(scope, offered, id) {
  const newcomer = [...scope.querySelectorAll(OFFERED)].find((element) => !offered.has(element));
  const current = document.activeElement;
  if (!newcomer && current?.isConnected && !current.matches("body, :disabled, [data-offstage] *")) return;
  const same = id ? document.getElementById(id) : null;
  for (const candidate of [newcomer, same, scope.querySelector(OFFERED), scope]) {
    candidate?.focus({ preventScroll: true, ...(byTouch && { focusVisible: false }) });
    if (candidate && document.activeElement === candidate) return;
  }
}

export function announce(text) {
  // A modal sheet silences everything outside it.
  const voice = document.getElementById("sheet-voice") ?? document.getElementById("voice");
  voice.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (voice.children.length > 6) voice.firstChild.remove();
}

/** The second frame begins only once the first is out. A hidden page has no frames. */
export function afterPaint(then) {
  (forThisFrame ??= holdForPaint()).push(then);
}

function holdForPaint() {
  const held = [];
  const close = () => forThisFrame === held && (forThisFrame = null);
  const timer = setTimeout(release, HIDDEN_MS);
  function release() {
    close();
    clearTimeout(timer);
    // Each in a task of its own, so that a tap or a failure need not wait for the rest.
    for (const effect of held.splice(0)) setTimeout(effect);
  }
  requestAnimationFrame(() => {
    close();
    requestAnimationFrame(release);
  });
  return held;
}

export function skipAnimations() {
  for (const animation of document.getAnimations()) {
    const { target } = animation.effect;
    if (Number.isFinite(animation.effect.getComputedTiming().endTime) && !target?.closest("[data-unskippable]")) {
      animation.finish();
    }
  }
}

// iOS lays its keyboard over the page instead of making the page shorter.
window.visualViewport?.addEventListener("resize", () => {
  const { height, scale } = window.visualViewport;
  const covered = scale === 1 && height < root.clientHeight - 1;
  root.style.setProperty("--screen-height", covered ? `${height}px` : "");
  if (covered) scrollTo(0, 0);
});
