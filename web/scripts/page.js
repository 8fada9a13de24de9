// Patches the page with the HTML that Python drew. It is here because it visits every node.
import { Idiomorph } from "./idiomorph.js";

const root = document.documentElement;
const FIELDS = "input, textarea, select";

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) return true;
    if (old.hasAttribute("data-keep") && old.id === fresh.id) return false;
    // A field's attributes can be equal while what it shows is not.
    return !old.isEqualNode(fresh) || old.matches(FIELDS) || old.querySelector(FIELDS) !== null;
  },
  beforeAttributeUpdated(name, element) {
    // The player opens these, and a field drawn without a value is theirs to fill.
    if (name === "open") return false;
    return !(name === "value" && element.matches("input:is([type=text], [type=file]):not([value])") && element.value);
  },
};

let beforeSheet = null;

export function draw(html, title, fresh) {
  const app = document.getElementById("app");
  const focused = document.activeElement;
  const offered = new Set(app.querySelectorAll("[autofocus]"));
  const sheetWasOpen = app.querySelector("#sheet")?.open;
  const firstDrawing = !("ready" in root.dataset);
  if (fresh) {
    document.getElementById("voice").replaceChildren();
    dispatchEvent(new Event("bivouac:screen"));
  }
  if (fresh && !firstDrawing) app.outerHTML = html;
  else Idiomorph.morph(app, html, { ignoreActiveValue: focused?.type === "text", callbacks });
  if (document.title !== title) document.title = title;

  const sheet = document.getElementById("sheet");
  if (sheet && !sheet.open) {
    beforeSheet = focused?.id;
    sheet.showModal();
  } else if (!firstDrawing) {
    keepFocus(sheet ?? document.getElementById("screen"), offered, (sheetWasOpen && !sheet && beforeSheet) || focused?.id);
  }
}

function keepFocus(scope, offered, id) {
  const newcomer = [...scope.querySelectorAll("[autofocus]")].find((element) => !offered.has(element));
  const current = document.activeElement;
  if (!newcomer && current !== document.body && current?.isConnected && !current.disabled) return;
  const same = id ? document.getElementById(id) : null;
  for (const candidate of [newcomer, same, scope.querySelector("[autofocus]"), scope]) {
    candidate?.focus({ preventScroll: true });
    if (candidate && document.activeElement === candidate) return;
  }
}

export function announce(text) {
  // A modal sheet silences everything outside it.
  const voice = document.getElementById("sheet-voice") ?? document.getElementById("voice");
  voice.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (voice.children.length > 6) voice.firstChild.remove();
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
