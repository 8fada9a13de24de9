import re

from PIL import Image
from playwright.sync_api import expect

from bivouac.bench.autoplay import play_to_the_end
from bivouac_engine import GAMES, DealCode
from e2e.audit import audit


def test_the_shells_own_screens_suit_every_phone_and_player(phone):
    player = phone("fr", offline=True, newcomer=True)
    player.wait_until_cached()
    audit(player, "home")
    code = DealCode.new("spotlight", {}, 3)
    for route in ("settings", "logbook", "nowhere", "code/G000", f"code/{code}", "landmarks/daily", "about"):
        player.go(f"/{route}")
        audit(player, route.replace("/", "-"))
    player.tap("[data-do=licences]")
    expect(player.page.locator("#sheet")).to_contain_text("SIL OPEN FONT LICENSE")
    player.go("/galerapagos")
    audit(player, "guide-offer")
    player.tap("#decline-guide")
    play_to_the_end(player, "galerapagos")
    player.tap("[data-do=share-game]")
    audit(player, "share")
    player.tap("#tool-close-sheet")
    player.tap("#more-ways")
    audit(player, "postcard")
    with player.page.expect_download() as download:
        player.tap("#send-postcard")
    with Image.open(download.value.path()) as picture:
        assert picture.size == (1200, 952) and len(picture.convert("RGB").getcolors(1 << 24)) > 100
    player.go("/settings")
    player.tap("#ask-to-erase")
    audit(player, "erase")


def test_a_first_visit_shows_the_three_games_and_the_hunt_without_scrolling(phone):
    player = phone("fr", size=(390, 664), newcomer=True)
    bottoms = player.page.locator(".box").evaluate_all(
        "(all) => all.map((box) => box.getBoundingClientRect().bottom)"
    )
    assert len(bottoms) == 4 and max(bottoms) <= 664


def test_back_works_as_on_any_app_and_settings_survive_a_reload(phone):
    player = phone(color_scheme="dark")
    page = player.page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.tap("#box-galerapagos .lid")
    player.tap("#start")
    player.tap("#tool-rules")
    expect(page.locator(".rulings")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(re.compile("/galerapagos/play$"))
    player.reload().tap("[data-do=back]")
    expect(page.locator("#box-galerapagos .primary")).to_contain_text("Continue")
    player.tap("#tool-settings")
    player.tap("#language-fr")
    player.tap("#theme-light")
    player.reload()
    expect(page.locator("h1")).to_have_text("Réglages")
    expect(page.locator("html[lang=fr][data-theme=light]")).to_be_attached()


def test_the_keyboard_keeps_its_place_across_redraws_and_sheets(phone):
    player = phone(route="/settings")
    page = player.page
    for _ in range(2):
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator("h1")).to_have_text("Réglages")
    expect(page.locator("#language-fr")).to_be_focused()
    assert (
        page.locator("#language-fr + span").evaluate("(span) => getComputedStyle(span).outlineStyle")
        == "solid"
    )
    player.go("/")
    page.focus("#install")
    player.press("Enter")
    expect(page.locator("#sheet :focus")).to_be_attached()
    page.keyboard.press("Escape")
    expect(page.locator("#sheet")).to_have_count(0)
    expect(page.locator("#install")).to_be_focused()
    page.fill("#code", "G12")
    page.keyboard.press("Enter")
    expect(page.locator("#code-error")).to_be_visible()
    page.focus("#install")
    player.set_hidden(False)
    expect(page.locator("#code")).to_have_value("G12")


def test_a_whole_visit_asks_no_other_host_and_injected_markup_does_not_run(phone):
    player, asked = phone(route=None), []
    player.context.on("request", lambda request: asked.append(request.url))
    player.open().wait_until_cached()
    for game in GAMES:
        player.go(f"/{game}/rules")
        player.go(f"/{game}")
        play_to_the_end(player, game)
    assert len(asked) > 80
    assert [url for url in asked if not url.startswith((player.url, "data:", "blob:", "about:"))] == []

    policy = player.page.get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert "default-src 'none'" in policy
    assert not re.search(r"http|\*|'unsafe-eval'", policy)
    with player.page.expect_console_message(lambda line: "Content Security Policy" in line.text):
        player.page.evaluate("""voice.innerHTML = '<img src="data:," onerror="window.ran = true">'""")
    assert "Content Security Policy" in player.errors.pop()
    assert player.page.evaluate("window.ran") is None
