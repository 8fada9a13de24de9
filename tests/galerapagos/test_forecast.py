from itertools import islice

import pytest

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.forecast import Prospect, Verdict, forecast
from bivouac_engine.galerapagos.futures import dealer_of, futures
from bivouac_engine.galerapagos.habits import play_out, sensible_choices
from bivouac_engine.galerapagos.lookahead import stages_left
from bivouac_engine.galerapagos.pieces import SAILING
from bivouac_engine.galerapagos.solver import Search
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.secrets import disguise
from tests.galerapagos.tables import at_choice, day, dealt, played, positions, taught


def prospects(island):
    return finish(forecast(view_of(island)))


@pytest.mark.parametrize("winnable", [False, True])
def test_the_forecast_is_the_same_for_deals_that_differ_only_in_what_is_hidden(winnable):
    chance = Chance(1)
    for island in positions(3, water=18, food=14, winnable=winnable)[::2]:
        twin = disguise(island, "player", chance)
        assert prospects(twin) == prospects(island)
        assert twin.days != island.days or island.round == 12


def test_the_forecast_counts_on_todays_best_choice():
    """Coffee for wood mostly finishes this raft, though a rule of thumb would spend it on the storm."""
    _, _, raft = finish(forecast(view_of(Match.replay(taught(10)).state)))
    assert raft.chance > 0.6


def test_twelve_water_in_the_first_round_is_not_enough():
    island = dealt(1).state
    water, _, _ = prospects(island)
    assert (island.camp.water >= 12, water.verdict) == (True, Verdict.SHORT)
    assert 4 < water.trouble.round < SAILING


def test_each_need_has_its_own_fate():
    dry = day("sandwich sandwich sandwich")
    water, food, raft = prospects(at_choice(dry, 9, water=8, tomorrow=dry))
    assert (water.verdict, water.trouble) == (Verdict.SHORT, ("water", 2, 11))
    assert (food.verdict, food.trouble) == (Verdict.ENOUGH, None)
    assert (raft.verdict, raft.trouble.round) == (Verdict.SHORT, SAILING)


def test_a_store_that_lasts_but_leaves_too_little_for_the_voyage_falls_short_at_sailing():
    water, _, _ = prospects(at_choice(day("sandwich axe rod"), 12, water=6, wood=30))
    assert (water.chance, water.trouble) == (0, ("water", 2, SAILING))


def test_the_forecast_counts_on_a_card_that_saves_the_round():
    water, _, _ = prospects(at_choice(day("plank axe bottle"), 12, water=7, wood=30))
    assert water.chance == 1


def test_a_finished_game_has_no_forecast():
    assert prospects(played(dealt(1), lambda view: view.moves[0]).state) == ()


@pytest.mark.parametrize("winnable", [False, True])
def test_forecasts_come_true_about_as_often_as_they_say(winnable):
    held = {verdict: [] for verdict in Verdict}
    for island in positions(50, water=18, food=14, winnable=winnable)[::8]:
        lacking = {lack.need for lack in play_out(stages_left(island), island.camp)}
        for prospect in prospects(island):
            held[prospect.verdict].append(prospect.need not in lacking)
    enough, tight, short = (sum(held[verdict]) / len(held[verdict]) for verdict in Verdict)
    assert enough > 0.9 > tight > 0.5 > short


def test_an_imagined_future_holds_exactly_the_cards_still_to_come():
    for island in positions(1, water=36, food=36):
        view = view_of(island)
        for _, *ahead in islice(futures(view), 12):
            assert sorted(card for stage in ahead for card in stage.day.wreck) == list(view.deck)
            assert sorted(stage.day.weather for stage in ahead[:-1]) == list(view.weather_deck)
            assert [raid for stage in ahead for raid in stage.raids] == list(range(view.loner.raids + 1, 7))


def test_the_real_end_of_a_winnable_deal_is_one_that_could_be_dealt_however_badly_it_was_played():
    islands = positions(20, winnable=True)
    allowed = 0
    for island in islands:
        dealer = finish(dealer_of(view_of(island)))
        allowed += finish(dealer.allows(Search(stages_left(island), sensible_choices)))
    # A ball that was never drawn is guessed, so a few are missed.
    assert allowed > 0.95 * len(islands)


def test_a_future_that_no_choices_could_win_is_not_dealt_in_a_winnable_game():
    island = dealt(0).state._replace(winnable=True)
    assert finish(Search(stages_left(island)).win(island.camp)) is None
    assert not finish(finish(dealer_of(view_of(island))).allows(Search(stages_left(island))))


def test_two_verdicts_are_never_told_with_the_same_odds():
    told = {(p.tenths, p.verdict) for p in (Prospect("water", n / 200, None) for n in range(201))}
    assert sorted(tenths for tenths, _ in told) == list(range(11))
