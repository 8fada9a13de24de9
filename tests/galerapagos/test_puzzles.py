from fractions import Fraction
from functools import cache

import pytest

from bivouac_engine import DealCode, Match, deal, read_records
from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.endgames import face_up, guessing_odds, promises, random_odds, refute
from bivouac_engine.galerapagos.events import Raided, Worked
from bivouac_engine.galerapagos.habits import greedy
from bivouac_engine.galerapagos.lookahead import dusk, stages_left
from bivouac_engine.galerapagos.pieces import SAILING
from bivouac_engine.galerapagos.puzzles import GRADES, grade_reached, make_puzzle
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.tables import at_choice, change, day, endings, only, played
from tests.test_commands import dev


@cache
def puzzles(grade):
    return [Match.replay(finish(make_puzzle(seed, grade))) for seed in range(3)]


def won_at_random(island):
    """Through the game's own rounds, in exact fractions."""
    if island.ending:
        return Fraction(island.ending.won)
    choices = view_of(island).choices
    return sum(won_at_random(play_round(island, choice)) for choice in choices) / len(choices)


def greedily(view):
    return write_move(greedy(view))


def refuted(puzzle, match):
    return finish(refute([step.state for step in match.steps[len(puzzle.record.moves) :]]))


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_is_the_last_two_to_four_rounds_of_the_game_that_its_code_deals(grade):
    for puzzle in puzzles(grade):
        record, original = puzzle.record, deal(DealCode.read(puzzle.record.code))
        assert (record.setup, record.deal) == (original.setup, original.deal)
        assert record.notes == {"corner": "puzzle", "given": len(record.moves), "grade": grade}
        assert (8 <= len(record.moves) <= 10, puzzle.over) == (True, False)


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_can_be_won_but_not_by_greed_nor_more_than_once_in_ten_at_random(grade):
    for puzzle in puzzles(grade):
        odds = won_at_random(puzzle.state)
        assert 0 < odds <= Fraction(1, 10)
        assert finish(random_odds(stages_left(puzzle.state), puzzle.state.camp)) == pytest.approx(odds)
        assert played(puzzle, greedily).summary["outcome"] == "lost"


def guessed(island):
    return finish(guessing_odds(stages_left(island), island.camp))


def test_each_grade_is_harder_to_guess_than_the_one_below():
    odds = [sorted((guessed(puzzle.state) for puzzle in puzzles(grade)), reverse=True) for grade in GRADES]
    assert all(odds[grade][-1] > odds[grade + 1][0] for grade in range(len(GRADES) - 1))


def test_a_guesser_wastes_no_card_and_never_loses_on_the_spot():
    last = day("sandwich revolver revolver")
    # Two of the three pairs hold the plank, and one of them the bottle that tonight needs.
    assert guessed(at_choice(day("plank bottle sandwich"), 11, wood=22, tomorrow=last)) == 2 / 3
    wet = last._replace(weather=8)
    assert guessed(at_choice(day("plank bottle sandwich"), 11, water=2, wood=22, tomorrow=wet)) == 1 / 2


def test_a_seed_always_gives_its_own_puzzle():
    assert finish(make_puzzle(0, 1)) == puzzles(1)[0].record
    assert len({puzzle.record.code for grade in GRADES for puzzle in puzzles(grade)}) == 3 * len(GRADES)


def test_the_greedy_player_takes_the_most_at_once_and_counts_gear_as_three():
    assert greedily(view_of(at_choice(day("bottle flask plank")))) == "keep flask plank"
    assert greedily(view_of(at_choice(day("coffee rotten revolver", weather=1)))) == "keep coffee:wood"


def test_what_is_face_up_is_what_then_happens():
    for puzzle in puzzles(4):
        line = finish(winning_line(puzzle.state))
        story = played(puzzle, lambda view, line=line: write_move(line[view.round - 9])).state.story
        for shown in face_up(puzzle.state)[1:]:
            _, fished, cut, searched, *rest = (event for event in story if event.round == shown.round)
            assert (shown.weather, shown.wreck, (shown.wood,)) == (cut.weather, searched.wreck, cut.balls)
            assert shown.fish[: len(fished.balls)] == fished.balls
            assert shown.raids == tuple(event.number for event in rest if hasattr(event, "number"))
            assert shown.spirits == any(type(event).__name__ == "Haunted" for event in rest)


def test_only_the_balls_that_can_matter_are_face_up():
    island = at_choice(
        day("rod bottle bottle", fish="2 1"), 11, tomorrow=day("coffee axe mill", coffee="1 2")
    )
    assert [(shown.fish, shown.coffee) for shown in face_up(island)] == [
        (("2",), ()),
        (("1", "1"), ("1", "2")),
    ]


def lasted(end):
    return end.round if end.ending.at_rations else SAILING


@pytest.mark.parametrize("grade", [1, 2, 3])
def test_a_wrong_choice_is_named_at_once_and_shown_failing_as_late_as_it_can(grade):
    for puzzle in puzzles(grade):
        assert refuted(puzzle, puzzle) is None
        for move in puzzle.view("player").moves:
            match = puzzle.play(move)
            ends, refutation = endings(match.state), refuted(puzzle, match)
            assert (refutation is None) == any(end.ending.won for end in ends)
            if refutation:
                slip, line, trouble = refutation
                assert slip.round == puzzle.state.round
                assert finish(winning_line(play_round(puzzle.state, slip.better))) is not None
                for choice in line:
                    match = match.play(write_move(choice))
                assert trouble.need in match.state.ending.short
                assert trouble.round == lasted(match.state) == max(map(lasted, ends))


def test_a_line_played_to_its_end_is_traced_back_to_where_it_went_wrong():
    for puzzle in puzzles(5):
        match = played(puzzle, greedily)
        slip, line, trouble = refuted(puzzle, match)
        assert (line, trouble.need in match.state.ending.short) == ((), True)
        assert refuted(puzzle, match.after(slip.round - 1)) is None
        assert refuted(puzzle, match.after(slip.round)).slip == slip


@pytest.mark.parametrize(
    ("pearls", "grade"), [({}, 1), ({1: 3}, 1), ({1: 4}, 2), ({1: 9, 2: 3}, 2), ({3: 4}, 4), ({5: 4}, 5)]
)
def test_four_pearls_at_a_grade_lead_to_the_next(pearls, grade):
    assert grade_reached(pearls) == grade


def test_a_days_promise_is_what_it_then_gives_and_takes():
    raided = 0
    for puzzle in (*puzzles(3), *puzzles(4), *puzzles(5)):
        island = puzzle.state._replace(camp=puzzle.state.camp._replace(water=20, food=20, wood=20))
        while island.round < 12 and not island.ending:
            choice, told = view_of(island).choices[-1], len(island.story)
            [promise] = promises(face_up(island)[1:2], dusk(island.today, island.camp, choice))
            island = play_round(island, choice)
            events = island.story[told:]
            assert [sum(change(event)) for event in only(Worked, events)] == list(promise[1:4])
            taken = [
                {need: lost for need in Need if (lost := raid.before.amount(need) - raid.after.amount(need))}
                for raid in only(Raided, events)
            ]
            assert taken == list(promise.raids)
            assert promise.night == ((4, 3) if island.round < 12 else (3, 2))
            raided += len(taken)
            island = island._replace(camp=island.camp._replace(water=20, food=20))
    assert raided > 5


def test_the_command_prints_ordinary_records_of_each_grade_in_turn():
    records = list(read_records(dev("puzzle", "--count", 2).stdout))
    assert [record.notes["grade"] for record in records] == [1, 2]
    assert not any(Match.replay(record).over for record in records)
    assert len(dev("puzzle").stdout.splitlines()) == 1
    assert dev("puzzle", "--count", -1).returncode == 2
