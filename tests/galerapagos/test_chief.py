"""The camp chief's rules, deals and coach."""

import copy
import hashlib
import json
from dataclasses import replace
from itertools import islice

import pytest

from bivouac_engine import BadRecord, DealCode, IllegalMove, MalformedMove, Match, deal
from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.chief.futures import Shift, futures
from bivouac_engine.galerapagos.chief.game import read_any_move
from bivouac_engine.galerapagos.chief.habits import by_habit, play_out
from bivouac_engine.galerapagos.chief.preview import haul
from bivouac_engine.galerapagos.choices import Orders, Venture, write_move
from bivouac_engine.galerapagos.coach import advise
from bivouac_engine.galerapagos.forecast import Verdict, forecast
from bivouac_engine.galerapagos.habits import greedy
from bivouac_engine.galerapagos.lookahead import first_lack, stages_left
from bivouac_engine.galerapagos.pieces import Ball, Card
from bivouac_engine.work import finish
from tests.galerapagos.secrets import disguise
from tests.galerapagos.tables import chief, chief_cases, dealt, played
from tests.playouts import cases


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("bivouac_engine.galerapagos.chief.trials._EFFORT", 800)


def seen(match):
    return match.view("player")


def stores(match):
    return seen(match).camp[:3]


def test_the_sample_games_give_their_summaries():
    for case, match in zip(cases("galerapagos-chief"), chief_cases(), strict=True):
        assert {key: match.summary[key] for key in case["expect"]} == case["expect"]


def test_each_hand_does_its_step_once_with_its_own_balls():
    assert stores(chief("send 3 0 0")) == (23, 20, 0)
    assert stores(chief("send 0 3 0")) == (20, 26, 0)
    assert stores(chief("send 0 0 3")) == (20, 20, 5)


def test_one_hand_to_each_chore_is_the_printed_game():
    for seed in range(10):
        printed = played(dealt(seed, water=24, food=18), lambda view: view.moves[-1])
        match = dealt(seed, water=24, food=18, chief=True)
        for move in printed.record.moves:
            match = match.play("send 1 1 1").play("stop").play(move)
        assert match.summary == printed.summary


def test_a_white_ball_adds_its_number_and_stays_out_of_the_bag():
    view = seen(chief("send 2 0 1", "deeper", "deeper"))
    assert (view.camp.wood, view.at_stake, sorted(view.bag)) == (5, 5, ["1", "1", "2", "black"])


def test_the_snake_takes_the_days_wood_axe_or_no_axe_and_a_hand_for_one_day():
    match = chief("send 2 0 1", "stop", "keep axe", "send 0 0 3", "deeper", "deeper", "deeper")
    assert (seen(match).camp.axe, seen(match).camp.wood, seen(match).task) == (True, 2, "wreck")
    match = match.play(seen(match).moves[0])
    assert len(seen(match).moves) == 6
    with pytest.raises(IllegalMove, match="send-count"):
        match.play("send 1 1 1")
    match = match.play("send 1 1 0")
    assert "send 1 1 1" in seen(match.play(seen(match).moves[0])).moves


def test_the_fifth_white_ball_ends_the_jungle():
    view = seen(chief("send 2 0 1", *["deeper"] * 5, deeper=["1", "1", "1", "2", "2", "black"]))
    assert (view.task, view.camp.wood) == ("wreck", 9)


def test_coffee_repeats_one_hands_work_wherever_they_went_and_never_goes_deeper():
    view = seen(chief("send 3 0 0", "keep coffee:wood"))
    assert (view.round, view.task, view.camp.wood) == (2, "orders", 3)


@pytest.mark.parametrize(
    ("moves", "refused"),
    [((), "stop"), ((), "keep axe"), (("send 3 0 0",), "deeper"), (("send 2 0 1",), "send 2 0 1")],
)
def test_a_move_out_of_its_turn_is_refused(moves, refused):
    with pytest.raises(IllegalMove, match="chief-not-now"):
        chief(*moves).play(refused)


@pytest.mark.parametrize("move", ["send", "send 1 1", "send 1 1 1 0", "send -1 2 2", "send ١ 1 1", "Deeper"])
def test_a_malformed_move_is_refused(move):
    with pytest.raises(MalformedMove):
        chief().play(move)


def test_the_morning_shows_tomorrows_weather_and_nothing_of_the_wreck():
    view = seen(chief())
    assert (view.weather, view.dawn.tomorrow, view.wreck, len(view.deck)) == (1, 3, (), 36)
    assert view.weather_deck == (0, 0, 0, 1, 1, 2, 2, 2, 3)


def test_a_winnable_deal_cannot_be_asked_for():
    with pytest.raises(BadRecord, match="chief-winnable"):
        DealCode.new("galerapagos", {"chief": True, "winnable": True}, 1)


def test_a_chiefs_code_always_deals_the_same():
    record = deal(DealCode.read("G700-00G1-305C"))
    assert record.setup == {"water": 12, "food": 10, "chief": True}
    assert hashlib.sha256(json.dumps(record.deal, sort_keys=True).encode()).hexdigest()[:12] == "552d8d262539"


@pytest.mark.parametrize("key", ["fish", "wood", "deeper", "coffee"])
@pytest.mark.parametrize(
    "junk", [None, "1", [], ["1"], [["1", "2"]], ["black"] * 6, [["black"] * 2] * 3], ids=repr
)
def test_balls_that_the_bag_could_not_give_are_refused(key, junk):
    record = dealt(1, chief=True).record
    pieces = copy.deepcopy(record.deal)
    pieces["balls"][4][key] = junk
    with pytest.raises(BadRecord, match="deal-balls"):
        Match.replay(replace(record, deal=pieces))


def test_neither_game_takes_the_others_deal():
    printed, ours = dealt(1).record, dealt(1, chief=True).record
    for record in (replace(printed, deal=ours.deal), replace(ours, deal=printed.deal)):
        with pytest.raises(BadRecord, match="deal-balls"):
            Match.replay(record)


def positions():
    return [match.after(count) for match in chief_cases()[:6] for count in range(len(match.record.moves))]


def test_the_view_ignores_all_that_is_hidden_and_so_does_the_habit():
    chance = Chance(1)
    for match in positions():
        view = seen(match)
        assert match.rules.view(disguise(match.state, "player", chance), "player") == view
        assert len({by_habit(view, future[0]) for future in islice(futures(view), 5)}) == 1


def test_an_imagined_future_holds_exactly_what_is_still_to_come():
    for view in map(seen, positions()[::3]):
        for future in islice(futures(view), 4):
            days = [shift.stage.day for shift in future]
            assert sorted(card for day in days[bool(view.wreck) :] for card in day.wreck) == list(view.deck)
            assert sorted(day.weather for day in days[2:-1]) == list(view.weather_deck)
            assert [day.weather for day in days[:2]] == [view.weather, view.dawn.tomorrow][: len(days)]
            assert [raid for shift in future for raid in shift.stage.raids] == [
                *range(view.loner.raids + 1, 7)
            ]


def test_the_snake_comes_next_in_as_many_futures_as_the_bag_says():
    view = seen(chief("send 2 0 1", "deeper"))
    assert [future[0].draws.deeper[1] for future in islice(futures(view), 20)].count(Ball.BLACK) == 4


def test_a_playout_of_the_last_round_ends_as_the_game_does():
    checked = 0
    for match in chief_cases():
        before = match.after(len(match.record.moves) - 1)
        view, [stage, *_] = seen(before), stages_left(before.state.island)
        future = (Shift(stage, before.state.today, next(futures(view))[0].ahead),)
        lacks = list(play_out(view, future, read_any_move(match.record.moves[-1])))
        assert lacks[:1] == ([] if match.state.ending.won else [first_lack(match.state.ending)])
        checked += 1
    assert checked == 24


def test_the_haul_that_is_foreseen_holds_what_comes():
    for match in positions():
        for orders in (move for move in seen(match).options[::4] if isinstance(move, Orders)):
            least, most = haul(seen(match), orders)
            camp = match.play(str(orders)).events[len(orders.chores) - 1].after
            assert most.matches(camp) and camp.matches(least)


def test_the_coach_gives_legal_moves_best_first():
    for view in map(seen, positions()[::9]):
        advice = finish(advise(view))
        assert 1 <= len(advice) <= 3 and all(rating.choice in view.options for rating in advice)
        assert [rating.odds for rating in advice] == sorted((rating.odds for rating in advice), reverse=True)


def test_the_coach_sends_everyone_for_water_in_a_storm_before_three_dry_days():
    view = seen(chief("send 1 1 1", "stop", "keep axe bottle", water=8))
    assert finish(advise(view))[0].choice == Orders(3, 0, 0)


def test_the_coach_does_not_risk_much_wood_on_an_even_chance():
    match = chief("send 0 0 3", *["deeper"] * 4, water=12, food=10, deeper=["1", "1", "2", "2", "1", "black"])
    assert [rating.choice for rating in finish(advise(seen(match)))] == [Venture.STOP, Venture.DEEPER]


def test_the_forecast_tells_each_stores_fate():
    water, food, _ = finish(forecast(seen(chief("send 0 0 3", water=0, food=36))))
    assert (water.verdict, water.trouble.round, food.verdict) == (Verdict.SHORT, 1, Verdict.ENOUGH)


def test_the_forecast_counts_on_todays_best_orders():
    """One woodcutter finishes this raft, though the habit would send them elsewhere."""
    view = seen(chief_cases()[2].after(len(chief_cases()[2].record.moves) - 3))
    view = replace(
        view, camp=Camp(0, 20, 29, axe=True, flask=True), loner=Loner(3, 6), deck=(Card.SANDWICH,) * 3
    )
    assert by_habit(view, next(futures(view))[0]).wood == 0
    assert [prospect.verdict for prospect in finish(forecast(view))] == [Verdict.ENOUGH] * 3


def test_the_coachs_habit_alone_wins_two_shuffles_in_three():
    def habit(view):
        return write_move(by_habit(view, next(futures(view))[0]) or greedy(view))

    outcomes = [played(dealt(seed, chief=True), habit).summary["outcome"] for seed in range(60)]
    assert outcomes.count("won") >= 40
