from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bivouac_engine import BadRecord, IllegalMove, MalformedMove, Match
from bivouac_engine.landmarks.boards import Party, Side
from bivouac_engine.landmarks.hexes import ISLAND, NEIGHBOURS, Hex
from tests.landmarks.islands import WORDS, explored, island

SIX_EMPTY = ["empty"] * 6


def ending(*finds, mode="normal"):
    return explored(*finds, mode=mode).state.outcome


def teams(*finds):
    return explored(*finds, mode="versus").state


def test_the_island_has_columns_of_four_to_seven_hexes():
    assert [sum(hex.q == q for hex in ISLAND) for q in range(-3, 4)] == [4, 5, 6, 7, 6, 5, 4]
    assert [len(NEIGHBOURS[Hex(*at)]) for at in [(0, 0), (0, -3), (1, -3)]] == [6, 3, 4]


def test_a_clue_spends_a_tile_and_can_be_taken_back_until_it_is_placed():
    written = island().play("clue sleigh")
    assert written.state.board.tiles == 6
    assert written.undo().state.board.tiles == 7
    assert not written.play("place -2,0").can_undo


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["place -2,0"], "place-no-clue"),
        (["clue a", "clue b"], "clue-waiting"),
        (["clue a", "place -3,0"], "place-taken"),
        (["clue a", "place 0,0"], "place-too-far"),
        (["clue a", "place -4,0"], "place-off-island"),
        (["clue a", "place -2,0", "clue A"], "clue-on-island"),
        (["clue"], "clue-empty"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    match = island()
    for move in moves[:-1]:
        match = match.play(move)
    with pytest.raises(IllegalMove) as caught:
        match.play(moves[-1])
    assert caught.value.reason == reason


@pytest.mark.parametrize("move", ["place", "place north", "place 1,2,3", "dig 0,0"])
def test_a_malformed_move_is_not_an_illegal_one(move):
    with pytest.raises(MalformedMove):
        island().play("clue a").play(move)


def test_water_refills_the_tiles_up_to_the_capacity():
    assert explored("empty", "trap", "water").state.board == Party(tiles=6, capacity=6)


def test_a_trap_takes_a_tile_and_lowers_the_capacity():
    assert explored("trap").state.board == Party(tiles=5, capacity=6)


def test_a_trap_found_with_the_last_tile_has_no_tile_to_take():
    assert explored(*SIX_EMPTY, "trap").state.board == Party(tiles=0, capacity=6)


def test_the_party_wins_at_the_exit_with_a_treasure():
    assert ending("treasure", "exit") == ("won", "escaped")


def test_the_party_loses_at_the_exit_with_no_treasure():
    assert ending("exit") == ("lost", "empty-handed")


def test_the_party_loses_at_the_exit_under_a_curse():
    assert ending("treasure", "curse", "exit") == ("lost", "left-cursed")


@pytest.mark.parametrize("finds", [("amulet", "curse"), ("curse", "amulet")])
def test_the_amulet_cancels_a_curse_found_before_or_after_it(finds):
    assert ending("treasure", *finds, "exit") == ("won", "escaped")


@pytest.mark.parametrize("first", ["amulet", "empty"])
def test_a_second_curse_loses_at_once_amulet_or_not(first):
    assert ending(first, "curse", "curse") == ("lost", "second-curse")


def test_the_party_loses_when_it_has_no_tile_left():
    assert ending(*SIX_EMPTY, "treasure") == ("lost", "out-of-tiles")


def test_a_trap_that_takes_the_last_tile_loses():
    assert ending(*SIX_EMPTY[1:], "trap") == ("lost", "out-of-tiles")


def test_water_found_with_the_last_tile_saves_the_party():
    assert ending(*SIX_EMPTY, "water") is None


def test_the_exit_found_with_the_last_tile_counts():
    assert ending(*SIX_EMPTY[1:], "treasure", "exit") == ("won", "escaped")


def test_a_hard_game_has_a_fourth_treasure():
    summary = explored(*["treasure"] * 4, "exit", mode="hard").summary
    assert (summary["outcome"], summary["treasures"]) == ("won", 4)


def test_green_starts_and_blue_holds_an_amulet():
    assert (teams().to_play, teams().board.green, teams().board.blue) == (
        "green-scout",
        Side(),
        Side(0, 0, 1),
    )


def test_teams_take_turns_and_never_run_out_of_tiles():
    assert teams(*["empty"] * 11).to_play == "blue-scout"


def test_a_coloured_treasure_goes_to_its_team_and_gold_to_the_finder():
    board = teams("blue", "gold", "gold").board
    assert (board.green.treasures, board.blue.treasures) == (1, 2)


def test_a_team_wins_with_its_fourth_treasure_whoever_finds_it():
    assert teams("gold", "green", "green", "green").outcome == ("green", "fourth-treasure")


def test_a_team_that_is_cursed_when_its_fourth_treasure_comes_loses():
    assert teams("curse", *["green"] * 4).outcome == ("blue", "cursed-treasure")


def test_a_team_whose_curse_is_cancelled_can_still_win():
    assert teams("curse", "green", "amulet", *["green"] * 3).outcome == ("green", "fourth-treasure")


def test_a_team_loses_when_its_curses_outnumber_the_amulets_it_could_have():
    assert teams("curse", "empty", "curse").outcome == ("blue", "lasting-curse")
    assert teams(*["empty", "curse"] * 2).outcome is None
    assert teams(*["empty", "curse"] * 3).outcome == ("green", "lasting-curse")


def test_a_cursed_team_loses_when_the_other_finds_the_last_amulet():
    assert teams("curse", "amulet").outcome == ("blue", "lasting-curse")


def test_the_party_sees_the_map_only_once_the_game_is_over():
    playing, over = explored("treasure"), explored("treasure", "exit")
    assert (playing.view("party").map, playing.view("scout").map) == ({}, playing.state.map)
    assert over.view("party").map == over.state.map


@pytest.mark.parametrize(
    "words",
    [
        WORDS | {"-3,2": "SNOW"},
        WORDS | {"-3,2": " "},
        WORDS | {"-3,2": "k" * 41},
        WORDS | {"-3,3": "queen"},
        {"-3,0": "snow", "-3,1": "horse", "-3,3": "king"},
        {"-3,0": "snow", "-3,1": "horse", "-4,1": "king"},
    ],
)
def test_a_deal_needs_three_different_words_on_connected_hexes(words):
    record = island().record
    with pytest.raises(BadRecord):
        Match.replay(replace(record, deal=record.deal | {"words": words}))


@pytest.mark.parametrize("change", [{"-2,0": "water"}, {"-2,0": "empty"}, {"3,-3": "gold"}, {"3,-3": []}])
def test_a_map_must_hold_exactly_its_modes_contents(change):
    record = island().record
    with pytest.raises(BadRecord):
        Match.replay(replace(record, deal=record.deal | {"map": record.deal["map"] | change}))


def test_nothing_hides_under_a_starting_word():
    record = island().record
    finds = {"-3,0" if name == "3,-3" else name: find for name, find in record.deal["map"].items()}
    with pytest.raises(BadRecord):
        Match.replay(replace(record, deal=record.deal | {"map": finds}))


@settings(max_examples=150, derandomize=True, database=None)
@given(st.text(max_size=50))
def test_any_text_is_either_a_clue_or_refused(text):
    try:
        clue = island().play(f"clue {text}").state.clue
    except IllegalMove as refusal:
        assert refusal.reason in ("clue-empty", "clue-too-long", "clue-on-island")
    else:
        assert 0 < len(clue) <= 40
        assert clue == clue.strip()
