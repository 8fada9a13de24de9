import pytest

from bivouac_engine import IllegalMove, MalformedMove
from bivouac_engine.spotlight.counting import counting
from bivouac_engine.spotlight.events import Caught, Dialled, DieRolled, MoonMoved, PawnMoved, Solved
from bivouac_engine.spotlight.pieces import DIAL, Face, Level, moon_range, moon_symbols, rating, stars
from tests.spotlight.nights import dialled, night, rounds

LOPSIDED = {"square": 5, "circle": 1, "diamond": 0, "triangle": 1}


def refusal(match, move, kind=IllegalMove):
    with pytest.raises(kind) as refused:
        match.play(move)
    return refused.value.reason


def test_the_moon_starts_on_0_and_the_pawns_on_5():
    assert night().summary == {"outcome": None, "pawns": [5, 5], "moon": 0, "tokens": 4}


@pytest.mark.parametrize("players", range(1, 6))
def test_there_are_two_more_tokens_than_players(players):
    assert night(players=players).state.tokens == players + 2


def test_a_number_is_worth_half_itself_in_stars_rounded_up_and_6_at_most():
    assert [stars(number) for number in DIAL] == [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 6]


def test_a_card_has_one_moon_symbol_less_than_its_solution_has_stars():
    assert [moon_symbols(solution) for solution in (1, 2, 3, 7, 12)] == [0, 0, 1, 3, 5]


def test_a_number_below_the_solution_moves_its_pawn_by_its_stars():
    assert dialled(night(), 5, 0).state.pawns == (8, 5)


def test_an_exact_number_moves_one_more():
    assert dialled(night(copies=[8] * 5), 8, 7).state.pawns == (10, 9)


def test_a_number_above_the_solution_moves_nothing():
    assert dialled(night(), 8, 15).state.pawns == (5, 5)


def test_dials_stay_secret_and_pawns_still_until_the_last_is_set():
    match = night(players=3).play("dial 2 7").play("dial 0 4")
    assert match.events == (Dialled(0),)
    assert [match.view(seat).own_dial for seat in match.seats] == [None, 4, None, 7]
    assert (match.view("table").solved, match.state.pawns) == ((), (5, 5, 5))
    assert match.play("dial 1 9").view("0").solved == (Solved("owl", 7, (4, 9, 7)),)


def test_a_seat_dials_once_a_round():
    assert refusal(night().play("dial 0 3"), "dial 0 4") == "spotlight-dialled"


def test_the_dial_stops_at_15():
    assert refusal(night(), "dial 0 16") == "spotlight-dial-range"


def test_only_the_seats_at_the_table_play():
    assert refusal(night(), "dial 2 1") == "spotlight-seat"
    assert refusal(dialled(night(), 7, 1), "help 0 2") == "spotlight-seat"


@pytest.mark.parametrize(
    "move", ["dial", "dial 0", "dial 0 ٣", "dial 0 3 ", "dial 0 -1", "help 0", "Help none"]
)
def test_a_badly_written_move_is_malformed(move):
    assert refusal(night(), move, MalformedMove) == "spotlight-move"


def test_a_dial_can_be_taken_back_until_all_are_shown():
    assert night().play("dial 0 3").can_undo
    assert not dialled(night(), 3, 4).can_undo


def test_a_leader_steps_back_to_move_another_pawn_forward():
    assert dialled(night(players=3), 7, 1, 3).play("help 0 1").state.pawns == (9, 7, 7)


def test_only_a_leader_may_help():
    assert refusal(dialled(night(players=3), 7, 1, 3), "help 2 1") == "spotlight-not-leader"


def test_any_tied_leader_may_help_even_the_other():
    tied = dialled(night(), 7, 7)
    assert tied.play("help 0 1").state.pawns == (9, 11)
    assert tied.play("help 1 0").state.pawns == (11, 9)


def test_a_leader_cannot_help_their_own_pawn():
    assert refusal(dialled(night(), 7, 1), "help 0 0") == "spotlight-help-self"


def test_help_is_given_once_a_round_and_only_after_the_dials():
    assert refusal(night(), "help none") == "spotlight-no-help"
    assert refusal(dialled(night(), 7, 1).play("help 0 1"), "help 0 1") == "spotlight-no-help"


def test_the_moon_and_the_next_card_wait_for_the_help():
    match = dialled(night(), 7, 1)
    assert (match.state.moon, refusal(match, "dial 0 1")) == (0, "spotlight-help-first")


def test_a_solo_round_ends_with_its_dial():
    assert night(players=1).play("dial 0 7").events[2:] == (
        PawnMoved(0, 5, 10),
        MoonMoved(0, 3),
        DieRolled(Face.ONE, 0, 3, 4),
    )


@pytest.mark.parametrize(("face", "moon"), [("1", 4), ("2", 5), ("weak", 3)])
def test_the_moon_moves_by_the_cards_symbols_then_by_the_die(face, moon):
    assert rounds(night(die=[face] * 5), (7, 7)).state.moon == moon


def test_the_weak_face_dims_every_lamp_for_the_next_round_only():
    match = rounds(night(die=["weak", "1", "1", "1", "1"]), (7, 7))
    assert match.state.weak_lamps == (0, 1)
    assert rounds(match, (7, 7)).state.weak_lamps == ()


@pytest.mark.parametrize(("level", "moon"), [("easy", 4), ("normal", 4), ("hard", 5), ("very-hard", 6)])
def test_the_levels_extra_is_added_once_a_round(level, moon):
    assert rounds(night(level=level), (7, 7)).state.moon == moon


@pytest.mark.parametrize(("face", "moon"), [("weak", 0), ("1", 3)])
def test_the_extra_is_added_only_if_the_moon_moves_at_all(face, moon):
    match = night([LOPSIDED] * 5, [face] * 5, level="very-hard", covered="square")
    assert rounds(match, (2, 2)).state.moon == moon


def test_the_moon_lands_within_the_range_that_is_shown_before_the_roll():
    for level in Level:
        for covered, solution in (("square", 2), (None, 7)):
            nights = (night([LOPSIDED] * 5, [face] * 5, level=level.value, covered=covered) for face in Face)
            moons = [rounds(match, (0, 0)).state.moon for match in nights]
            assert moon_range(level, solution) == range(min(moons), max(moons) + 1)


def test_only_easy_offers_an_extra_minute():
    levels = ("easy", "normal", "hard", "very-hard")
    assert [night(level=level).state.setup.extra_minute for level in levels] == [True, False, False, False]


def test_a_pawn_on_or_behind_the_moon_costs_a_token_and_restarts_just_ahead():
    match = rounds(night([11] * 5, ["2"] * 5, players=3), (0, 3, 5))
    assert match.summary == {"outcome": None, "pawns": [8, 8, 8], "moon": 7, "tokens": 3}
    assert match.events[-2:] == (Caught(0, 8), Caught(1, 8))


def test_help_can_save_a_pawn_from_the_moon():
    match = dialled(night([11] * 5, ["2"] * 5), 11, 3)
    assert (match.play("help none").state.tokens, match.play("help 0 1").state.tokens) == (3, 4)


def test_spending_the_last_token_does_not_lose():
    match = rounds(night([11] * 5, ["2"] * 5), (0, 0), (0, 0))
    assert (match.state.tokens, match.over) == (0, False)


def test_a_caught_pawn_with_no_token_left_loses_at_once_in_seat_order():
    match = rounds(night([11] * 5, ["2"] * 5, players=3), (0, 0, 0), (0, 0, 0))
    assert match.summary == {"outcome": "lost", "pawns": [15, 15, 8], "moon": 14, "tokens": 0}
    assert match.events[-3:] == (Caught(0, 15), Caught(1, 15), Caught(2, None))


def test_five_rounds_win_and_score_tokens_plus_the_rearmost_pawns_lead_less_one():
    match = rounds(night(), *[(7, 7)] * 4, (7, 5))
    assert match.summary == {"outcome": "won", "pawns": [30, 28], "moon": 20, "tokens": 4, "score": 11}
    assert refusal(match, "dial 0 1") == "game-over"


def test_the_moon_can_still_win_in_the_fifth_round():
    match = rounds(night([3, 3, 11, 11, 11], ["2"] * 5, players=1), (1,), (0,), (0,), (0,), (0,))
    assert (match.summary["outcome"], match.state.round, match.state.score) == ("lost", 4, None)


def test_scores_are_rated_in_four_bands():
    assert [rating(score) for score in (0, 2, 3, 5, 6, 8, 9, 30)] == [0, 0, 1, 1, 2, 2, 3, 3]


def test_a_covered_quadrant_counts_for_neither_the_solution_nor_the_moon():
    match = rounds(night([LOPSIDED] * 5, covered="square"), (2, 7))
    assert (match.state.pawns, match.state.moon) == ((7, 5), 1)


def test_versus_has_no_moon_die_tokens_or_helping():
    match = dialled(night(mode="versus"), 7, 0)
    assert match.summary == {"outcome": None, "pawns": [10, 5]}
    assert (match.state.round, refusal(match, "help none")) == (1, "spotlight-no-help")


def test_in_versus_the_leaders_ties_included_have_the_weak_lamp_next():
    match = rounds(night(mode="versus", players=3), (7, 3, 7))
    assert match.state.weak_lamps == (0, 2)
    assert rounds(match, (0, 7, 0)).state.weak_lamps == (1,)


def test_in_versus_the_leader_after_five_cards_wins():
    assert rounds(night(mode="versus"), *[(3, 5)] * 5).summary["outcome"] == [1]


def test_among_tied_leaders_those_who_had_the_weak_lamp_win():
    match = rounds(night(mode="versus", players=3), *[(0, 0, 0)] * 3, (1, 0, 1), (0, 1, 0))
    assert match.summary == {"outcome": [0, 2], "pawns": [6, 6, 6]}


def test_tied_leaders_share_the_win_if_none_had_the_weak_lamp():
    match = rounds(night(mode="versus", players=3), *[(0, 0, 0)] * 3, (1, 0, 0), (0, 7, 7))
    assert match.summary["outcome"] == [1, 2]


def test_counting_credits_what_was_seen_and_takes_one_off_for_each_too_many():
    cards = [Solved("owl", 9, (9, 15)), Solved("pig", 8, (6, 15)), Solved("cat", 4, (5, 15))]
    assert counting(cards, 0) == (1, 9 + 6 + 3, 21)
    assert counting(cards, 1) == (0, 3 + 1 + 0, 21)
