"""A read that fails is never taken for an empty shelf."""

from dataclasses import replace

import pytest

from bivouac_engine import read_records
from tests.fake_phone import FakePhone
from tests.shell.games import (
    GAME,
    agree,
    bring,
    cut,
    exported,
    finish,
    games_on,
    logbook,
    play,
    start,
    winnable,
)

PAST = [
    replace(winnable(n), notes={"id": f"g{n}", "started": n, "finished": n, "names": ["Zoé"]})
    for n in range(1, 6)
]
PLAYING = replace(cut(winnable(9), 2), notes={"id": "now", "started": 9})


@pytest.fixture
def phone():
    return bring(FakePhone(), PLAYING, *PAST)


def evening(phone):
    for route in ("/logbook", "/", "/settings", f"/{GAME}/daily", f"/{GAME}", f"/{GAME}/play"):
        phone.visit(route)
        yield phone.text
    if 'id="unreadable"' in phone.html:
        phone.reload()
    for _ in range(2):
        play(phone)
        yield phone.text


def test_any_one_read_that_fails_costs_nothing_and_blames_no_other_tab():
    sound = bring(FakePhone(), PLAYING, *PAST)
    sound.store.answers_left = 1000
    list(evening(sound))
    reads = 1000 - sound.store.answers_left
    assert reads > 12
    for failing in range(1, reads + 1):
        phone = bring(FakePhone(), PLAYING, *PAST)
        phone.store.answers_left = failing
        assert not any("another tab" in text or "Nothing here yet" in text for text in evening(phone))
        phone.reload()
        assert (games_on(phone), logbook(phone)) == (games_on(sound), logbook(sound)), failing


def test_the_logbook_says_what_is_missing_and_that_a_reload_may_bring_it_back(phone):
    before, stored = logbook(phone), dict(phone.store.texts)
    phone.store.gone = True
    assert "the logbook and the games in progress are missing" in logbook(phone)
    assert "Reloading may bring them back" in phone.text
    phone.store.gone = False
    phone.reload()
    assert (phone.text, phone.store.texts) == (before, stored)


def test_home_still_offers_the_games_that_it_knew_of(phone):
    phone.visit("/")
    phone.store.gone = True
    phone.reload()
    assert f"#/{GAME}/play" in phone.html and "can’t be read" in phone.text


def test_an_export_that_would_miss_games_says_so_first(phone):
    phone.visit(f"/{GAME}/play")
    phone.store.gone = True
    play(phone)
    phone.tap("export")
    assert "would hold only the game" in phone.text and phone.downloads == []
    phone.tap("yes")
    assert [len(record.moves) for record in read_records(phone.downloads[0])] == [3]


@pytest.mark.parametrize("reloads_in_vain", [0, 2])
def test_unsaved_moves_outlast_the_reload_that_brings_the_store_back(phone, reloads_in_vain):
    phone.visit(f"/{GAME}/play")
    phone.store.gone = True
    play(phone)
    for _ in range(reloads_in_vain):
        phone.reload()
    finish(phone)
    played = phone.table.match.record.moves
    phone.store.gone = False
    phone.reload()
    assert phone.saved(GAME).moves == played and "at-risk" not in phone.html
    assert len(list(read_records(exported(phone)))) == 6
    assert phone.remembered["unsaved"] is None


def test_a_reload_is_not_advised_if_it_would_cost_the_moves(phone):
    phone.visit(f"/{GAME}/play")
    phone.store.gone = phone.forgetful = True
    play(phone)
    phone.visit("/")
    assert "Export them" in phone.text and 'data-do="reload"' not in phone.html


def test_a_game_begun_in_the_dark_sets_aside_the_one_that_it_could_not_see(phone):
    phone.store.gone = True
    phone.reload()
    start(phone)
    agree(phone)
    play(phone)
    phone.store.gone = False
    play(phone)
    assert "another tab" not in phone.text and len(phone.saved(GAME).moves) == 2
    assert (GAME, "now", PLAYING.moves) in games_on(phone)


def test_two_tabs_that_both_failed_to_save_both_keep_their_moves(phone):
    phone.visit(f"/{GAME}/play")
    other = FakePhone(route=f"/{GAME}/play", store=phone.store)
    other.remembered = phone.remembered
    other.reload()
    first, *_, last = phone.table.view("player").moves
    phone.store.gone = True
    play(phone, first)
    play(other, last)
    phone.store.gone = False
    phone.reload()
    assert {moves[2] for _, name, moves in games_on(phone) if name == "now"} == {first, last}
