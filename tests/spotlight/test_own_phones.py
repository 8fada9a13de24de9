import json
import re

import pytest

from bivouac_web.spotlight.boards import FULL_LAMP, WEAK_LAMP
from tests.spotlight.family import Family, dealt

KEY = "own/spotlight"


def table_for(**setup):
    return Family(dealt(notes={"away": [0, 1], "stage": "lobby"}, **setup))


def link_on(table):
    return re.search(r'data-link="[^#]*#([^"]+)"', table.html)[1]


def joined(table, seat):
    guest = Family()
    guest.visit(link_on(table))
    guest.tap("seat", seat)
    guest.settle()
    return guest


def lamps_called(table):
    return re.findall(r'data-lamp="(\w+)"', table.html)


def next_card(guest):
    while guest.at in ("dials", "turned", "solution"):
        guest.onward()


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_a_players_phone_has_the_lamp_that_the_rules_give_in_every_round(mode):
    table = table_for(mode=mode, seed=2)
    guest, radii = joined(table, 1), []
    table.onward()
    while table.at != "ending":
        night, solution = table.match.state, table.solution()
        assert (guest.at == "lamps") == (mode == "versus" and night.round > 0)
        if guest.at == "lamps":
            guest.tap("lamp", lamps_called(table)[1])
        assert f"art/cast/{night.cards[night.round].target}.svg" in guest.html
        radii.append(guest.search(solution))
        assert radii[-1] == (WEAK_LAMP if 1 in night.weak_lamps else FULL_LAMP)
        table.onward()
        table.tap("enter", solution)
        table.tap("enter", solution - (night.round == 2))
        table.onward()
        table.watch()
        next_card(guest)
    assert (guest.at, len(radii), set(radii)) == ("done", 5, {FULL_LAMP, WEAK_LAMP})


def test_a_players_phone_shows_its_own_seats_board_and_solution():
    table = table_for(covered="square")
    guest = joined(table, 1)
    guest.search(15)
    assert "15" not in guest.text
    guest.onward()
    assert "15" in guest.text
    guest.onward()
    assert 'picture="{theme}-{seed}"'.format(**table.match.record.deal["boards"][1]) in guest.html
    assert guest.html.count('class="circled"') == table.solution()


def test_a_players_progress_survives_a_reload_at_every_stage():
    guest = joined(table_for(), 0)
    guest.onward()
    guest.wait(12)
    guest.come_back()
    assert "48 seconds" in guest.text
    guest.search(4)
    for _ in range(4):
        before = guest.html
        guest.come_back()
        assert guest.html == before
        guest.onward()
    guest.visit("/")
    guest.visit(re.search(r'href="#(/spotlight/seat)"', guest.html)[1])
    assert "Card 2 of 5" in guest.text


def test_a_latecomer_joins_at_the_tables_card_and_sitting_again_gives_no_time_back():
    guest = joined(table_for(), 0)
    guest.tap("change-seat")
    guest.tap("round", 3)
    guest.tap("seat", 1)
    guest.settle()
    guest.onward()
    guest.wait(30)
    guest.tap("put-down")
    guest.tap("change-seat")
    guest.tap("seat", 1)
    assert "Card 4 of 5" in guest.text and "30 seconds" in guest.text


@pytest.mark.parametrize(
    "damage", [('"seat":0', '"seat":9'), ('"seat":0', '"seat":"0"'), ("{", "["), ("code", "x")]
)
def test_damaged_progress_asks_for_a_seat_again(damage):
    guest = joined(table := table_for(), 0)
    guest.store.texts[KEY] = guest.store.texts[KEY].replace(*damage)
    guest.come_back()
    guest.visit(link_on(table))
    assert guest.at == "seats"


def test_phones_stay_awake_while_they_wait_for_each_other():
    table = table_for()
    guest = joined(table, 0)
    guest.search(3)
    assert table.awake and guest.awake
    table.visit("/")
    assert not table.awake


def test_a_mistyped_code_says_so():
    code = re.search(r"#/code/([\w-]+)", table_for().html)[1]
    guest = Family(route=f"/code/{code[:-1]}{'2' if code[-1] != '2' else '3'}")
    assert 'aria-invalid="true"' in guest.html and "pawn" not in guest.html


def test_someone_with_no_phone_searches_on_the_tables_before_any_number_is_entered():
    table = table_for()
    table.tap("where", 1)
    table.onward()
    table.onward()
    table.search(4)
    assert (table.at, table.saved("spotlight").moves) == ("entry", ("dial 1 4",))


def test_a_players_phone_of_the_first_release_comes_back_where_it_was():
    code = re.search(r"#/code/([\w-]+)", table_for().html)[1]
    kept = {"code": code, "seat": 1, "round": 2, "stage": "turned", "weak": None, "number": 14, "sand": None}
    guest = Family()
    guest.store.texts["companion/spotlight"] = json.dumps(kept)
    guest.reload()
    guest.visit(re.search(r'href="#(/spotlight/seat)"', guest.html)[1])
    assert guest.at == "turned" and "Card 3 of 5" in guest.text and "14" in guest.text


def test_four_players_need_four_phones():
    table = Family(route="/spotlight")
    table.tap("players", 4)
    table.tap("phones", "own")
    table.tap("start")
    assert table.table.seating.here == ("0",)


def test_all_the_numbers_go_in_on_one_screen_where_any_can_be_corrected():
    table = Family(dealt(notes={"away": [0, 1, 2]}, players=3))
    table.onward()
    for number in (4, 9):
        table.tap("enter", number)
    assert 'id="onward-entered" disabled' in table.html
    table.come_back()
    table.tap("enter", 6)
    table.tap("entry-of", 1)
    table.tap("enter", 5)
    assert table.match.record.moves == ()
    table.onward()
    assert table.match.record.moves == ("dial 0 4", "dial 1 5", "dial 2 6")


def test_a_seat_moves_between_phones_in_the_middle_of_a_round():
    table = Family(dealt(players=3))
    table.search(4)
    table.onward()
    table.wait(15)
    table.tap("put-down")
    table.tap("invite")
    table.tap("where", 1)
    table.settle()
    assert "#/code/" in table.html and "Green, your turn" in table.text and "One minute" in table.text
    table.tap("where", 1)
    assert "Blue, your turn" in table.text and "45 seconds" in table.text


def test_a_players_phone_shows_the_names():
    guest = Family(
        route=link_on(Family(dealt(notes={"away": [1], "lobby": True, "names": ["Zoé", "<i>Max"]})))
    )
    assert "Zoé" in guest.text and "<i>Max" in guest.text and "<i>Max" not in guest.html


def test_a_player_corrects_their_dial_and_their_lamp():
    guest = joined(table_for(mode="versus"), 1)
    guest.search(15)
    guest.onward()
    guest.tap("unlock")
    guest.dial(5)
    guest.onward()
    assert (guest.at, guest.table.notes.number) == ("turned", 5)
    next_card(guest)
    guest.tap("lamp", "full")
    guest.tap("change-lamp")
    guest.tap("lamp", "weak")
    assert guest.search(1) == WEAK_LAMP


def test_the_same_deal_starts_a_players_phone_afresh_and_the_same_game_does_not():
    first, again = (Family(dealt(notes={"away": [1], "lobby": True, "id": id})) for id in ("one", "two"))
    guest = joined(first, 1)
    guest.search(4)
    guest.visit(link_on(first))
    assert guest.at == "dials"
    guest.visit(link_on(again))
    assert guest.at == "seats"


def test_a_code_typed_again_asks_which_game_it_is():
    table = table_for()
    guest, typed = joined(table, 1), link_on(table).rpartition("/")[0]
    guest.search(4)
    guest.visit(typed)
    assert 'data-do="same"' in guest.html
    guest.reload()
    guest.tap("afresh")
    assert guest.at == "hand-over" and "Card 1 of 5" in guest.text
