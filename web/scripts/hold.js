// A press held on a `data-held` control, with a ring that fills. It sends the control `held` or `too-short`.
// A click that no finger made, as from a keyboard or a screen reader, is left alone.
const HOLD_MS = 500;
// A busy phone may be late to hear that the finger has lifted, so one long frame can't complete a hold.
const LONGEST_FRAME_MS = 100;
const WOBBLE = 40;
const ring = Object.assign(document.createElement("div"), { className: "hold-ring" });
let press = null;
let byFinger = false;
/** The finger that completed a hold, for as long as it is down on the screen that it has shown. */
let lingering = null;
let ownsClick = false;

const controlAt = ({ target }) => target.closest?.("[data-held]:not(:disabled, [aria-disabled=true])");
const meaning = ({ dataset }) => [dataset.do, dataset.arg, "held" in dataset].join();
const tell = (control, type) => control.dispatchEvent(new Event(type, { bubbles: true }));
/** VoiceOver's double tap has no size, and TalkBack's is a mouse with no pressure. */
const fromScreenReader = ({ width, pressure, pointerType }) => width === 0 || (pointerType === "mouse" && pressure === 0);

function begin(event) {
  const control = controlAt(event);
  byFinger = !fromScreenReader(event);
  ownsClick = false;
  if (press || !control || event.button) return;
  const { pointerId, clientX: x, clientY: y } = event;
  press = { control, pointerId, x, y, meant: meaning(control), filled: 0 };
  ring.style.cssText = `left: ${x}px; top: ${y}px; --filled: 0`;
  // A modal sheet covers all that is outside it.
  (control.closest("dialog") ?? document.body).append(ring);
  fill(press, performance.now());
}

function fill(current, last) {
  requestAnimationFrame(() => {
    if (press !== current) return;
    const { control, meant, pointerId } = press;
    if (!control.isConnected || meaning(control) !== meant) return end();
    const now = performance.now();
    press.filled += Math.min(now - last, LONGEST_FRAME_MS) / HOLD_MS;
    ring.style.setProperty("--filled", press.filled);
    if (press.filled < 1) return fill(current, now);
    end();
    lingering = pointerId;
    tell(control, "held");
  });
}

function end() {
  press = null;
  ring.remove();
}

function moved({ pointerId, clientX, clientY }) {
  if (press?.pointerId === pointerId && Math.hypot(clientX - press.x, clientY - press.y) > WOBBLE) end();
}

function lifted({ pointerId }) {
  if (lingering === pointerId) [lingering, ownsClick] = [null, true];
  if (press?.pointerId !== pointerId) return;
  const { control } = press;
  end();
  ownsClick = byFinger;
  if (byFinger) tell(control, "too-short");
}

function clicked(event) {
  const control = byFinger && controlAt(event);
  if (!event.detail || !(ownsClick || control)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!ownsClick) tell(control, "too-short");
  ownsClick = byFinger = false;
}

addEventListener("pointerdown", begin, true);
addEventListener("pointermove", moved, true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, lifted, true);
addEventListener("click", clicked, true);
// Android takes a press this long for a wish to select text.
for (const type of ["contextmenu", "selectstart"]) {
  addEventListener(type, (event) => (press || lingering !== null) && event.preventDefault(), true);
}
document.addEventListener("visibilitychange", end);
