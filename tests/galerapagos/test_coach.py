from bivouac_engine.chance import Chance
from bivouac_engine.galerapagos.choices import read_move, write_move
from bivouac_engine.galerapagos.coach import Grade, advise
from bivouac_engine.galerapagos.forecast import SAILING
from bivouac_engine.galerapagos.preview import preview
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from tests.galerapagos.secrets import disguise
from tests.galerapagos.tables import at_choice, day, dealt, played


def ratings(island):
    return {write_move(rating.choice): rating for rating in finish(advise(view_of(island)))}


def test_advice_is_the_same_for_deals_that_differ_only_in_what_is_hidden():
    chance = Chance(1)
    match = played(dealt(2, water=36, food=36), lambda view: view.moves[-1])
    for step in match.steps[:-2:2]:
        twin = disguise(step.state, "player", chance)
        assert twin.days != step.state.days
        assert ratings(twin) == ratings(step.state)


def test_every_choice_on_offer_is_rated_and_the_best_comes_first():
    island = at_choice(day("coffee axe stagnant", weather=2), 9)
    rated = ratings(island)
    assert sorted(rated) == sorted(view_of(island).moves)
    assert next(iter(rated.values())).grade is Grade.BEST


def test_a_choice_that_loses_this_round_is_fatal_and_names_the_missing_card():
    rating = ratings(at_choice(day("coconut sandwich axe"), 9, water=1))["keep sandwich axe"]
    assert rating.grade is Grade.FATAL
    assert (rating.trouble.need, rating.trouble.round, str(rating.trouble.without)) == ("water", 9, "coconut")


def test_the_best_choice_says_what_it_spares_the_castaways():
    best = next(iter(ratings(at_choice(day("plank sandwich bottle"), 12, wood=26)).values()))
    assert (best.trouble.need, best.trouble.round, str(best.trouble.without)) == ("seats", SAILING, "plank")


def test_a_bad_card_kept_for_nothing_takes_the_blame():
    rating = ratings(at_choice(day("plank stagnant revolver"), 12, water=8, wood=26))["keep plank stagnant"]
    assert (rating.trouble.need, str(rating.trouble.because_of)) == ("water", "stagnant")


def test_the_coach_drinks_coffee_after_picking_up_the_flask():
    island = at_choice(day("coffee flask revolver", weather=3), 12, water=3, wood=30)
    assert next(iter(ratings(island))) == "keep flask coffee:water"


def test_even_a_hurried_coach_wins_seven_winnable_deals_in_ten(monkeypatch):
    # A tenth of the work buys enough deals for the share to mean something. The bench plays the full coach.
    monkeypatch.setattr("bivouac_engine.galerapagos.coach._ROUNDS_PLAYED", 600)

    def coach(view):
        return write_move(finish(advise(view))[0].choice)

    outcomes = [played(dealt(seed, winnable=True), coach).summary["outcome"] for seed in range(50)]
    assert outcomes.count("won") >= 35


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
