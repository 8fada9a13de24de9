"""What the last release stored on a phone opens whole."""

import re

import pytest

from bivouac_engine import read_records
from tests.hunt.child import Child
from tests.shell.games import agree, exported, keys, logbook, play, words
from tests.shell.released import DAILY, STORED, UNDER_WAY, as_released, games_in


@pytest.fixture
def phone():
    updated = Child()
    updated.store.texts, updated.remembered = dict(STORED["indexedDB"]), dict(STORED["localStorage"])
    updated.clock = as_released("own/spotlight").notes["started"] + 60_000
    updated.reload()
    updated.settle()
    return updated


@pytest.mark.parametrize("route", UNDER_WAY)
def test_a_game_under_way_opens_where_it_was_left(phone, route):
    phone.visit(route)
    phone.settle()
    was, record = as_released(UNDER_WAY[route]), phone.table.match.record
    assert (phone.route, record.deal, record.moves) == (route, was.deal, was.moves)


@pytest.mark.parametrize("route", [route for route, key in UNDER_WAY.items() if key.startswith("game/gal")])
def test_a_game_under_way_goes_on_in_its_own_slot(phone, route):
    phone.visit(route)
    play(phone)
    phone.reload()
    assert phone.table.match.record.moves[:-1] == as_released(UNDER_WAY[route]).moves


def test_the_daily_that_was_set_aside_is_continued_with_the_computer_as_its_scout(phone):
    phone.visit("/landmarks/daily")
    phone.tap("continue")
    agree(phone)
    phone.settle()
    assert phone.saved("landmarks").moves == as_released(DAILY).moves
    assert 'data-stage="placing"' in phone.html
    assert games_in(phone.store.texts) == games_in(STORED["indexedDB"])


def test_a_game_by_message_still_waits_for_the_other_phone(phone):
    assert re.search(r'/play/00000039" data-state="theirs"', phone.html)


def test_a_players_own_phone_keeps_its_seat_and_its_count(phone):
    phone.visit("/spotlight/seat")
    phone.settle()
    phone.onward()
    assert "7" in phone.text.split()


def test_every_past_game_is_in_the_logbook_and_in_an_export(phone):
    logbook(phone)
    assert sorted(keys(phone)) == sorted(key[4:] for key in STORED["indexedDB"] if key.startswith("log/"))
    moved = {record.notes["id"]: record.moves for record in read_records(exported(phone))}
    assert moved == games_in(STORED["indexedDB"])


def test_the_logbook_counts_the_stickers_of_an_unfinished_hunt_before_the_album_is_ever_opened(phone):
    assert "7 stickers" in words(logbook(phone))


def test_stars_stickers_rank_and_streak_are_kept(phone):
    assert phone.stickers == {"duck", "fox", "hedgehog", "honeybee", "mouse", "owl", "snail"}
    phone.visit("/voyages/galerapagos")
    assert re.findall(r'data-stars="(\d)"', phone.html)[:2] == ["3", "0"]
    phone.visit("/galerapagos/puzzle")
    assert "Sailor" in phone.text
    phone.visit("/today")
    assert "3 current streak" in words(phone.text)
