// Clicks a control as the finger leaves it. The browser would first play a mouse over the page, and lay it out
// between each of that mouse's events. Any touch that could mean something else is still left to the browser.

const CONTROLS = "button:enabled, input[type=radio]:enabled";
let lifted = false;

/** False once a key has been pressed, which is when the focus is worth showing. */
export let byTouch = false;
export let lastPress = -Infinity;

addEventListener("keydown", () => (byTouch = false), true);
addEventListener("pointerdown", ({ pointerType, timeStamp }) => {
  [lifted, byTouch, lastPress] = [false, pointerType === "touch", timeStamp];
});
// A touch that turned into a pan or a pinch ends in `pointercancel` instead.
addEventListener("pointerup", ({ isPrimary }) => (lifted = isPrimary));

addEventListener("touchend", (event) => {
  const control = event.target.closest?.(CONTROLS);
  const screen = control?.closest("#screen");
  if (!screen || !lifted || !event.cancelable || event.touches.length) return;
  // The touch may be stopping a scroll, or putting the keyboard away.
  if (screen.scrollHeight > screen.clientHeight) return;
  if (document.activeElement?.type === "text" && !control.closest("[data-keep-focus]")) return;
  const { clientX, clientY } = event.changedTouches[0];
  const { left, right, top, bottom } = control.getBoundingClientRect();
  if (clientX < left || clientX > right || clientY < top || clientY > bottom) return;
  event.preventDefault();
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
});
