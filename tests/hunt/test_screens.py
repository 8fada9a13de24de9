"""The hunt and its album, on the pretend phone."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bivouac_engine import Match, deal, write_records
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_web.kit.translator import phrases
from bivouac_web.spotlight.hunt import firefly, play
from tests.hunt.child import Child, code_of, exported, imported
from tests.spotlight.family import dealt
from tests.spotlight.scenes.boards import face_of

WITH_A_HIDER = next(code for seed in range(20) if deal(code := code_of("village", seed)).deal["hidden"])


@pytest.fixture(autouse=True)
def no_pause_on_the_last_find(monkeypatch):
    monkeypatch.setattr(play, "_LAST_FIND_SECONDS", 0.001)


def test_a_hunt_is_two_pictures_from_home_even_for_a_newcomer():
    child = Child(newcomer=True)
    child.visit(re.search(r'href="#([^"]+)"><i class="art art-box-spotlight-hunt', child.html)[1])
    child.tap("hunt", "forest")
    child.settle()
    assert re.findall(r'id="thing-([\w-]+)"', child.html) == list(child.hunt.things)
    assert 'light="lamp"' in child.html and "sand-timer" not in child.html and "<dialog" not in child.html


def test_each_find_is_ringed_moved_counted_named_and_saved_and_the_last_lights_the_picture():
    child = Child(language="fr").follow(WITH_A_HIDER)
    names, order = phrases("fr", "bivouac_web.spotlight", "spotlight-cast"), child.hunt.things[::-1]
    for count, thing in enumerate(order, 1):
        assert 'light="lamp"' in child.html
        child.find(thing)
        (drawn,) = child.board.copies(thing)
        assert child.ids("found")[count - 1 :] == [drawn.id]
        assert (drawn.id, drawn.movement) in child.painter.stirred
        assert child.spoken[-1] == (names[f"cast-{thing}"], "fr")
        assert re.search(rf'id="thing-{thing}".*?<b[^>]*>(\d)', child.html)[1] == str(count)
        assert child.hunt.found == order[:count]
    assert 'light="all"' in child.html and child.cues[-1] == "won"


def test_wrong_taps_and_second_taps_are_answered_and_cost_nothing():
    child = Child().follow(WITH_A_HIDER)
    child.find(first := next(thing for thing in child.hunt.things if thing not in child.hunt.hidden))
    saves, sounds = dict(child.store.texts), len(child.sounds)
    others = [each for each in child.board.characters if each.name not in child.hunt.things][-5:]
    for each in [*others, *child.board.copies(first)]:
        child.touch(*face_of(child.board, each))
        assert child.painter.stirred[-1][0] == each.id
    child.touch(-40, -40)
    assert len(child.sounds) == sounds + 6 and child.store.texts == saves and "bad" not in child.cues


def test_a_hidden_thing_is_found_only_once_its_hideout_is_open_and_then_stays_out():
    child = Child().follow(WITH_A_HIDER)
    (hider,) = child.board.copies(*child.hunt.hidden)
    (hideout,) = (prop for prop in child.board.props if prop.id == hider.inside)
    child.touch(hideout.x, hideout.y + 12)
    assert child.hunt.found == () and child.ids("opened") == [hideout.id]
    for _ in range(2):
        child.touch(hideout.x, hideout.y + 12)
    child.come_back()
    assert child.ids("found") == [hider.id] and child.ids("opened") == [hideout.id]


def test_the_firefly_comes_after_a_while_to_the_thing_asked_for_and_leaves_at_a_find(monkeypatch):
    child = Child().follow(WITH_A_HIDER)
    child.dawdle()
    assert "firefly" not in child.html
    monkeypatch.setattr(firefly, "PATIENCE_SECONDS", 0)
    child.set_hidden(True)
    child.dawdle()
    assert "firefly" not in child.html
    child.set_hidden(False)
    child.tap("ask", thing := child.hunt.things[3])
    child.dawdle()
    (drawn,) = child.board.copies(thing)
    assert f"--x: {drawn.x:.0f}; --y: {drawn.y:.0f};" in child.html
    monkeypatch.setattr(firefly, "PATIENCE_SECONDS", 15)
    child.find(thing)
    assert "firefly" not in child.html


def test_a_hunt_displaces_neither_a_game_of_spotlight_nor_another_places_hunt():
    child = Child(dealt())
    night = child.store.texts["game/spotlight"]
    child.follow(WITH_A_HIDER).find(first := child.hunt.things[0])
    assert child.choose("fair").hunt.theme == "fair"
    assert child.choose("village").hunt.found == (first,)
    assert child.follow(WITH_A_HIDER).hunt.found == (first,)
    assert child.store.texts["game/spotlight"] == night


def test_its_code_opens_the_same_hunt_on_another_phone_even_written_for_an_own_phone():
    child = Child().follow(WITH_A_HIDER)
    child.tap("share-game")
    child.tap("send", re.search(r'data-do="send" data-arg="([^"]+)"', child.html)[1])
    friend = Child()
    friend.tap("code", code=child.sent[-1])
    friend.tap("start")
    assert friend.hunt == child.hunt == Child().follow(replace(WITH_A_HIDER, companion=True)).hunt


def test_finds_fill_the_album_at_once_and_move_with_an_export_and_count_in_no_figure_of_the_game():
    child = Child().follow(WITH_A_HIDER)
    child.find(*(earned := child.hunt.things))
    child.choose("fair").find(*(begun := child.hunt.things[:2]))
    # A friend's code takes that place, and the hunt that was there goes to the logbook.
    child.follow(code_of("fair", 999)).tap("yes")
    child.settle()
    child.find(last := child.hunt.things[-1])
    for phone in (child, imported(exported(child))):
        assert phone.stickers == {*earned, *begun, last}
        tally = phone.run(phone.app.services.logbook.tally())
        assert tally.standings("spotlight") == {} and tally.standings("spotlight", "hunt")


def test_a_hunt_deleted_from_the_logbook_leaves_its_stickers():
    child = Child().follow(WITH_A_HIDER)
    child.find(*child.hunt.things)
    assert len(child.stickers) == 5
    child.visit("/logbook")
    key = re.search(r'id="line-([\w-]+)"', child.html)[1]
    for action in ("choose", "delete", "yes"):
        child.tap(action, key)
    assert "5 stickers" in child.text and len(child.stickers) == 5


def test_new_hunts_lean_toward_the_missing_stickers():
    child = Child()
    for _ in range(4):
        child.visit("/spotlight/hunt")
        child.tap("hunt", "forest")
        for thing in child.hunt.things:
            child.attend(child.table.play("0", f"find {thing}"))
    assert child.stickers == set(STICKERS["forest"])


def test_a_hunt_from_the_command_line_is_reviewed_and_replayed_in_its_own_corner():
    match = Match.replay(deal(WITH_A_HIDER))
    for thing in match.state.things:
        match = match.play(f"find {thing}")
    child = imported(write_records([match.record]))
    child.visit("/logbook")
    key = re.search(r'id="line-([\w-]+)"', child.html)[1]
    child.visit(f"/spotlight/review/{key}")
    child.settle()
    child.tap("step-to", 3)
    assert len(child.ids("found")) == 3
    child.tap("share-game")
    assert str(WITH_A_HIDER) in child.text
    child.visit("/logbook")
    child.tap("choose", key)
    child.tap("replay", key)
    assert child.route == "/spotlight/play/village" and child.hunt.found == ()


def test_an_unfinished_hunt_from_the_command_line_is_played_on_and_upsets_no_other_page():
    child = imported(write_records([deal(WITH_A_HIDER)]))
    for route in ("/", "/today", "/spotlight", "/spotlight/daily", "/spotlight/hunt", "/spotlight/play"):
        child.visit(route)
        child.settle()
    child.find(first := child.hunt.things[0])
    assert child.hunt.found == (first,)


def test_a_hunt_as_it_was_first_saved_goes_on_with_its_finds_and_its_code():
    child = Child()
    child.store.texts["game/spotlight/village"] = Path(__file__).with_name("saved.json").read_text().strip()
    assert child.choose("village").hunt.found == ("mouse", "duck") and len(child.ids("found")) == 2
    child.tap("share-game")
    assert "S000-00WC-02B4" in child.text


def test_with_the_sound_off_nothing_is_heard_or_spoken():
    child = Child()
    child.app.settings["sound"] = "off"
    child.follow(WITH_A_HIDER).find(*child.hunt.things)
    assert (child.sounds, child.spoken, child.cues, child.ambience) == ([], [], [], ())


@pytest.mark.parametrize("page", ["mars", "album/mars", "album/fair/1"])
def test_an_address_that_is_no_page_of_the_hunt_says_so(page):
    assert Child(route=f"/spotlight/hunt/{page}").html == Child(route="/nowhere").html
