"""A linked phone belongs to a player, and stays with the table from one game to the next."""

from dataclasses import replace

import pytest

from bivouac_engine import DealCode, deal
from tests.landmarks.islands import way_to_win
from tests.landmarks.phones import shows_the_map
from tests.link.test_live import count, moves, night, press
from tests.link.wifi import link_state
from tests.shell.games import agree, bring, exported, keys, logbook, play, words
from tests.spotlight.family import dealt


def to_the_end(wifi, table, *guests):
    while table.at != "ending":
        press(wifi, table)
        if table.at == "search":
            for phone in (table, *guests):
                count(wifi, phone, 15)


def spotlight_for(wifi, table, *names):
    table.visit("/spotlight")
    table.tap("players", len(names))
    table.tap("phones", "own")
    for seat, name in enumerate(names):
        table.tap("name", seat, value=name)
    table.tap("start")
    agree(table)
    wifi.beat(4)


def test_a_player_who_sits_out_keeps_their_phone_for_the_game_after(wifi):
    table, bo, cy = night(wifi)
    spotlight_for(wifi, table, "Ana", "cy")
    assert "cy, count them all" in cy.text and "No seat in this game" in bo.text
    assert "Every phone is linked" in table.text and "open this code" not in table.text
    assert "own/spotlight" not in bo.store.texts
    spotlight_for(wifi, table, "Ana", "Cy", "Bo")
    assert [phone.table.seating.here for phone in (cy, bo)] == [("1",), ("2",)]


def test_a_guest_at_home_is_brought_to_the_next_game_and_one_at_its_own_game_is_told(wifi):
    table, bo, cy = night(wifi, level="very-hard")
    to_the_end(wifi, table, bo, cy)
    bo.visit("/")
    cy.visit("/galerapagos/guide")
    table.tap("more-ways")
    table.tap("same-deal")
    wifi.beat(4)
    assert bo.route == "/spotlight/seat" and moves(bo) == ()
    assert cy.route == "/galerapagos/guide" and "The table has started a game" in cy.text


def test_the_link_lasts_from_one_title_to_the_other_and_back(wifi):
    table, bo, cy = night(wifi)
    table.visit("/landmarks")
    table.tap("name", 0, value="Cy")
    table.tap("second-phone", "on")
    table.tap("start")
    wifi.beat(4)
    assert (cy.route, cy.table.seating.here, bo.route) == ("/landmarks/seat", ("scout",), "/linked")
    table.visit("/spotlight/play")
    wifi.beat(4)
    assert [phone.table.seating.here for phone in (bo, cy)] == [("1",), ("2",)] and link_state(table) is None


@pytest.mark.parametrize("names", [["Ana", "Bo"], []])
def test_a_rematch_takes_the_map_from_the_old_scouts_phone_until_that_phone_is_given_to_the_new(wifi, names):
    table = wifi.phone(
        replace(deal(DealCode.new("landmarks", {}, 3)), notes={"away": ["scout"], "names": names})
    )
    wifi.pair(table, ana := wifi.phone(), "landmarks", "scout")
    for letter, hex in zip("abcdefghijklmnopqrstuvwxyz", way_to_win(table.table.match.state), strict=False):
        play(table, f"clue zq{letter}")
        play(table, f"place {hex}")
    wifi.flush()
    table.tap("rematch")
    wifi.beat(4)
    assert ana.route == "/linked" and not shows_the_map(ana) and "code-card" in table.html
    assert all(name in table.text for name in names[1:])
    table.visit("/landmarks/link")
    table.tap("give", 0)
    wifi.beat(4)
    assert ana.table.seating.here == ("scout",) and 'id="all-linked"' in table.html


def test_the_second_guest_to_scan_one_offer_can_scan_again(wifi):
    table = wifi.phone(dealt(notes={"away": [1, 2], "names": ["Ana", "Bo", "Cy"]}, players=3))
    bo, cy = wifi.phone(), wifi.phone()
    wifi.invite(table, "spotlight", 1)
    for scanner, shown in ((bo, table), (cy, table), (table, bo)):
        wifi.scan(scanner, shown)
    wifi.flush()
    assert 'href="#/scan"' in cy.html
    wifi.scan(cy, table)
    wifi.scan(table, cy)
    wifi.flush()
    assert [phone.table.seating.here for phone in (bo, cy)] == [("1",), ("2",)]


def test_taking_over_tells_everyone(wifi):
    table, bo, cy = night(wifi)
    bo.tap("guest-menu")
    bo.tap("take-table")
    wifi.flush()
    assert "Bo has taken the table over" in table.text and link_state(table) == "handed"
    assert link_state(cy) == "moved" and "Scan again" in cy.text and "own/spotlight" not in bo.store.texts


def test_a_guest_cannot_take_back_anothers_move(wifi):
    table, bo, cy = night(wifi)
    press(wifi, table)
    count(wifi, cy, 4)
    bo.attend(bo.table.take_back("1"))
    wifi.flush()
    assert moves(table) == ("dial 2 4",) and "that move was not played" in bo.text


def test_a_guests_game_is_in_its_own_logbook_and_a_merged_export_counts_it_once(wifi):
    table, bo = night(wifi, 2, level="very-hard")
    bo.clock += 3000
    to_the_end(wifi, table, bo)
    assert "Bo 1 game" in words(logbook(bo)) and keys(bo) == (logbook(table) and keys(table))
    assert "0 games added" in bring(table, content=exported(bo)).text
    assert "Wins 0 out of 1" in words(logbook(table)) and len(keys(table)) == 1


def test_a_phone_that_is_let_go_keeps_no_wire_open_on_the_table(wifi):
    table, _ = night(wifi, 2)
    table.attend(table.table.unlink("1"))
    assert [wire.name for wire in wifi.wires.values() if wire.phone is table and not wire.dead] == []
