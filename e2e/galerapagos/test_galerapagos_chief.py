from playwright.sync_api import expect

from e2e.audit import audit
from e2e.galerapagos.beach import GAME, STILL, skip_the_show, small_print
from tests.galerapagos.tables import chief

POINTED = ".workplace.pointed span, .btn.pointed, [data-pointed]"


def centre(player, target):
    box = player.page.locator(target).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(player, source, target):
    start, end = centre(player, source), centre(player, target)
    session = player.context.new_cdp_session(player.page)
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_castaways_are_dragged_and_tapped_to_their_chores_on_screens_that_suit_every_phone(phone):
    player = phone("fr", **STILL)
    page = player.page
    player.resume(chief().record)
    drag(player, "#maya", "#at-wood")
    expect(page.locator("#maya")).to_have_attribute("aria-label", "Maya, Jungle")
    drag(player, "#lina", "#stores")
    player.tap("#milo")
    player.tap("#at-wood span")
    expect(page.locator("#at-wood")).to_have_attribute(
        "aria-label", "Jungle\xa0: 3 sur place. Y envoyer quelqu’un"
    )
    page.wait_for_selector("#explain-forecast")
    audit(player, "galerapagos-orders", fits=True)
    assert small_print(player) == []

    player.tap("#go")
    skip_the_show(player)
    player.tap("#deeper")
    skip_the_show(player)
    assert player.saved(GAME).moves == ("send 0 0 3", "deeper")
    audit(player, "galerapagos-jungle", fits=True)
    assert small_print(player) == []


def test_the_chiefs_guide_is_won_by_tapping_only_what_it_points_at(phone):
    player = phone(route=f"/{GAME}", size=(320, 568), **STILL)
    player.tap("#game-chief")
    player.tap("#chief-guide")
    while player.page.wait_for_selector(f"{POINTED}, #ending, #happening").get_attribute("id") != "ending":
        assert player.page.evaluate(
            "screen => screen.scrollHeight <= screen.clientHeight + 1", player.page.query_selector("#screen")
        )
        player.tap(POINTED if player.page.locator(POINTED).count() else ".bar h1")
    expect(player.page.locator("#ending")).to_have_attribute("data-outcome", "won")
