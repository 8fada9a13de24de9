from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from bivouac_engine import Match, read_records
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.choices import read_move, write_move
from bivouac_engine.galerapagos.coach import Grade, advise, rate
from bivouac_engine.galerapagos.habits import sensible_choices
from bivouac_engine.galerapagos.pieces import SAILING, WRECK, Card
from bivouac_engine.galerapagos.preview import outdoes, preview, takings
from bivouac_engine.galerapagos.reasons import Why
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.secrets import disguise
from tests.galerapagos.tables import at_choice, day, dealt, played, positions


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """A small share of the work is enough to test a rule. The bench plays the full coach."""
    monkeypatch.setattr("bivouac_engine.galerapagos.trials._EFFORT", 2000)
    monkeypatch.setattr("bivouac_engine.galerapagos.trials._SAMPLE", 4)


def ratings(island):
    return {write_move(rating.choice): rating for rating in finish(advise(view_of(island)))}


def rated(island, *moves):
    return finish(rate(view_of(island), [read_move(move) for move in moves]))


@pytest.mark.parametrize("winnable", [False, True])
def test_advice_is_the_same_for_deals_that_differ_only_in_what_is_hidden(winnable):
    chance = Chance(1)
    match = played(dealt(2, water=36, food=36, winnable=winnable), lambda view: view.moves[-1])
    for step in match.steps[:-2:2]:
        twin = disguise(step.state, "player", chance)
        assert twin.days != step.state.days
        assert ratings(twin) == ratings(step.state)


def test_a_finished_game_gets_no_advice():
    assert ratings(played(dealt(1), lambda view: view.moves[0]).state) == {}


def test_the_coach_gives_three_distinct_choices_best_first_and_no_reason_twice():
    for island in positions(8, water=18, food=14):
        view, advice = view_of(island), list(ratings(island).values())
        distinct = {takings(view, choice) for choice in view.choices}
        assert all(rating.choice in view.choices for rating in advice)
        assert len({takings(view, rating.choice) for rating in advice}) == len(advice) <= 3
        assert len(advice) == 3 or len(distinct) <= 3
        assert len({tuple(sorted(map(str, rating.choice))) for rating in advice}) == len(advice)
        assert len({rating.reason for rating in advice}) == len(advice)
        assert [rating.odds for rating in advice] == sorted((rating.odds for rating in advice), reverse=True)


def test_the_first_choice_is_never_one_that_another_outdoes():
    for island in positions(8, water=18, food=14):
        view = view_of(island)
        first = takings(view, finish(advise(view))[0].choice)
        assert not any(outdoes(takings(view, choice), first) for choice in view.choices)
        assert first in [takings(view, choice) for choice in sensible_choices(view.wreck)]


def test_whatever_is_on_offer_a_sensible_choice_matches_or_outdoes_every_other():
    for wreck in dict.fromkeys(combinations(WRECK, 3)):
        view = view_of(at_choice(day(" ".join(wreck), weather=2)))
        sensible = [takings(view, choice) for choice in sensible_choices(wreck)]
        for other in (takings(view, choice) for choice in view.choices):
            assert other in sensible or any(outdoes(mine, other) for mine in sensible), wreck


def test_a_choice_that_dies_of_thirst_tonight_is_not_blamed_on_seats():
    [record] = read_records((Path(__file__).parent / "short-of-water.jsonl").read_bytes())
    view = Match.replay(record).view("player")
    for rating in (*finish(advise(view)), *finish(rate(view, list(view.choices)))):
        assert (rating.grade, rating.odds, rating.reason.why) == (Grade.FATAL, 0, Why.LOSES)
        assert (rating.reason.trouble.need, rating.reason.trouble.round) == ("water", 8)


def test_the_reason_for_any_choice_that_loses_this_round_is_what_the_game_then_lacks():
    seen = Counter()
    for island in (*positions(60), *positions(40, water=24, food=8), *positions(30, water=36, food=30)):
        view = view_of(island)
        if not any(preview(view, choice).losses for choice in view.choices):
            continue
        for rating in finish(rate(view, list(view.choices))):
            why, trouble = rating.reason[:2]
            loss = play_round(island, rating.choice).ending
            if loss and not loss.won:
                assert why in (Why.LOSES, Why.GAMBLE)
                assert trouble.need in loss.short
                assert trouble.round == (loss.round if loss.at_rations else SAILING)
                seen[trouble.need, loss.at_rations] += 1
            else:
                assert why is not Why.LOSES
    assert min(seen["water", True], seen["food", True], seen["seats", False]) > 10


def test_a_choice_that_fails_tomorrow_is_blamed_on_that_and_not_on_the_raft():
    island = at_choice(day("axe plank coconut"), 10, water=3, tomorrow=day("sandwich sandwich sandwich"))
    [rating] = rated(island, "keep axe plank")
    assert (rating.reason.why, rating.reason.trouble) == (Why.LONG_SHOT, ("water", 3, 11))


def test_a_choice_that_loses_this_round_says_how_much_is_lacking_and_what_it_leaves():
    _, fatal = rated(
        at_choice(day("coconut sandwich axe"), 9, water=1), "keep axe sandwich", "keep axe coconut"
    )
    assert (fatal.grade, fatal.reason.trouble) == (Grade.FATAL, ("water", 2, 9))
    assert (fatal.reason.takes, fatal.reason.leaves) == (
        read_move("keep sandwich"),
        read_move("keep coconut"),
    )


def test_coffee_that_may_not_bring_enough_is_a_gamble_at_the_odds_of_the_bag(monkeypatch):
    monkeypatch.undo()
    gamble = ratings(at_choice(day("coffee revolver revolver"), 12, food=5, wood=30))["keep coffee:fish"]
    assert (gamble.reason.why, gamble.reason.trouble) == (Why.GAMBLE, ("food", 1, SAILING))
    assert gamble.odds == pytest.approx(1 / 2, abs=0.04)


def test_in_a_hopeless_game_no_choice_is_called_good():
    advice = ratings(at_choice(day("bottle sandwich sardines"), 9, wood=0)).values()
    assert [rating.grade for rating in advice] == [Grade.BEST, Grade.POOR, Grade.POOR]
    assert {(rating.reason.why, rating.odds < 0.01) for rating in advice} == {(Why.LONG_SHOT, True)}


def test_a_choice_that_throws_food_away_is_never_called_good():
    advice = ratings(at_choice(day("sandwich rotten revolver"), 12, wood=30)).values()
    assert [rating.grade for rating in advice] == [Grade.BEST, Grade.WASTEFUL, Grade.WASTEFUL]


def test_a_choice_that_wins_now_says_so():
    best = next(iter(ratings(at_choice(day("plank sandwich bottle"), 12, wood=26)).values()))
    assert (best.odds, best.reason.why, Card.PLANK in [pick.card for pick in best.choice]) == (
        1,
        Why.SAILS,
        True,
    )


def test_the_best_choice_names_the_card_that_a_worse_one_loses_without():
    best, alike, worse = ratings(at_choice(day("plank sandwich bottle"), 11, wood=24)).values()
    assert best.reason[::2] == (Why.GUARDS, read_move("keep plank"), "seats")
    assert (alike.reason.why, alike.grade) == (Why.ALIKE, Grade.GOOD)
    assert (worse.reason.why, worse.grade, worse.reason.trouble.need) == (Why.COSTS, Grade.POOR, "seats")


def test_the_coach_drinks_coffee_after_picking_up_the_flask():
    island = at_choice(day("coffee flask revolver", weather=3), 12, water=3, wood=30)
    assert next(iter(ratings(island))) == "keep flask coffee:water"


def first_odds(island):
    return finish(advise(view_of(island)))[0].odds


def test_the_odds_allow_for_a_deal_that_is_known_to_be_winnable(monkeypatch):
    monkeypatch.undo()
    for island in (dealt(seed, winnable=True).state for seed in range(4)):
        assert first_odds(island) > 0.7
        assert first_odds(island._replace(winnable=False)) < 0.4


def test_a_winnable_deal_that_has_been_thrown_away_gets_low_odds(monkeypatch):
    monkeypatch.undo()
    match = dealt(1, winnable=True)
    for move in ("keep sandwich", "keep bottle", "keep bottle", "keep sandwich"):
        match = match.play(move)
    assert first_odds(match.state) < 0.2


def test_even_a_hurried_coach_wins_three_winnable_deals_in_four():
    def coach(view):
        sensible = sensible_choices(view.wreck)
        return write_move(finish(advise(view))[0].choice if sensible[1:] else sensible[0])

    outcomes = [played(dealt(seed, winnable=True), coach).summary["outcome"] for seed in range(60)]
    assert outcomes.count("won") >= 45
