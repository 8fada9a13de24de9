"""A hasty player of Spotlight, who puts the lamp out at once and always says three."""

from ..player import ON_STAGE

NEXT_TOUCH = """() => {
  const there = (selector) => document.querySelector((selector += "ON_STAGE")) && { tap: selector };
  if (there(".wheel") && !there(".wheel :checked")) return there(".wheel [value='3']");
  return there("#start") ?? there("#done") ?? there(".onward:enabled") ?? there(".meadow");
}""".replace("ON_STAGE", ON_STAGE)
