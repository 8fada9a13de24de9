"""The review's judgement: what a move gave up, on what the player knew."""

import pytest

from bivouac_engine.galerapagos.choices import Venture, read_move, write_move
from bivouac_engine.galerapagos.coach import advise
from bivouac_engine.galerapagos.habits import plain_choice
from bivouac_engine.galerapagos.hindsight import look_back
from bivouac_engine.galerapagos.judgement import Cause, Fault, Judged, cause_of, judge, luck_after
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.tables import at_choice, chief, day, dealt, played, positions


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("bivouac_engine.galerapagos.trials._EFFORT", 4000)


def judged(island, move):
    return finish(judge(view_of(island), read_move(move)))


def test_throwing_away_a_sure_win_is_a_blunder():
    found = judged(at_choice(day("plank sandwich revolver"), 12, wood=26), "keep sandwich")
    assert (found.before, found.after, found.fault) == (1, 0, Fault.BLUNDER)
    assert write_move(found.best) == "keep plank sandwich"


def test_the_order_of_two_cards_is_no_fault_unless_it_matters():
    island = at_choice(day("coffee flask revolver", weather=3), 12, water=3, wood=30)
    assert judged(island, "keep coffee:water flask").fault is Fault.BLUNDER
    assert judged(at_choice(day("axe bottle revolver"), 9), "keep bottle axe").given_up == 0


def test_a_choice_that_only_a_seer_could_fault_is_no_fault():
    def coach(view):
        return write_move(
            finish(advise(view))[0].choice if plain_choice(view) is None else plain_choice(view)
        )

    games = (played(dealt(seed, winnable=True), coach) for seed in range(40))
    lost = next(match for match in games if match.summary["outcome"] == "lost")
    islands = [step.state for step in lost.steps]
    moves = [judged(island, move) for island, move in zip(islands, lost.record.moves, strict=False)]
    assert finish(look_back(islands)).slip
    assert cause_of(moves, won=False) is Cause.BAD_LUCK


def test_a_plain_choice_is_never_a_fault():
    views = [view_of(island) for island in positions(4, water=18, food=14)]
    plain = [(view, choice) for view in views if (choice := plain_choice(view)) is not None]
    assert len(plain) > len(views) / 2
    assert [view.round for view, choice in plain if finish(judge(view, choice)).fault] == []


def test_a_gamble_is_judged_alike_whether_it_came_off_or_not():
    def gamble(*last):
        match = chief("send 0 0 3", *["deeper"] * 4, water=12, food=10, deeper=["1", "1", "2", "2", *last])
        return finish(judge(match.view("player"), Venture.DEEPER))

    assert gamble("1", "black") == gamble("black", "1")
    assert gamble("1", "black").best is Venture.STOP


def moves(*chances):
    return [Judged(1, (), (), before, after) for before, after in chances]


def test_luck_is_what_changes_between_one_move_and_the_next():
    assert luck_after(moves((0.8, 0.5), (0.75, 0.75)), won=False) == [0.25, -0.75]


@pytest.mark.parametrize(
    ("chances", "won", "cause"),
    [
        ([(0.8, 0.78)], True, Cause.FLAWLESS),
        ([(0.8, 0.5)], True, Cause.RECOVERED),
        ([(0.8, 0.5)], False, Cause.MISTAKE),
        ([(0.8, 0.73), (0.7, 0.63)], False, Cause.INACCURACIES),
        ([(0.8, 0.78), (0.1, 0.1)], False, Cause.BAD_LUCK),
        ([(0.1, 0.1), (0.05, 0.02)], False, Cause.LONG_ODDS),
    ],
)
def test_a_mistake_is_told_from_bad_luck(chances, won, cause):
    assert cause_of(moves(*chances), won) is cause
