import re

import pytest
from playwright.sync_api import expect

from e2e.galerapagos.beach import (
    GAME,
    STILL,
    keep,
    keep_the_first_card_to_the_end,
    open_review,
    skip_the_show,
    standing,
    way_to_win,
)
from tests.galerapagos.tables import dealt, taught

POINTED = ".pointed"
HEADLINES = {"en": ("Everyone sails", "Not enough"), "fr": ("Tout le monde embarque", "Pas assez")}


@pytest.mark.parametrize(
    ("language", "offline"), [pytest.param("en", False, marks=pytest.mark.long), ("fr", True)]
)
def test_a_win_then_a_loss_by_touch_with_a_reload_in_the_middle(phone, language, offline):
    player = phone(language, offline=offline, **STILL)
    won, lost = HEADLINES[language]
    player.tap(f"#box-{GAME} .lid")
    player.tap("#start")
    skip_the_show(player)
    for number, choice in enumerate(way_to_win(player)):
        if number == 6 and offline:
            table = player.page.locator(".bar, .shore, #at-rest")
            player.page.wait_for_selector("#explain-forecast")
            before = table.all_inner_texts()
            player.reload().page.wait_for_selector("#explain-forecast")
            assert len(before) == 3 and table.all_inner_texts() == before
        keep(player, choice)
    expect(player.page.locator("#ending h2")).to_contain_text(won)
    expect(player.page.locator(".raft .castaway")).to_have_count(5)
    expect(player.page.locator("#par b").first).to_have_text(str(standing(player).state.camp.rations))

    player.go(f"/code/{dealt(3).record.code}")
    player.tap("[data-do=start]")
    skip_the_show(player)
    keep_the_first_card_to_the_end(player)
    expect(player.page.locator("#ending h2")).to_contain_text(lost)
    expect(player.page.locator("#store-water")).to_have_attribute(
        "data-count", str(standing(player).summary["water"])
    )


def test_the_guided_game_is_won_by_tapping_only_what_it_points_at(phone):
    player = phone("fr", route=f"/{GAME}", newcomer=True, **STILL)
    player.tap("[data-do=accept-guide]")
    tips = set()
    while (
        player.page.wait_for_selector(f"{POINTED}, #ending, #go[data-do=skip]").get_attribute("id")
        != "ending"
    ):
        tips.add(player.page.inner_text(".guide-tip"))
        player.tap(POINTED if player.page.locator(POINTED).count() else "#beach")
        player.idle()
    expect(player.page.locator("#ending")).to_have_attribute("data-outcome", "won")
    assert len(tips) >= 12
    assert player.stored(f"game/{GAME}") == {}


@pytest.mark.long
def test_two_phones_get_the_same_daily_and_a_lost_one_is_won_from_the_review(phone):
    players = []
    for language, zone in (("fr", "Europe/Paris"), ("en", "America/Toronto")):
        player = phone(language, route=None, timezone_id=zone, **STILL)
        player.context.add_init_script(
            """const RealDate = Date, shift = RealDate.parse("2027-03-14T15:00Z") - RealDate.now();
            window.Date = class extends RealDate {
              constructor(...given) { super(...(given.length ? given : [Date.now()])); }
              static now() { return RealDate.now() + shift; }
            };"""
        )
        player.open(f"/{GAME}/daily").tap("#start")
        skip_the_show(player)
        players.append(player)
    first, second = (player.saved(GAME) for player in players)
    assert (first.deal, first.notes["daily"]) == (second.deal, "2027-03-14")

    keep_the_first_card_to_the_end(player)
    expect(player.page.locator("#ending")).to_have_attribute("data-outcome", "lost")
    open_review(player)
    slip = int(re.search(r"\d+", player.page.inner_text("#retry-knowing"))[0])
    player.tap("#retry-knowing")
    expect(player.page.locator("h1")).to_have_text(f"Round {slip}/12")
    skip_the_show(player)
    for choice in way_to_win(player):
        keep(player, choice)
    expect(player.page.locator("#ending")).to_have_attribute("data-outcome", "won")


def test_a_game_is_played_by_keyboard_and_its_events_are_announced(phone):
    player = phone(**STILL)
    page = player.page
    player.resume(taught(10))

    def press_on(target):
        for _ in range(15):
            if page.evaluate("(target) => document.activeElement.matches(target)", target):
                break
            page.keyboard.press("Tab")
        expect(page.locator(f"{target}:focus-visible")).to_be_visible()
        player.press("Enter")

    press_on("#chore-wood")
    expect(page.locator("#chore-wood")).to_be_focused()
    expect(page.get_by_role("button", name="Coffee", pressed=True)).to_be_visible()
    press_on("#go")
    expect(page.locator("#voice")).to_contain_text(
        re.compile("keep the coffee.*spirits.*Round 12 of 12.*plank")
    )
    page.keyboard.press("Escape")
    page.wait_for_selector("#offer")
    expect(page.locator("#go")).to_be_focused()
    press_on("#hint")
    page.wait_for_selector("#advice")
    press_on("#advice .best")
    press_on("#go")
    page.keyboard.press("Escape")
    expect(page.locator("#ending h2")).to_be_focused()
    expect(page.locator("#ending h2")).to_have_text("Everyone sails!")


def test_a_double_tap_plays_one_move_and_the_show_then_runs_by_itself(phone):
    player = phone()
    player.resume(taught(8))
    player.tap("#card-0")
    player.idle()
    player.page.evaluate(
        """() => {
          window.acts = new Set();
          new MutationObserver(() => acts.add(document.getElementById("beach").dataset.act))
            .observe(document.getElementById("screen"), { subtree: true, attributeFilter: ["data-act"] });
          for (const tap of [1, 2]) document.getElementById("go").click();
        }"""
    )
    expect(player.page.locator("#offer [data-card=axe]")).to_be_visible()
    assert player.saved(GAME).moves[8:] == ("keep plate",)
    acts = ["keep", "meal", "chores", "search", "repelled", "raid", "waiting"]
    assert player.page.evaluate("[...acts]") == acts
