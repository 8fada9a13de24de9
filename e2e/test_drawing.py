"""What stands between Python's HTML and the screen."""

from playwright.sync_api import expect

from bivouac_web.kit.tags import b, br, div, input, span

_DRAW = "(html) => bivouac.page.draw(html, '', false)"


def app(*content):
    return str(div("#app")[div("#screen", tabindex=-1)[content]])


def test_morphing_keeps_what_is_typed_and_mends_what_a_translator_changed(phone):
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


def test_the_app_starts_on_a_page_that_an_extension_has_written_in(phone):
    player = phone(route=None)
    player.context.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
          document.getElementById("app")?.insertAdjacentHTML("beforeend", "<!----><hr>");
        })"""
    )
    expect(player.open().page.locator(".boxes")).to_be_visible()
    expect(player.page.locator("hr")).to_have_count(0)
