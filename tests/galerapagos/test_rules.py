import pytest

from bivouac_engine import IllegalMove, MalformedMove
from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.events import Ate, Haunted, Kept, Raided, Worked
from bivouac_engine.galerapagos.game import GAME
from bivouac_engine.galerapagos.view import view_of
from tests.galerapagos.tables import at_choice, change, day, dealt, first_morning, only, play


def chores(today, **camp):
    water, fish, wood = only(Worked, first_morning(today, **camp).story)
    return change(water)[0], change(fish)[1], change(wood)[2]


def kept(wreck, move, weather=0, coffee="1 1", **camp):
    return only(Kept, play(at_choice(day(wreck, weather, coffee=coffee), **camp), move).events)[-1].after


def raids(wreck, loner, **camp):
    """The raids of a morning that follows a quiet round."""
    return only(
        Raided, play(at_choice(day(), loner=loner, tomorrow=day(wreck), **camp), "keep bottle").events
    )


def last_round(**camp):
    return GAME.summary(play(at_choice(day("axe revolver cartridge"), 12, **camp), "keep axe").state)


def test_the_sheet_starts_with_twelve_water_and_ten_food():
    assert dealt(1).events[0].before == Camp(12, 10)


def test_stores_hold_at_most_thirty_six():
    camp = first_morning(day(weather=3, fish="2 1"), water=35, food=35).camp
    assert (camp.water, camp.food) == (36, 36)


def test_six_wood_make_a_seat_and_the_rest_carries_over():
    camp = first_morning(day(wood="2"), wood=5).camp
    assert (camp.seats, camp.spare_wood) == (1, 2)


@pytest.mark.parametrize("weather", range(4))
def test_water_is_the_weathers_number(weather):
    assert chores(day(weather=weather))[0] == weather


def test_the_flask_doubles_collected_water():
    assert chores(day(weather=3), flask=True)[0] == 6


def test_the_flask_does_not_double_a_bottle():
    assert kept("bottle mill axe", "keep bottle", flask=True).water == 21


@pytest.mark.parametrize(("balls", "food"), [("1 2", 1), ("2 1", 2), ("black 1", 3)])
def test_fishing_gives_the_first_balls_number_and_black_is_three(balls, food):
    assert chores(day(fish=balls))[1] == food


def test_the_rod_adds_two_balls():
    assert chores(day(fish="2 black"), rod=True)[1] == 5


def test_the_second_ball_is_not_shown_without_the_rod():
    assert only(Worked, first_morning(day(fish="2 black")).story)[1].balls == ("2",)


@pytest.mark.parametrize(("ball", "wood"), [("1", 2), ("2", 3)])
def test_wood_is_one_more_than_the_ball(ball, wood):
    assert chores(day(wood=ball))[2] == wood


def test_the_black_ball_gives_no_wood():
    assert chores(day(wood="black"))[2] == 0


@pytest.mark.parametrize(("ball", "wood"), [("1", 3), ("2", 4), ("black", 5)])
def test_with_the_axe_wood_is_two_more_than_any_ball(ball, wood):
    assert chores(day(wood=ball), axe=True)[2] == wood


def test_weapons_go_to_the_loner_and_are_never_offered():
    island = first_morning(day("revolver bottle revolver"))
    assert (island.loner, view_of(island).moves) == (Loner(2, 0), ("keep bottle",))


def test_a_raid_comes_before_any_card_is_kept():
    island = first_morning(day("plate revolver cartridge"))
    assert [change(raid) for raid in only(Raided, island.story)] == [(-3, -2, 0)]


@pytest.mark.parametrize(
    ("loner", "wreck"), [((1, 1), "cartridge"), ((2, 1), "revolver"), ((0, 4), "cartridge")]
)
def test_a_weapon_that_makes_no_pair_brings_no_raid(loner, wreck):
    assert raids(f"{wreck} bottle bottle", loner) == []


def test_with_three_revolvers_every_cartridge_makes_a_pair():
    assert [raid.number for raid in raids("revolver bottle bottle", (2, 5))] == [3, 4, 5]


def test_a_whole_game_has_six_raids():
    match = dealt(3, water=36, food=36)
    while not match.over:
        match = match.play(match.view("player").moves[-1])
    assert [raid.number for raid in only(Raided, match.state.story)] == [1, 2, 3, 4, 5, 6]


def test_the_sixth_raid_takes_a_seat_and_no_stores():
    assert [change(raid) for raid in raids("cartridge bottle bottle", (3, 5), wood=13)] == [(0, 0, -6)]


def test_the_sixth_raid_leaves_an_unfinished_seat():
    assert [change(raid) for raid in raids("cartridge bottle bottle", (3, 5), wood=3)] == [(0, 0, 0)]


def test_a_raid_takes_only_what_there_is():
    island = first_morning(day("revolver cartridge bottle", weather=1), water=0, food=0)
    assert (island.camp[:2], island.ending) == ((0, 0), None)


def test_each_plate_stops_one_raid_which_still_counts():
    seen = raids("revolver bottle bottle", (2, 5), plates=2)
    assert [(raid.number, raid.stopped) for raid in seen] == [(3, True), (4, True), (5, False)]
    assert [change(raid) for raid in seen] == [(0, 0, 0), (0, 0, 0), (-3, -2, 0)]


def test_a_plate_stops_the_sixth_raid_too():
    (raid,) = raids("cartridge bottle bottle", (3, 5), wood=13, plates=1)
    assert (change(raid), raid.after.plates) == ((0, 0, 0), 0)


def test_a_plate_is_spent_even_with_nothing_to_steal():
    assert raids("cartridge bottle bottle", (3, 5), plates=1)[0].after.plates == 0


def test_both_plates_can_be_held():
    assert kept("plate plate bottle", "keep plate plate").plates == 2


@pytest.mark.parametrize(
    ("card", "water", "food"),
    [
        ("bottle", 21, 20),
        ("sandwich", 20, 21),
        ("coconut", 23, 20),
        ("sardines", 20, 23),
        ("stagnant", 19, 20),
        ("rotten", 20, 19),
        ("mill", 22, 18),
    ],
)
def test_a_provision_changes_the_stores_at_once(card, water, food):
    assert kept(f"{card} axe rod", f"keep {card}") == Camp(water, food)


def test_the_mill_does_nothing_with_less_than_two_food():
    assert kept("mill axe rod", "keep mill", food=1) == Camp(20, 1)


def test_a_bad_card_takes_only_what_there_is():
    assert kept("stagnant rotten rod", "keep stagnant rotten", water=0, food=0) == Camp(0, 0)


def test_the_plank_is_one_seat():
    assert kept("plank axe rod", "keep plank", wood=2) == Camp(20, 20, 8)


@pytest.mark.parametrize("gear", ["axe", "rod", "flask"])
def test_gear_is_held_from_then_on(gear):
    island = play(at_choice(day("axe rod flask")), f"keep {gear}").state
    assert play(island, "keep bottle").state.camp.held == (gear,)


@pytest.mark.parametrize(
    ("chore", "camp"), [("water", (23, 20, 0)), ("fish", (20, 22, 0)), ("wood", (20, 20, 3))]
)
def test_coffee_repeats_a_chore_with_its_own_balls(chore, camp):
    assert kept("coffee axe rod", f"keep coffee:{chore}", weather=3, coffee="2 1") == Camp(*camp)


def test_cards_take_effect_in_the_order_chosen():
    assert kept("coffee axe rod", "keep rod coffee:fish", coffee="2 1").food == 23
    assert kept("coffee axe rod", "keep coffee:fish rod", coffee="2 1").food == 22


def test_a_card_must_be_kept_even_if_all_are_bad():
    with pytest.raises(IllegalMove, match="keep-count"):
        play(at_choice(day("stagnant rotten revolver")), "keep")


def test_three_cards_cannot_be_kept():
    with pytest.raises(IllegalMove, match="keep-count"):
        play(at_choice(day("axe rod flask")), "keep axe rod flask")


@pytest.mark.parametrize("move", ["keep flask", "keep axe axe", "keep revolver"])
def test_only_cards_on_offer_can_be_kept(move):
    with pytest.raises(IllegalMove, match="keep-not-offered"):
        play(at_choice(day("axe rod revolver")), move)


@pytest.mark.parametrize("move", ["keep coffee", "keep axe:wood", "keep coffee:tea", "take axe", "keep  axe"])
def test_a_move_must_be_well_written(move):
    with pytest.raises(MalformedMove):
        play(at_choice(day("axe coffee rod")), move)


def test_with_no_card_left_nothing_is_kept():
    assert view_of(first_morning(day("revolver cartridge cartridge"))).moves == ("keep",)


def test_rations_are_three_water_and_two_food():
    step = play(at_choice(day("axe rod flask"), water=3, food=2), "keep axe")
    assert (only(Ate, step.events)[0].after[:2], step.state.ending) == ((0, 0), None)


@pytest.mark.parametrize(
    ("water", "food", "short"), [(2, 9, ("water",)), (9, 1, ("food",)), (2, 1, ("water", "food"))]
)
def test_rations_that_cannot_be_paid_in_full_lose_the_game(water, food, short):
    island = play(at_choice(day("axe rod flask"), 5, water, food), "keep axe").state
    assert (island.ending.short, island.ending.at_rations, island.round) == (short, True, 5)


@pytest.mark.parametrize(("water", "food", "left"), [(2, 9, (0, 7)), (9, 1, (6, 0)), (1, 1, (0, 0))])
def test_the_basket_covers_either_shortage_or_both_and_is_spent(water, food, left):
    step = play(at_choice(day("axe rod basket"), 1, water, food), "keep basket")
    assert only(Ate, step.events)[0].after == Camp(*left)


def test_the_basket_is_not_spent_while_rations_are_paid():
    assert play(at_choice(day(), basket=True), "keep bottle").state.camp.basket


def test_spirits_take_one_of_each_in_their_six_rounds():
    steps = [play(at_choice(day(), number), "keep bottle") for number in range(1, 13)]
    visits = {event.round: change(event) for step in steps for event in only(Haunted, step.events)}
    assert visits == dict.fromkeys((2, 4, 6, 8, 10, 11), (-1, -1, 0))


def test_spirits_come_after_rations_and_cannot_end_the_game():
    step = play(at_choice(day("axe rod flask"), 2, water=3, food=2), "keep axe")
    assert (only(Haunted, step.events)[0].after[:2], step.state.ending) == ((0, 0), None)


def test_five_seats_water_and_food_after_the_last_rations_win():
    assert last_round(water=8, food=7, wood=30) == {
        "outcome": "won",
        "round": 12,
        "water": 5,
        "food": 5,
        "seats": 5,
    }


@pytest.mark.parametrize(("water", "food", "wood"), [(7, 7, 30), (8, 6, 30), (8, 7, 29)])
def test_one_short_of_any_need_loses_to_the_hurricane(water, food, wood):
    assert last_round(water=water, food=food, wood=wood)["outcome"] == "lost"


def test_the_basket_does_not_cover_the_voyage():
    assert last_round(water=7, food=9, wood=30, basket=True)["outcome"] == "lost"


def test_the_basket_can_cover_the_last_rations():
    assert last_round(water=2, food=9, wood=30, basket=True)["food"] == 7


def test_a_choice_never_changes_later_luck():
    match = dealt(5, water=36, food=36)
    views = (match.play(move).view("player") for move in match.view("player").moves)
    futures = {(view.weather, view.wreck, view.deck, view.weather_deck) for view in views}
    assert len(match.view("player").moves) > len(futures) == 1
