import re

import pytest

from bivouac_engine import Match
from tests.fake_phone import FakePhone
from tests.landmarks.islands import way_to_win
from tests.landmarks.phones import place, shows_the_map, stage

CLUES = [
    "sleigh",
    "lighthouse",
    "meringue",
    "volcano",
    "penguin",
    "orchestra",
    "blizzard",
    "jungle",
    "compass",
    "whisper",
    "harbour",
    "crown",
]


def begun(role="scout", phone=None, friend="Inès"):
    phone = phone or FakePhone()
    phone.visit("/landmarks/afar")
    phone.tap("name", 0, value="Jean-Baptiste")
    phone.tap("name", 1, value=friend)
    phone.tap("start", role)
    return phone


def sent(phone):
    phone.tap("send-turn")
    return phone.sent[-1]


def pasted(phone, message):
    phone.visit("/")
    phone.tap("code", code=f"Look! {message}.")
    return phone


def clue(scout, word):
    scout.tap("take")
    scout.tap("clue", clue=word)
    if "overrule" in scout.html:
        scout.tap("overrule")
    return sent(scout)


def whose_turn(phone):
    phone.visit("/")
    return re.findall(r'/play/[^"]*" data-state="(\w+)"', phone.html)


def test_two_people_play_a_whole_game_in_short_links_and_the_party_never_sees_the_map():
    scout, party, links = begun(), FakePhone("fr"), []
    for word, hex in zip(CLUES * 2, way_to_win(scout.table.match.state), strict=False):
        links.append(clue(scout, word + "s" * (word in scout.table.match.state.words.values())))
        assert whose_turn(scout) == ["theirs"]
        pasted(party, links[-1])
        assert stage(party) == "placing" and not shows_the_map(party) and "take-back" not in party.html
        place(party, hex)
        route = party.route
        assert whose_turn(party) == ["send"]
        party.visit(route)
        links.append(sent(party))
        pasted(scout, links[-1])
    assert stage(scout) == stage(party) == "over"
    assert scout.table.match.record.moves == party.table.match.record.moves
    assert max(len(link.partition("\n")[2]) for link in links) < 500
    for phone in (scout, party):
        phone.settle()
        assert whose_turn(phone) == [] and sum(key.startswith("log/") for key in phone.store.texts) == 1


def test_the_party_can_invite_a_scout():
    party = begun("party")
    assert stage(party) == "waiting" and not shows_the_map(party)
    scout = pasted(FakePhone(), sent(party))
    assert stage(scout) == "to_scout" and not shows_the_map(scout) and "Inès" in scout.text
    assert whose_turn(scout) == ["yours"]


def after_one_turn():
    scout = begun()
    hex = way_to_win(scout.table.match.state)[0]
    party = pasted(FakePhone(), first := clue(scout, "sleigh"))
    place(party, hex)
    return scout, party, first, sent(party)


def test_an_old_a_repeated_or_ones_own_link_changes_nothing_and_says_so():
    scout, party, first, second = after_one_turn()
    pasted(scout, second)
    for phone, link, told in [
        (party, first, "earlier turn"),
        (scout, second, "already"),
        (party, second, "already"),
    ]:
        before = dict(phone.store.texts)
        assert told in pasted(phone, link).text and phone.store.texts == before
    assert party.table.seating.here == ("party",) and not shows_the_map(party)


def test_a_link_cut_anywhere_says_so():
    scout, _, _, link = after_one_turn()
    before = dict(scout.store.texts)
    for end in range(link.index("#/game/") + 7, len(link) - 1, 3):
        assert "cut short" in pasted(scout, link[:end]).text
    assert scout.store.texts == before


def test_a_link_from_a_later_release_asks_for_an_update():
    assert "newer version" in FakePhone(route="/game/2abc").text


def test_a_second_answer_to_the_same_clue_does_not_replace_the_first():
    scout, _, first, second = after_one_turn()
    other = pasted(FakePhone(), first)
    pasted(scout, second)
    place(
        other,
        next(move for move in other.table.view("party").moves if move not in scout.table.match.record.moves)[
            6:
        ],
    )
    before = scout.table.match.record.moves
    assert (
        "don’t match the game" in pasted(scout, sent(other)).text and scout.table.match.record.moves == before
    )


def test_a_phone_that_has_never_seen_the_game_opens_it_at_any_turn():
    scout, _, _, second = after_one_turn()
    new = FakePhone(route=second.partition("#")[2])
    assert (
        new.table.seating.here == ("scout",) and new.table.match.record.deal == scout.table.match.record.deal
    )


def test_a_clue_can_be_taken_back_only_until_it_is_sent():
    scout = begun()
    scout.tap("take")
    scout.tap("clue", clue="sleigh")
    assert 'data-do="undo"' in scout.html
    sent(scout)
    assert 'data-do="undo"' not in scout.html


def test_a_share_sheet_that_is_closed_sends_nothing():
    party = begun("party")

    async def closed(text):
        return "cancelled"

    party.share = closed
    party.tap("send-turn")
    assert whose_turn(party) == ["send"]


def test_several_games_are_open_at_once_beside_the_tables():
    phone = FakePhone(route="/landmarks")
    phone.tap("start")
    on_table = phone.saved("landmarks")
    begun(phone=phone, friend="Ana")
    clue(begun(phone=phone, friend="<b>Bo"), "sleigh")
    assert whose_turn(phone) == ["yours", "theirs"] and "&lt;b&gt;Bo" in phone.html
    assert phone.saved("landmarks") == on_table


def test_a_game_that_was_left_comes_back_with_its_next_link():
    scout, _, _, second = after_one_turn()
    scout.tap("guest-menu")
    scout.tap("leave-seat")
    scout.tap("yes")
    assert whose_turn(scout) == []
    assert stage(pasted(scout, second)) == "to_scout"
    assert not any(key.startswith("log/") for key in scout.store.texts)


@pytest.mark.parametrize("game", ["landmarks", "spotlight"])
def test_the_table_moves_to_another_phone_in_mid_game(game):
    from tests.playouts import listed_moves

    old = FakePhone(route=f"/{game}")
    old.tap("start")
    match = Match.replay(old.saved(game))
    for _ in range(3):
        match = match.play(listed_moves(match)[0])
    old.resume(match.record)
    old.tap("seats" if game == "landmarks" else "invite")
    old.tap("move-table")
    new = FakePhone(route=re.search(r'data-link="[^#]*#([^"]+)"', old.html)[1])
    assert f"game/{game}" not in new.store.texts
    new.tap("start")
    assert new.saved(game).moves == match.record.moves and new.table.notes.id == old.table.notes.id
