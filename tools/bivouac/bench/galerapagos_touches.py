"""A hasty player of Galèrapagos, who takes what is ready, or else the first card on offer."""

NEXT_TOUCH = """() => {
  const ready = document.querySelector("#sheet .tool, #start, #stop, #go:not([aria-disabled=true])");
  const sheet = document.querySelector("#sheet .tool");
  if (ready) return { tap: `#${(sheet ?? ready).id}` };
  if (document.querySelector("[data-card=coffee][aria-pressed=true]")) return { tap: "#chore-wood" };
  const card = document.querySelector("#offer button");
  return card && { tap: `#${card.id}` };
}"""
