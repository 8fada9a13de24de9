export default ({ fits, notch }) => {
  const faults = [];
  const screen = document.getElementById("screen");
  const scope = document.querySelector("dialog[open]") ?? screen;
  const name = (element) => `${element.tagName.toLowerCase()}#${element.id}.${element.getAttribute("class") ?? ""}`;
  const seen = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const { clientWidth: width, clientHeight: height } = document.documentElement;

  for (const box of [document.documentElement, screen, ...scope.querySelectorAll(".sheet-body")]) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${name(box)} overflows sideways`);
  }
  if (fits && screen.scrollHeight > screen.clientHeight + 1) faults.push("the turn needs scrolling");

  for (const element of [...scope.querySelectorAll("a[href], button, input, select, [role=button]")].filter(seen)) {
    const box = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.5 && !element.closest("[data-small-targets]")) {
      faults.push(`${name(element)} is ${Math.round(box.width)}x${Math.round(box.height)}`);
    }
    // What is in a strip that scrolls must be within the strip's reach instead.
    const strip = element.closest("[data-scrolls-sideways]");
    const reach = strip && getComputedStyle(strip).overflowX === "auto" ? strip.scrollWidth : width;
    if (box.left + (strip?.scrollLeft ?? 0) < -1 || box.right > reach + 1) faults.push(`${name(element)} is off the side`);
    if (element.matches("input[type=text]") && parseFloat(getComputedStyle(element).fontSize) < 16) {
      faults.push(`${name(element)} would make iOS zoom`);
    }
    const fixed = element.closest(".bar, .dock") && scope === screen && screen.scrollHeight <= screen.clientHeight;
    if (notch && fixed && (box.top < notch.top - 1 || box.bottom > height - notch.bottom + 1)) {
      faults.push(`${name(element)} is under the notch`);
    }
  }
  for (const picture of scope.querySelectorAll(".art")) {
    if (getComputedStyle(picture).backgroundImage === "none") faults.push(`${name(picture)} has no picture`);
  }
  return faults;
};
