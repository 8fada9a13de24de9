export function toCurrentStop() {
  document.querySelector(".vy-stop[aria-current]")?.scrollIntoView({ block: "center" });
}
