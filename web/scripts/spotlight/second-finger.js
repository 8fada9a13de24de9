// A browser makes no click of a tap while another finger is down. Where two play at once, one nearly always is.

const down = new Map();

addEventListener("pointerdown", (event) => {
  if (event.pointerType !== "touch") return;
  if (event.isPrimary) down.clear();
  down.set(event.pointerId, { control: event.target.closest?.("[data-two-hands] :is(button, a)") });
  if (down.size > 1) for (const finger of down.values()) finger.accompanied = true;
}, { capture: true });

addEventListener("pointerup", (event) => {
  const { control, accompanied } = down.get(event.pointerId) ?? {};
  down.delete(event.pointerId);
  if (accompanied && control?.contains(document.elementFromPoint(event.clientX, event.clientY))) control.click();
}, { capture: true });

addEventListener("pointercancel", (event) => down.delete(event.pointerId), { capture: true });
