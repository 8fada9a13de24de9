"""A hasty game of Landmarks: any clue, on the first free hex."""

NEXT_TOUCH = """() => {
  const table = document.getElementById("table");
  if (!table) return document.getElementById("start") && { tap: "#start" };
  const field = table.querySelector("#desk input");
  if (field) {
    const text = `mot${table.querySelectorAll(".tile").length}`;
    return field.value === text ? { tap: "#give" } : { fill: "#desk input", text };
  }
  const action = document.getElementById("action");
  if (!action) return null;
  return { tap: action.hasAttribute("aria-disabled") ? `#${table.querySelector(".free").id}` : "#action" };
}"""
