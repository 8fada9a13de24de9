"""A table that moves to another phone, and back."""

import json
import re

import pytest

from bivouac_engine import DealCode, IllegalMove, Match, deal
from bivouac_engine.voyages import voyages_of
from tests.fake_phone import FakePhone
from tests.landmarks.islands import way_to_win
from tests.landmarks.phones import give, place, seated, stage
from tests.link.wifi import code_on, link_state
from tests.playouts import CASES
from tests.shell.games import finish, keys, logbook, play, under
from tests.spotlight.family import Family, dealt


def offered(phone):
    phone.attend(phone.app.screen.seats.on_move_table(None))
    return code_on(phone).partition("#")[2]


def hand(giver, taker):
    taker.visit(offered(giver))
    taker.tap("start")
    assert 'data-do="yes"' not in taker.html
    return taker


def moves(phone):
    return phone.table.match.record.moves


def with_a_clue():
    give(phone := seated(Match.replay(deal(DealCode.new("landmarks", {}, 3))), id="g", started=1), "sleigh")
    return phone


def test_a_voyage_earns_its_stars_on_the_phone_that_it_moved_to():
    first, voyage = FakePhone(), voyages_of("galerapagos")[0]
    first.visit(f"/voyages/galerapagos/{voyage.name}")
    first.tap("set-out", voyage.name)
    other = hand(first, FakePhone())
    for move in json.loads((CASES.parent / "voyages/galerapagos.json").read_bytes())[voyage.codes[0]]:
        play(other, move)
    assert "3 stars" in logbook(other) and "A Good Axe" in other.text


def test_a_versus_game_handed_over_on_its_last_card_is_logged_once():
    record = dealt(mode="versus")
    first = Family(record)
    finish(first)
    other = hand(first, Family())
    assert under(other, "log/").keys() == under(first, "log/").keys() != set()


def test_the_sand_moves_as_it_was_paused():
    first = Family(dealt())
    first.onward()
    first.wait(25)
    first.tap("put-down")
    other = Family()
    other.wait(500)
    hand(first, other).settle()
    other.onward()
    assert other.seconds_on_the_timer == 35


def test_a_shared_puzzle_opens_as_that_puzzle():
    phone = FakePhone(route="/galerapagos/puzzle")
    start = phone.table.match.record
    finish(phone)
    phone.tap("more-ways")
    phone.visit(re.search(r'href="#([^"]*/review/[^"]*)"', phone.html)[1])
    phone.tap("share-game")
    assert start.code not in phone.text
    friend = FakePhone(route=re.search(r"#(/game/\S+)", phone.text)[1])
    friend.tap("start")
    assert friend.route == "/galerapagos/play/puzzle" and moves(friend) == start.moves
    assert friend.table.notes.grade == start.notes["grade"] and friend.table.notes.finished is None


def test_the_phone_that_handed_over_says_so_until_it_plays_on():
    first = with_a_clue()
    other = hand(first, FakePhone())
    first.reload()
    assert link_state(first) == "handed" and link_state(other) is None
    first.visit("/")
    assert "Offered to another phone" in first.text
    first.visit("/landmarks/play")
    play(first)
    assert link_state(first) is None


@pytest.mark.parametrize("set_aside", [False, True])
@pytest.mark.parametrize("there", ["nothing", "a move", "a take-back", "another clue"])
def test_handing_back_takes_up_the_game_as_the_other_phone_left_it(there, set_aside):
    first = with_a_clue()
    other = hand(first, FakePhone())
    if there == "a move":
        play(other)
    elif there != "nothing":
        other.attend(other.table.take_back("scout"))
    if there == "another clue":
        play(other, "clue volcano")
    if set_aside:
        first.attend(first.app.services.dealer("landmarks").leave("game/landmarks"))
    hand(other, first)
    assert moves(first) == moves(other) and link_state(first) is None and link_state(other) == "handed"
    assert under(first, "log/") == {}


def test_two_phones_that_both_played_on_lose_neither_version():
    first = with_a_clue()
    other = hand(first, FakePhone())
    for phone, hex in zip((first, other), first.table.match.state.frontier, strict=False):
        play(phone, f"place {hex}")
    first.visit(offered(other))
    assert "went different ways" in first.text
    first.tap("start")
    assert moves(first) == moves(other)
    assert "2 moves" in logbook(first) and len(keys(first)) == 1


def scout_by_code():
    table = seated(
        Match.replay(deal(DealCode.new("landmarks", {}, 3))), away=["scout"], id="g", started=9, names=["Ana"]
    )
    table.tap("seats")
    scout = FakePhone(route=code_on(table).partition("#")[2])
    scout.tap("take")
    return table, scout, way_to_win(table.table.match.state)[:2]


def tick(scout, hex, word):
    scout.tap("hex", hex)
    scout.tap("tick")
    scout.tap("name-tile", value=word)


def test_a_scout_who_plays_by_code_can_rescue_the_table():
    table, scout, hexes = scout_by_code()
    for hex, word in zip(hexes, ("sleigh", "volcano"), strict=True):
        table.tap("clue", clue=word)
        place(table, hex)
        table.settle()
        tick(scout, hex, word)
    scout.tap("guest-menu")
    scout.tap("take-table")
    assert moves(scout) == moves(table) and stage(scout) == "to_scout"
    assert (scout.table.notes.id, scout.table.notes.started, scout.table.notes.names) == ("g", 9, ("Ana",))
    assert "own/landmarks" not in scout.store.texts


def test_a_rescue_asks_for_the_words_that_it_lacks():
    _, scout, hexes = scout_by_code()
    tick(scout, hexes[0], "")
    scout.tap("guest-menu")
    scout.tap("take-table")
    assert "needs every word" in scout.text and scout.table.notes.ticked


def test_starting_afresh_asks_before_it_erases_a_scouts_ticks():
    _, scout, hexes = scout_by_code()
    tick(scout, hexes[0], "sleigh")
    scout.tap("guest-menu")
    scout.tap("seat-afresh")
    assert "will be erased" in scout.text and scout.table.notes.ticked
    scout.tap("yes")
    assert not scout.table.notes.ticked and scout.table.notes.names == ("Ana",)


def test_a_move_made_before_another_came_is_refused_as_late():
    phone = Family(dealt(players=3))
    play(phone, "dial 0 3")
    with pytest.raises(IllegalMove) as refusal:
        phone.run(phone.table.play_after((), "1", "dial 1 4"))
    assert refusal.value.reason == "move-late" and moves(phone) == ("dial 0 3",)


def test_the_phone_is_put_down_when_its_holder_is_no_longer_to_play():
    phone = with_a_clue()
    phone.tap("take")
    phone.attend(phone.table.take_back("scout"))
    assert phone.app.screen.sitting.awaited == "scout" and stage(phone) == "to_scout"
