"""What every screen must satisfy, at every size and in both themes."""

import os
from functools import cache
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

SIZES = {"phone": (390, 844), "small": (320, 568), "landscape": (844, 390), "tablet": (820, 1180)}
SMALL_LANDSCAPE = {"small-landscape": (568, 320)}
NOTCH = {"top": 47, "bottom": 34, "left": 0, "right": 0}
_SETTLE = """() => {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}"""
_THEME = "(theme) => { document.documentElement.dataset.theme = theme; }"
_TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"


@cache
def _layout_script():
    return (Path(__file__).parent / "layout.js").read_text().removeprefix("export default ").rstrip(";\n")


def _picture(player, name):
    if folder := os.environ.get("BIVOUAC_SCREENSHOTS"):
        player.screenshot(Path(folder) / f"{name}.png")


def _layout(player, label, name, **options):
    player.page.evaluate(_SETTLE)
    _picture(player, f"{name}-{label}")
    return [f"{label}: {fault}" for fault in player.page.evaluate(_layout_script(), options)]


def _axe(page, theme):
    page.evaluate(_THEME, theme)
    page.evaluate(_SETTLE)
    found = page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false }).then((r) => r.violations)"
    )
    return [
        f"axe, {theme}: {rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
    ]


def audit(player, name, *, fits=False, more_sizes=None):
    """Check the screen as it stands. `fits` is for a turn, which must need no scrolling at normal text size.

    It may also name the sizes at which the screen must fit.
    Set BIVOUAC_SCREENSHOTS to a folder to keep a picture of each size.
    """
    page = player.page
    size, theme = page.viewport_size, page.get_attribute("html", "data-theme")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n}}")
    faults = _axe(page, "dark")
    _picture(player, f"{name}-dark")
    faults += _axe(page, "light")
    for label, (width, height) in (SIZES | (more_sizes or {})).items():
        page.set_viewport_size({"width": width, "height": height})
        faults += _layout(player, label, name, fits=fits is True or label in (fits or ()))
    page.set_viewport_size(size)
    session = player.context.new_cdp_session(page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCH})
    faults += _layout(player, "notch", name, notch=NOTCH)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    page.evaluate(_TEXT_SIZE, "200%")
    faults += _layout(player, "large-text", name)
    page.evaluate(_TEXT_SIZE, "")
    page.evaluate(_THEME, theme)
    assert faults == [], f"{name}:\n" + "\n".join(faults)
