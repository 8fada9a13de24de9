"""Whichever way a game is first entered, it says its goal and offers its guide, then carries on."""

import pytest

from bivouac_engine import DealCode
from tests.fake_phone import FakePhone
from tests.link.test_by_message import begun, clue
from tests.shell.games import GAME, bring, case

WAYS = {
    "set-up": (lambda: "/spotlight", None),
    "daily": (lambda: f"/{GAME}/today", None),
    "code": (lambda: f"/code/{DealCode.new('spotlight', {}, 1)}", ("start",)),
    "alone": (lambda: "/landmarks/alone", ("start", "scout")),
    "voyage": (lambda: f"/voyages/{GAME}/good-axe", ("set-out", "good-axe")),
    "message": (lambda: clue(begun(), "sleigh").partition("#")[2], None),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("answer", ["accept-guide", "decline-guide"])
def test_a_newcomer_is_asked_until_they_answer_and_then_goes_on(way, answer):
    route, tap = WAYS[way]
    phone = FakePhone(route=route(), newcomer=True)
    if tap:
        phone.tap(*tap)
    going_to = phone.route
    phone.reload()
    assert phone.app.screen.say("box-goal") in phone.text
    phone.tap(answer)
    if answer == "accept-guide":
        phone.tap("leave-guide")
    assert phone.route == going_to and "accept-guide" not in phone.html


def test_someone_who_has_finished_a_game_is_no_newcomer_to_it():
    phone = bring(FakePhone(newcomer=True), case("won"))
    phone.visit(f"/{GAME}")
    assert "accept-guide" not in phone.html
    phone.visit("/landmarks")
    assert "accept-guide" in phone.html


def test_a_hunt_needs_no_guide():
    phone = FakePhone(route="/spotlight/hunt", newcomer=True)
    phone.tap("hunt", "forest")
    assert phone.route == "/spotlight/play/forest" and "accept-guide" not in phone.html
