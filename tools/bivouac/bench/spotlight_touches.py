"""A hasty player of Spotlight, who puts the lamp out at once and always says three."""

NEXT_TOUCH = """() => {
  const there = (selector) => document.querySelector(selector) && { tap: selector };
  if (there(".wheel") && !there(".wheel :checked")) return there(".wheel [value='3']");
  return there("#start") ?? there("#done") ?? there(".onward:enabled") ?? there(".meadow");
}"""
