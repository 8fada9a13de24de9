"""What every registered game must do.

A game adds `tests/<game>/secrets.py` with `disguise(state, seat, chance)`: the same state, with whatever is
hidden from that seat drawn afresh.
"""

import copy
from dataclasses import replace
from functools import cache
from importlib import import_module
from itertools import pairwise
from math import prod

import pytest

from bivouac_engine import GAMES, DealCode, IllegalMove, MalformedMove, Match, Record, deal, write_records
from bivouac_engine.chance import Chance
from bivouac_engine.deals import code_of
from bivouac_engine.games import game_named
from bivouac_engine.record_file import read_record
from tests.playouts import HUNT, WATCH, cases, listed_moves, playout

pytestmark = pytest.mark.parametrize("game", [*GAMES, HUNT, WATCH])
NONSENSE = ["", " ", "fly", "keep 💥", "place 9,9", "dial -1 99", "\x00", "x" * 5000]


@cache
def games_of(game):
    return [list(playout(game, Chance(seed))) for seed in range(25)]


def positions(game):
    return [match for played in games_of(game) for match in played]


def test_listed_moves_are_accepted(game):
    for match in positions(game):
        for move in listed_moves(match):
            assert match.play(move).record.moves == (*match.record.moves, move)


def test_other_moves_are_refused_and_change_nothing(game):
    seen = sorted({move for match in positions(game) for move in listed_moves(match)})
    chance = Chance(1)
    for match in positions(game):
        free = tuple(m[:-1] for seat in match.seats for m in match.view(seat).moves if m.endswith(" *"))
        listed, before = listed_moves(match), copy.deepcopy(match.state)
        for move in NONSENSE + chance.sample(seen, min(len(seen), 30)):
            if move not in listed and not move.startswith(free):
                with pytest.raises((MalformedMove, IllegalMove)):
                    match.play(move)
        assert match.state == before


def test_games_end_and_then_list_no_move(game):
    for played in games_of(game):
        assert played[-1].summary["outcome"] is not None
        assert listed_moves(played[-1]) == []


def test_a_saved_record_replays_to_the_same_state(game):
    for played in games_of(game):
        for match in (played[0], played[len(played) // 2], played[-1]):
            assert Match.replay(read_record(write_records([match.record]))).steps == match.steps


def test_a_view_ignores_what_is_hidden_from_its_seat(game):
    disguise, chance, changed = import_module(f"tests.{game}.secrets").disguise, Chance(2), 0
    for match in positions(game):
        for seat in match.seats:
            other = disguise(match.state, seat, chance)
            changed += other != match.state
            assert match.rules.view(other, seat) == match.view(seat)
    assert changed > len(games_of(game))


def test_undo_stops_at_a_reveal(game):
    """A move reveals if what the onlooker then sees depends on what was hidden from them before it."""
    disguise, chance, reveals = import_module(f"tests.{game}.secrets").disguise, Chance(3), 0
    for played in games_of(game):
        for before, match in pairwise(played):
            if match.can_undo:
                assert match.undo() == before
                seat = match.rules.onlooker(before.state)
                other = match.rules.play(disguise(before.state, seat, chance), match.record.moves[-1])
                assert match.rules.view(other.state, seat) == match.view(seat)
            else:
                reveals += not match.over
                with pytest.raises(IllegalMove):
                    match.undo()
    assert reveals > len(games_of(game))


def test_a_seat_may_play_its_own_moves_and_no_others(game):
    for match in positions(game)[::5]:
        assert match.to_play == tuple(seat for seat in match.seats if match.view(seat).moves)
        assert bool(match.to_play) != match.over
        for move in listed_moves(match)[::3]:
            for seat in (*match.seats, "stranger"):
                if seat in match.seats and move in listed_moves(match, seat):
                    assert match.play_as(seat, move) == match.play(move)
                else:
                    with pytest.raises(IllegalMove, match="not-your-move"):
                        match.play_as(seat, move)


def test_a_records_code_deals_it_again(game):
    for played in games_of(game):
        assert prod(len(option.choices) for option in game_named(played[0].record.game).options) <= 1 << 16
        assert deal(DealCode.read(played[0].record.code)) == played[0].record


def test_a_code_that_is_another_games_is_no_code(game):
    record = games_of(game)[0][0].record
    code = DealCode.read(record.code)
    assert code_of(record) == code
    for other in (replace(code, seed=code.seed + 1), *(DealCode.new(name, {}, 1) for name in GAMES), "?"):
        assert code_of(replace(record, code=str(other))) is None


def test_the_sample_games_give_their_summaries(game):
    for case in cases(game):
        summary = Match.replay(Record.from_json(case)).summary
        assert {key: summary[key] for key in case["expect"]} == case["expect"]
