import pytest

from bivouac_engine.galerapagos.choices import read_move
from bivouac_engine.galerapagos.habits import plain_choice
from bivouac_engine.galerapagos.pieces import Ball
from bivouac_engine.galerapagos.preview import better_reversed, preview
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.view import view_of
from tests.galerapagos.tables import at_choice, day, dealt, played


def test_a_preview_holds_what_then_happens():
    for seed in range(15):
        match = played(dealt(seed, water=18, food=14), lambda view: view.moves[-1])
        for step in match.steps[:-1]:
            view = view_of(step.state)
            for choice in view.choices:
                events = play_round(step.state, choice).story[len(view.story) :]
                assert [e for e in events if e.round == view.round] in preview(view, choice).evenings


def test_a_preview_counts_the_draws_with_which_coffee_fails():
    seen = preview(view_of(at_choice(day("coffee axe rod"), food=0)), read_move("keep coffee:fish"))
    assert (len(seen.losses) / len(seen.evenings), seen.loses) == (1 / 2, False)


def test_a_preview_is_sure_where_the_ball_is_face_up():
    view, choice = view_of(at_choice(day("coffee axe rod"), food=0)), read_move("keep coffee:fish")
    assert preview(view, choice, (Ball.ONE, Ball.TWO)).loses
    assert not preview(view, choice, (Ball.TWO, Ball.ONE)).losses


def test_coffee_is_better_after_the_tool_that_it_uses():
    view = view_of(at_choice(day("coffee axe bottle")))
    moves = ("keep coffee:wood axe", "keep axe coffee:wood", "keep coffee:fish axe")
    assert [better_reversed(view, read_move(move)) for move in moves] == [True, False, False]


@pytest.mark.parametrize(
    ("wreck", "stores", "plain"),
    [
        ("sandwich sandwich sandwich", {}, "keep sandwich sandwich"),
        ("coconut rotten plate", {}, "keep plate coconut"),
        ("revolver cartridge stagnant", {}, "keep stagnant"),
        ("axe rod coconut", {}, None),
        ("bottle bottle sandwich", {}, None),
        ("bottle bottle sandwich", {"water": 1}, "keep bottle bottle"),
        ("coffee revolver revolver", {}, None),
        ("mill bottle revolver", {}, None),
    ],
)
def test_a_choice_is_plain_only_if_no_other_has_anything_for_it(wreck, stores, plain):
    assert plain_choice(view_of(at_choice(day(wreck), **stores))) == (plain and read_move(plain))
