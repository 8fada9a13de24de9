// Lets a `data-drag` element follow the finger, and tells Python which `data-drop` it was left on.
const SLOP = 8;
let drag = null;
let justDragged = false;

const placeAt = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY).find((element) => element.matches("[data-drop]"));

function light(place) {
  for (const element of document.querySelectorAll("[data-drop]")) element.toggleAttribute("data-over", element === place);
}

function letGo() {
  drag?.element.removeAttribute("data-dragged");
  drag?.element.style.removeProperty("translate");
  drag = null;
  light(null);
}

addEventListener("pointerdown", ({ target, pointerId, clientX, clientY }) => {
  const element = target.closest("[data-drag]");
  justDragged = false;
  if (element && !drag) drag = { element, pointerId, x: clientX, y: clientY, moved: false };
});

addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.pointerId) return;
  const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
  drag.moved ||= Math.hypot(across, down) > SLOP;
  if (!drag.moved) return;
  drag.element.toggleAttribute("data-dragged", true);
  drag.element.style.translate = `${across}px ${down}px`;
  light(placeAt(event));
});

addEventListener("pointerup", (event) => {
  if (event.pointerId !== drag?.pointerId) return;
  const { element, moved } = drag;
  const place = moved && placeAt(event);
  justDragged = moved;
  letGo();
  if (place) {
    const detail = { action: "drop", arg: `${element.dataset.drag} ${place.dataset.drop}` };
    element.dispatchEvent(new CustomEvent("act", { bubbles: true, detail }));
  }
});

addEventListener("pointercancel", letGo);

// A mouse ends a drag with a click, which is not a tap on the castaway.
addEventListener("click", (event) => {
  if (justDragged && event.detail) event.stopPropagation();
}, true);
