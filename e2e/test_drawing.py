"""What stands between Python's HTML and the screen, and between a finger and Python."""

import pytest
from playwright.sync_api import expect

from bivouac_engine import DealCode, deal
from bivouac_engine.chance import Chance
from bivouac_web.tags import Element, b, br, button, div, input, span

TEXTS = ["snow", " ", "<i>&amp;</i>", 'l\'été "x"', "a > b", "🦉"]
svg, path = Element("svg"), Element("path")
_DRAW = "(html) => bivouac.page.draw(html, '', false)"
_MISDRAWN = """(pages) => pages.filter((html) => {
  bivouac.page.draw(html, "", false);
  const wanted = document.createElement("div");
  wanted.innerHTML = html;
  return !document.getElementById("app").isEqualNode(wanted.firstChild);
})"""
_PERFORM = """(steps) => {
  let entrances = 0;
  const misdrawn = steps.filter(([action, host, html]) => {
    if (action === "rehearse") return bivouac.page.rehearse(host);
    const waiting = document.querySelector("[data-offstage][inert]");
    bivouac.page.draw(html, "", false);
    entrances += waiting?.inert === false;
    const drawn = document.getElementById("app").cloneNode(true);
    for (const unseen of drawn.querySelectorAll("[data-offstage]")) unseen.remove();
    return !drawn.isEqualNode(Object.assign(document.createElement("div"), { innerHTML: html }).firstChild);
  });
  return [misdrawn, entrances];
}"""
# It is held at the faint glimpse that the browser gets of it.
_REHEARSE_AND_HOLD = """(html) => {
  bivouac.page.rehearse(html);
  document.querySelector("[data-offstage]").getAnimations()[0].pause();
}"""
_WATCH_REHEARSALS = """window.rehearsed = {};
new MutationObserver(() => {
  const spot = document.querySelector(".rehearsal");
  const box = spot?.getBoundingClientRect();
  if (spot) rehearsed[spot.className] = `${box.x} ${box.y} ${box.width} ${box.height}`;
}).observe(document, { subtree: true, attributeFilter: ["class"] });"""


def stage(name, *content):
    return div("#stage")[div(id=f"scene-{name}")[content]]


def app(*content):
    return str(div("#app")[div("#screen", tabindex=-1)[content]])


def jumble(chance, depth=3):
    def child():
        named = {
            "id": chance.pick([None, None, "a", "b", "c"]),
            "class": chance.pick([None, "one", "one two", "two"]),
            "title": chance.pick([None, True, *TEXTS]),
        }
        leaves = [
            chance.pick(TEXTS),
            br,
            input(named),
            svg(viewBox="0 0 1 1")[[path(named)] * chance.pick([0, 1, 2])],
        ]
        branch = chance.pick([div, span, b])(named)
        return (
            branch[jumble(chance, depth - 1)] if depth and chance.pick([True, False]) else chance.pick(leaves)
        )

    return [child() for _ in range(chance.pick([0, 1, 2, 3, 4]))]


def test_patching_gives_the_page_that_parsing_would(phone):
    chance, parts, pages = Chance(7), [[], [], []], []
    for _ in range(400):
        parts[chance.pick([0, 1, 2])] = jumble(chance)
        pages.append(app(parts))
    assert phone().page.evaluate(_MISDRAWN, pages) == []


def test_patching_keeps_what_is_typed_and_mends_what_a_translator_changed(phone):
    # The home screen would redraw itself once the app is cached.
    page = phone(route="/galerapagos").page
    field, box = input("#field", type="text", value="sn"), input("#box", type="checkbox")
    page.evaluate(_DRAW, app(span("#words")["snow"], div[field, box]))
    page.check("#box")
    page.fill("#field", "snowm")
    page.evaluate("words.innerHTML = '<font>neige</font>'")
    page.evaluate(_DRAW, app(b["new"], span("#words")["rain"], div[br, field, box]))
    expect(page.locator("#field")).to_be_focused()
    expect(page.locator("#field")).to_have_value("snowm")
    expect(page.locator("#box")).not_to_be_checked()
    assert page.inner_html("#words") == "rain"


def test_an_understudy_comes_on_as_the_page_that_parsing_would_give(phone):
    chance, steps = Chance(11), []
    for _ in range(600):
        steps.append([chance.pick(["rehearse", "draw"]), stage(chance.pick("xyz"), jumble(chance))])
    page = phone(route="/galerapagos").page
    page.evaluate(_DRAW, app(stage("x")))
    misdrawn, entrances = page.evaluate(_PERFORM, [[do, str(host), app(host)] for do, host in steps])
    assert misdrawn == [] and entrances > 20


def test_an_understudy_is_out_of_sight_and_reach_until_it_comes_on(phone):
    page = phone(route="/galerapagos").page
    page.evaluate(_DRAW, app(stage("x", button("#first", autofocus=True)["first"])))
    second = stage("y", button("#second", autofocus=True, style="background:#f00")["second"])
    alone = page.screenshot()
    page.evaluate(_REHEARSE_AND_HOLD, str(second))
    assert page.screenshot() == alone
    assert page.locator("#second").count() == 0
    page.locator("[data-offstage] button").evaluate("(button) => (window.waited = button).focus()")
    expect(page.locator("#first")).to_be_focused()
    page.evaluate(_DRAW, app(second))
    assert page.evaluate("waited === document.activeElement && waited.id") == "second"
    expect(page.locator("[data-offstage]")).to_have_count(0)


def test_a_scene_called_on_by_a_touch_wakes_and_the_one_that_left_takes_no_click(phone):
    player = phone(route="/galerapagos")
    page, second = player.page, stage("y", button("#second", autofocus=True)["second"])
    page.evaluate(_DRAW, app(stage("x", button("#first")["first"])))
    page.evaluate("(html) => bivouac.page.rehearse(html)", str(second))
    page.tap("#first")
    page.evaluate("window.clicked = []; addEventListener('click', ({ target }) => clicked.push(target.id))")
    page.evaluate(f"(html) => {{ const left = first; ({_DRAW})(html); left.click(); }}", app(second))
    expect(page.locator("#second")).to_be_focused()
    player.tap("#second")
    assert page.evaluate("clicked") == ["second"]


def test_a_scene_called_on_a_frame_after_another_drawing_still_gets_the_focus(phone):
    page = phone(route="/galerapagos").page
    second = stage("y", button("#second", autofocus=True)["second"])
    page.evaluate(_DRAW, app(stage("x", button("#first")["first"])))
    page.evaluate("(html) => bivouac.page.rehearse(html)", str(second))
    page.tap("#first")
    page.focus("#first")
    page.evaluate(
        f"([one, two]) => {{ ({_DRAW})(one); requestAnimationFrame(() => ({_DRAW})(two)); }}",
        [app(stage("x", button("#first")["touched"])), app(second)],
    )
    expect(page.locator("#second")).to_be_focused()


def test_pictures_are_warmed_up_in_a_corner_whatever_their_own_size(phone):
    player = phone(route=None)
    player.context.add_init_script(_WATCH_REHEARSALS)
    page = player.open("/galerapagos").page
    page.wait_for_function("() => 'rehearsal art-palm' in rehearsed && !document.querySelector('.rehearsal')")
    assert set(page.evaluate("Object.values(rehearsed)")) == {"0 842 2 2"}


def test_the_app_starts_on_a_page_that_an_extension_has_written_in(phone):
    player = phone(route=None)
    player.context.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
          document.getElementById("app")?.insertAdjacentHTML("beforeend", "<!----><hr>");
        })"""
    )
    expect(player.open().page.locator(".boxes")).to_be_visible()
    expect(player.page.locator("hr")).to_have_count(0)


@pytest.mark.parametrize(
    ("size", "slide", "picked"),
    [
        ((390, 844), (0, 0), 1),
        ((390, 844), (0, -200), 0),
        ((390, 844), (120, 0), 0),
        ((390, 380), (0, 0), 1),
        ((390, 380), (0, 40), 0),
    ],
    ids=["tap", "slid-up", "slid-aside", "tap-where-it-scrolls", "scroll"],
)
def test_a_touch_counts_once_and_only_if_it_is_a_tap(phone, size, slide, picked):
    player = phone(size=size)
    player.resume(deal(DealCode.new("galerapagos", {"winnable": True}, 1)))
    page, session = player.page, player.context.new_cdp_session(player.page)
    page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++)")
    card = page.locator("#offer button").first
    card.scroll_into_view_if_needed()
    box = card.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for share in (0.5, 1) if any(slide) else ():
        point = {"x": x + share * slide[0], "y": y + share * slide[1]}
        session.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#offer [aria-pressed=true]")).to_have_count(picked)
    # Long enough for a second click to come, if one were going to.
    page.wait_for_timeout(400)
    assert page.evaluate("clicks") == picked
