// Morphs the page into the HTML that Python drew, and looks after the focus.
import { Idiomorph } from "./idiomorph.js";
import { stir } from "./rest.js";

const root = document.documentElement;
const HIDDEN_MS = 250;
const DAY_CHECK_MS = 5000;
const utf8 = new TextDecoder();
const parser = document.createElement("template");
let beforeSheet = null;
// False once a key has been pressed, which is when the focus is worth showing.
let byTouch = false;

addEventListener("keydown", () => (byTouch = false), true);
addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));

/** A field that is being typed in, or is drawn without a value, is the player's to fill. */
const theirs = (field) => !field.hasAttribute("value") || (field === document.activeElement && field.type === "text");

const MORPH = {
  restoreFocus: false,
  callbacks: {
    beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh),
    beforeAttributeUpdated: (name, element) => name !== "open" && !(name === "value" && element.matches("input") && theirs(element)),
  },
};

/** Pyodide would turn a Python string into ours one character at a time. */
export function drawBytes(bytes, title, fresh) {
  const buffer = bytes.getBuffer();
  const html = utf8.decode(buffer.data);
  buffer.release();
  draw(html, title, fresh);
}

export function draw(html, title, fresh) {
  const app = document.getElementById("app");
  const focusedId = document.activeElement?.id;
  const offered = new Set(app.querySelectorAll("[autofocus]"));
  const sheetWasOpen = app.querySelector("#sheet")?.open;
  const firstDrawing = !("ready" in root.dataset);
  if (fresh) {
    document.getElementById("voice").replaceChildren();
    dispatchEvent(new Event("bivouac:screen"));
  }
  if (fresh && !firstDrawing) app.outerHTML = html;
  else {
    // Given text, Idiomorph would build a whole new document for it.
    parser.innerHTML = html;
    Idiomorph.morph(app, parser.content.firstChild, MORPH);
    resetFields(app);
  }
  if (document.title !== title) document.title = title;
  stir();

  const sheet = document.getElementById("sheet");
  if (sheet && !sheet.open) {
    beforeSheet = focusedId;
    sheet.showModal();
    dispatchEvent(new Event("bivouac:sheet"));
  } else if (!firstDrawing) {
    keepFocus(sheet ?? document.getElementById("screen"), offered, (sheetWasOpen && !sheet && beforeSheet) || focusedId);
  }
}

/** A field shows what the player last did to it, whatever its attributes say. */
function resetFields(app) {
  for (const field of app.getElementsByTagName("input")) {
    if (field.checked !== field.defaultChecked) field.checked = field.defaultChecked;
    if (!theirs(field) && field.value !== field.defaultValue) field.value = field.defaultValue;
  }
}

function keepFocus(scope, offered, id) {
  const newcomer = [...scope.querySelectorAll("[autofocus]")].find((element) => !offered.has(element));
  const current = document.activeElement;
  if (!newcomer && current?.isConnected && !current.matches("body, :disabled")) return;
  const same = id ? document.getElementById(id) : null;
  for (const candidate of [newcomer, same, scope.querySelector("[autofocus]"), scope]) {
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
export function painted() {
  return new Promise((resolve) => {
    setTimeout(resolve, HIDDEN_MS);
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
  });
}

export function skipAnimations() {
  for (const animation of document.getAnimations()) {
    const { target } = animation.effect;
    if (Number.isFinite(animation.effect.getComputedTiming().endTime) && !target?.closest("[data-unskippable]")) {
      animation.finish();
    }
  }
}

function followViewport() {
  const { height, scale, offsetLeft, offsetTop } = window.visualViewport;
  // iOS lays its keyboard over the page instead of making the page shorter.
  const covered = scale === 1 && height < root.clientHeight - 1;
  root.style.setProperty("--screen-height", covered ? `${height}px` : "");
  if (covered) scrollTo(0, 0);
  // For controls that must stay in sight, at their own size, however the page is pinched.
  const zoomed = root.toggleAttribute("data-zoomed", scale > 1.01);
  root.style.setProperty("--unzoom", zoomed ? `translate(${offsetLeft}px, ${offsetTop}px) scale(${1 / scale})` : "");
}

for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, followViewport);

// A timer set for midnight would miss a change of the clock or of the time zone.
let day = new Date().toDateString();
setInterval(() => {
  const was = day;
  day = new Date().toDateString();
  if (day !== was) dispatchEvent(new Event("bivouac:day"));
}, DAY_CHECK_MS);

// For style sheets, as Firefox has `:has()` only from 121.
for (const change of ["focusin", "focusout"]) {
  addEventListener(change, ({ target }) => root.toggleAttribute("data-typing", change === "focusin" && target.type === "text"));
}
