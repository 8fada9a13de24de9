"""No tap that may have been meant for the screen before does harm, on any screen of any game."""

import copy
import html
import re

import pytest

from bivouac_engine import GAMES
from bivouac_engine.chance import Chance
from bivouac_web.kit.actions import Tap
from bivouac_web.screens.guard import Guard, Touch
from tests.landmarks.islands import island
from tests.landmarks.phones import seated, shows_the_map
from tests.spotlight.family import Family, dealt

HERE, ELSEWHERE = 200 + 700j, 200 + 300j
MAP = 'data-stage="scouting"'
GAPS = range(100, 1001, 100)
# They lead out of the game or back through it, and a wanderer who took them often would never finish one.
RARE = (
    "back",
    "leave-guide",
    "undo",
    "put-down",
    "seats",
    "suggest",
    "hint",
    "computer",
    "copy",
    "send",
    "reload",
)


def controls(phone):
    """Each button and link that can be reached, as the page would report a touch on it."""
    reachable = phone.html.partition("<dialog")[2] or phone.html
    for tag in re.findall(r"<(?:button|a) [^>]*>", reachable):
        named = re.search(r'data-do="[^"]*"( data-arg="[^"]*")?|href="[^"]*"', tag)
        if named and not re.search(r' disabled|aria-disabled="true"', tag):
            yield Touch(named[0], HERE, "data-harmless" in tag)


def carry_out(phone, touch):
    name, *arg = map(html.unescape, re.findall(r'"([^"]*)"', touch.control))
    if name.startswith("#"):
        phone.visit(name[1:])
    else:
        taught = phone.route == "/landmarks/guide" and phone.app.screen.say("word-season")
        phone.tap(name, *arg, clue=taught or f"word{phone.clock}")


def at_stake(phone):
    sitting = getattr(phone.app.screen, "sitting", None)
    return phone.route, dict(phone.store.texts), sitting and sitting.seat, "sand-timer" in phone.html


@pytest.mark.parametrize("spot", [HERE, None], ids=["finger", "keyboard"])
@pytest.mark.parametrize("start", ["", "/guide"])
@pytest.mark.parametrize("game", GAMES)
def test_a_second_tap_reaches_only_what_was_there_before_or_is_harmless(game, start, spot):
    phone, chance, turned_away, ended = Family(route=f"/{game}{start}"), Chance(1), set(), 0
    for _ in range(400):
        if 'class="wheel' in phone.html:
            phone.tap("number", 3)
        if "sand-timer" not in phone.html:
            phone.settle()
        ended += "end-actions" in phone.html
        if ended > 2:
            break
        phone.wait(2)
        before, page, stake = list(controls(phone)), phone.html, at_stake(phone)
        usual = [
            touch
            for touch in before
            if touch.control.split('"')[1] not in RARE and "href" not in touch.control
        ]
        usual = usual if usual and chance.below(12) else before
        pointed = "".join(re.findall(r"<[^>]*\bpointed\b[^>]*>", phone.html))
        usual = [touch for touch in before if touch.control in pointed and chance.below(4)] or usual
        weighty = [touch for touch in usual if not touch.harmless]
        first = chance.pick(weighty if weighty and chance.below(2) else usual)._replace(spot=spot)
        assert phone.app.allows(first), "a deliberate player is never held up"
        moves = phone.app.screen.scene
        carry_out(phone, first)
        if MAP in phone.html and MAP not in page:
            assert f"{first.control} data-held" in page, "only a hold shows the map"
        if first.harmless:
            assert at_stake(phone) == stake, first
        for second in {touch.control[:16]: touch for touch in controls(phone)}.values():
            stayed = second.control in page and (phone.route, phone.app.screen.scene) == (stake[0], moves)
            allowed = [
                copy.copy(phone.app.guard).allows(second._replace(spot=spot), phone.clock + gap)
                for gap in GAPS
            ]
            assert stayed or not any(allowed[: 3 if second.harmless else None]), (first, second)
            assert copy.copy(phone.app.guard).allows(second._replace(spot=ELSEWHERE), phone.clock + 100)
            turned_away |= set() if any(allowed) else {second.control}
        if (
            not phone.route.startswith(f"/{game}{start}")
            or phone.route.endswith(("rules", "daily"))
            or "/review/" in phone.route
        ):
            phone.visit(f"/{game}{start or '/play'}")
    assert ended and len(turned_away) >= 4


def test_a_tap_just_as_the_sand_runs_out_is_turned_away_wherever_it_lands():
    family = Family(dealt(players=1))
    family.onward()
    family.wait(60)
    family.settle()
    arrived = list(controls(family))
    assert any("rules" in touch.control for touch in arrived)
    for touch in arrived:
        assert [gap for gap in GAPS if copy.copy(family.app.guard).allows(touch, family.clock + gap)] == []
        assert copy.copy(family.app.guard).allows(touch, family.clock + 1200)
    family.wait(0.3)
    assert family.app.allows(Touch("", ELSEWHERE, harmless=True)) and family.app.allows(arrived[0])


def guard_after(first, before, after):
    guard = Guard()
    guard.drawn(before, None, 0, prompted=True)
    assert guard.allows(first, 0)
    guard.drawn(after, None, 0, prompted=True)
    return guard


def test_a_button_that_stays_can_be_tapped_as_fast_as_one_likes():
    step = Touch("next", HERE)
    assert guard_after(step, "next 1", "next 2").allows(step, 100)


def test_a_button_that_slides_under_the_finger_when_another_goes_is_turned_away():
    assert not guard_after(Touch("Zoé", HERE), "Zoé Léo", "Léo").allows(Touch("Léo", HERE), 500)


def test_enter_is_taken_at_once_after_any_other_key():
    guard = guard_after(Touch("place", None), "place", "map")
    assert not guard.allows(Touch("map", None), 500)
    guard.moved_on()
    assert guard.allows(Touch("map", None), 600)


def test_the_advice_to_hold_goes_once_it_is_followed():
    phone = seated(island())
    phone.run(phone.app.act("too-short", Tap()))
    assert 'id="notice"' in phone.html
    phone.tap("take")
    assert shows_the_map(phone) and 'id="notice"' not in phone.html


def test_a_control_that_must_be_held_says_so_to_a_tap_and_asks_a_keyboard_first():
    phone = seated(island())
    phone.run(phone.app.act("too-short", Tap()))
    assert "Press and hold" in phone.text
    for answer, shown in (("close-sheet", False), ("yes", True)):
        phone.run(phone.app.act("take", Tap(), ask_first=True))
        assert re.search(r'data-do="close-sheet" autofocus[^>]*>No<', phone.html) and not shows_the_map(phone)
        phone.tap(answer)
        assert shows_the_map(phone) == shown
