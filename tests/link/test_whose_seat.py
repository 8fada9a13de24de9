"""By message, a phone's seat is its own: nothing that arrives can change it."""

import json
import re

import pytest

from tests.fake_phone import FakePhone
from tests.landmarks.islands import way_to_win
from tests.landmarks.phones import place, shows_the_map, stage
from tests.link.test_by_message import CLUES, after_one_turn, begun, clue, pasted, sent, whose_turn
from tests.shell.games import bring, exported, keys, logbook, under


def is_the_party(phone):
    return (
        phone.table.seating.here == ("party",)
        and not shows_the_map(phone)
        and 'data-do="take"' not in phone.html
    )


def leave(phone):
    for action in ("guest-menu", "leave-seat", "yes"):
        phone.tap(action)


@pytest.mark.parametrize("meanwhile", ["kept", "left", "deleted"])
def test_the_scouts_export_brings_the_party_the_clue_but_not_the_map(meanwhile):
    scout, party, _, second = after_one_turn()
    turn = clue(pasted(scout, second), "volcano")
    if meanwhile != "kept":
        leave(party)
    if meanwhile == "deleted":
        party.visit("/logbook")
        for action in ("choose", "delete", "yes"):
            party.tap(action, keys(party)[0])
    bring(party, content=exported(scout))
    assert is_the_party(pasted(party, turn)) and stage(party) == "placing"


def test_a_game_from_a_file_asks_whose_phone_this_is():
    scout, party, _, _ = after_one_turn()
    route, new = party.route, bring(FakePhone(), content=exported(scout))
    assert whose_turn(new) == ["unseated"]
    new.visit(route)
    assert "Which of the two are you?" in new.text and not shows_the_map(new)
    new.tap("sit", "party")
    assert is_the_party(new) and stage(new) == "placing"


def test_ones_own_link_opens_nothing_while_reads_fail():
    _, party, _, own = after_one_turn()
    route, party.store.gone = party.route, True
    party.reload()
    party.visit(own.partition("#")[2])
    assert "can’t be read" in party.text
    party.store.gone = False
    party.reload()
    party.visit(route)
    assert is_the_party(party)


def test_a_write_that_an_earlier_release_held_back_cannot_change_the_seat():
    scout, party, _, second = after_one_turn()
    [(slot, text)] = under(pasted(scout, second), "game/").items()
    party.remembered["unsaved"] = json.dumps({"tab": [{slot: text}, {slot: None}]})
    party.reload()
    assert is_the_party(party)


def test_a_party_who_reopens_their_own_invitation_is_still_the_party():
    invitation = sent(party := begun("party"))
    leave(party)
    assert is_the_party(pasted(party, invitation))


def test_a_game_left_in_one_tab_and_sent_from_another_is_listed_once():
    clue(one := begun(), "sleigh")
    two = FakePhone(store=one.store, route=one.route)
    leave(one)
    two.tap("send-turn")
    assert len(under(one, "game/") | under(one, "log/")) == 1


def to_the_last_tile():
    scout, party = begun(), FakePhone()
    party.seeds = 5000
    for word, hex in zip(CLUES * 2, way_to_win(scout.table.match.state), strict=False):
        pasted(party, clue(scout, word + "s" * (word in scout.table.match.state.words.values())))
        place(party, hex)
        party.settle()
        ending = sent(party)
        if not party.table.match.over:
            pasted(scout, ending)
    return scout, party, ending


def test_the_ending_can_be_sent_again_after_a_rematch():
    scout, party, _ = to_the_last_tile()
    party.tap("rematch")
    party.visit("/logbook")
    party.tap("choose", key := keys(party)[0])
    party.tap("send-ending", key)
    pasted(scout, re.search(r"https://\S+", party.text)[0]).settle()
    assert stage(scout) == "over" and under(scout, "log/").keys() == under(party, "log/").keys()


def test_two_rematches_make_one_game():
    scout, party, ending = to_the_last_tile()
    pasted(scout, ending).settle()
    party.clock += 60_000
    for phone in (scout, party):
        phone.tap("rematch")
    invitation, first_clue = sent(scout), clue(party, "sleigh")
    assert stage(pasted(scout, first_clue)) == "placing" and "earlier turn" in pasted(party, invitation).text
    assert whose_turn(scout) == ["yours"] and whose_turn(party) == ["theirs"]
    assert "Game by message" in logbook(party) and len(keys(party)) == 1
