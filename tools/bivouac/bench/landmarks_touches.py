"""A hasty game of Landmarks: any clue, on the first free hex."""

NEXT_TOUCH = """() => {
  const table = document.getElementById("table");
  if (!table) return document.getElementById("start") && { tap: "#start" };
  const field = table.querySelector("input[name=clue]");
  if (field) {
    const text = `mot${table.querySelectorAll(".tile").length}`;
    return field.value === text ? { tap: "#give" } : { fill: "input[name=clue]", text };
  }
  const action = document.getElementById("action");
  if (!action) return null;
  return { tap: action.hasAttribute("aria-disabled") ? `#${table.querySelector(".free").id}` : "#action" };
}"""
