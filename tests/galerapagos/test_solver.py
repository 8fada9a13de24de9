import pytest

from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.hindsight import Hindsight, look_back, par
from bivouac_engine.galerapagos.luck import shuffle
from bivouac_engine.galerapagos.pieces import LEVELS
from bivouac_engine.galerapagos.rounds import land, play_round
from bivouac_engine.galerapagos.solver import best_win, winning_line
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.tables import dealt, endings, played


def can_be_won(island):
    """Try every line through the game's own rounds, with no pruning and no memory."""
    if island.ending:
        return island.ending.won
    return any(can_be_won(play_round(island, choice)) for choice in view_of(island).choices)


def endgame(chance, number):
    """A late position with stores near the line between winning and losing."""
    days = shuffle(chance)
    left = 13 - number
    camp = Camp(
        chance.between(0, 6 + 5 * left),
        chance.between(0, 6 + 3 * left),
        chance.between(33 - 3 * left, 33),
        chance.below(3),
        *(chance.below(2) == 0 for _ in range(4)),
    )
    loner = Loner().armed_with(tuple(card for today in days[:number] for card in today.wreck))
    return land(days, camp)._replace(round=number, camp=camp, loner=loner)


@pytest.mark.parametrize(("number", "count"), [(12, 300), (11, 400), (10, 250), (9, 40)])
def test_the_solver_agrees_with_exhaustive_search(number, count):
    chance = Chance(number)
    islands = [endgame(chance, number) for _ in range(count)]
    truth = [can_be_won(island) for island in islands]
    assert [finish(winning_line(island)) is not None for island in islands] == truth
    assert count / 8 < sum(truth) < count * 7 / 8


def test_the_solver_agrees_with_a_search_of_every_reachable_camp_over_whole_games():
    chance, verdicts = Chance(7), []
    for _ in range(25):
        start = land(shuffle(chance), Camp(9, 5))
        islands = [start]
        while islands and not any(island.ending for island in islands):
            after = (play_round(island, choice) for island in islands for choice in view_of(island).choices)
            islands = list({i.camp: i for i in after if not i.ending or i.ending.won}.values())
        verdicts.append(bool(islands))
        assert (finish(winning_line(start)) is not None) == verdicts[-1]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("level", LEVELS)
def test_every_winnable_deal_is_won_by_replaying_the_solvers_line(level):
    for seed in range(30):
        match = dealt(seed, **LEVELS[level]._asdict(), winnable=True)
        for choice in finish(winning_line(match.state)):
            match = match.play(write_move(choice))
        assert match.summary["outcome"] == "won"


def hindsight(match):
    return finish(look_back([step.state for step in match.steps]))


def test_hindsight_points_to_the_choice_after_which_no_line_wins():
    for seed in range(10):
        match = played(dealt(seed, winnable=True), lambda view: view.moves[0])
        slip = hindsight(match).slip
        assert finish(winning_line(match.after(slip.round).state)) is None
        mended = match.after(slip.round - 1).play(write_move(slip.better))
        assert finish(winning_line(mended.state)) is not None


def test_hindsight_blames_no_choice_in_a_deal_that_could_not_be_won():
    assert hindsight(played(dealt(1, water=2, food=2), lambda view: view.moves[0])) == Hindsight(False)


def test_hindsight_blames_no_choice_in_a_won_game():
    match = dealt(1, winnable=True)
    line = iter(finish(winning_line(match.state)))
    assert hindsight(played(match, lambda view: write_move(next(line)))) == Hindsight(True)


@pytest.mark.parametrize(
    ("number", "count", "spare"), [(12, 100, 0), (11, 100, 3), (10, 40, 6), (10, 15, 20)]
)
def test_the_best_win_agrees_with_exhaustive_search(number, count, spare):
    chance, wins = Chance(number + spare), 0
    for _ in range(count):
        island = endgame(chance, number)
        island = island._replace(camp=island.camp.gain(spare, spare))
        truth = max((end.camp.rations for end in endings(island) if end.ending.won), default=None)
        best = finish(best_win(island))
        assert (best and best.rations) == truth
        wins += truth is not None
    assert wins > count / 8


def won_by(match, line):
    return played(match, lambda view: write_move(line[view.round - 1]))


def par_of(match):
    return finish(par([step.state for step in match.steps]))


def test_par_is_made_by_the_best_line_and_then_blames_no_choice():
    match = dealt(1, winnable=True)
    best = won_by(match, finish(best_win(match.state)).line)
    aboard = best.summary["water"] + best.summary["food"]
    assert par_of(best) == (aboard, aboard, None)


def test_a_win_under_par_names_the_choice_after_which_par_was_out_of_reach():
    for seed in range(4):
        match = dealt(seed, water=18, food=14, winnable=True)
        match = won_by(match, finish(winning_line(match.state)))
        saved, most, slip = par_of(match)
        assert match.summary["water"] + match.summary["food"] == saved < most
        assert finish(winning_line(match.after(slip.round).state, most)) is None
        mended = match.after(slip.round - 1).play(write_move(slip.better))
        assert finish(winning_line(mended.state, most)) is not None


def test_a_lost_or_unfinished_game_has_no_par():
    match = dealt(1, winnable=True)
    assert par_of(match) is None
    assert par_of(played(match, lambda view: view.moves[0])) is None
