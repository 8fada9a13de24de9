import asyncio
import json
import re

import pytest

from bivouac_engine import GAMES, read_records
from bivouac_engine.record_file import read_record
from bivouac_web.kit.actions import Tap
from bivouac_web.saves.filing import log_key
from tests.fake_phone import FakePhone
from tests.playouts import listed_moves
from tests.shell.games import GAME, SLOT, agree, case, cut, play, play_out, start, under


@pytest.fixture
def phone():
    phone = FakePhone()
    phone.resume(cut(case("won", id="a", started=5), 1))
    return phone


def test_a_move_is_saved_before_it_is_drawn(phone):
    phone.settle()
    saved_when_drawn = []
    phone.draw = lambda html, **_: saved_when_drawn.append(len(phone.saved(GAME).moves))
    play(phone)
    assert set(saved_when_drawn) == {2}


@pytest.mark.parametrize("game", GAMES)
def test_each_title_keeps_its_own_game_and_offers_to_continue(game):
    phone = FakePhone()
    start(phone, game)
    assert phone.persistent
    record = phone.saved(game)
    phone.visit("/")
    assert [other for other in GAMES if f'href="#/{other}/play"' in phone.html] == [game]
    phone.visit(f"/{game}/play")
    phone.reload()
    assert phone.table.match.record.deal == record.deal


def test_an_illegal_move_gets_a_message_and_changes_nothing(phone):
    phone.settle()
    before = dict(phone.store.texts)
    play(phone, "keep revolver")
    assert phone.app.window.notice in phone.announced
    assert phone.store.texts == before


def test_a_tap_queued_behind_a_move_is_dropped(phone):
    async def on_move(tap):
        await phone.table.play("player", listed_moves(phone.table.match)[0])

    async def twice():
        await asyncio.gather(*(phone.app.act("move", Tap()) for _ in range(2)))

    phone.app.screen.on_move = on_move
    phone.run(twice())
    assert len(phone.saved(GAME).moves) == 2


def test_a_tap_on_a_screen_that_is_being_replaced_is_dropped(phone):
    async def tap_while_leaving():
        table_screen = phone.app.screen
        leaving = asyncio.ensure_future(phone.app.arrive())
        while phone.app.screen is table_screen:
            await asyncio.sleep(0)
        await asyncio.gather(leaving, phone.app.act("keep", Tap()))

    phone.routes.append("/")
    phone.run(tap_while_leaving())
    assert 'id="code-form"' in phone.html


def test_a_second_tab_never_overwrites_the_first(phone):
    other = FakePhone(route=f"/{GAME}/play", store=phone.store)
    first, *_, last = listed_moves(phone.table.match)
    play(phone, first)
    play(other, last)
    assert phone.saved(GAME).moves[1:] == (first,)
    assert other.table.match.record == phone.saved(GAME)
    assert "another tab" in other.text


def test_a_tab_catches_up_when_it_is_looked_at_again(phone):
    other = FakePhone(route=f"/{GAME}/play", store=phone.store)
    play(phone)
    other.set_hidden(False)
    other.settle()
    assert other.table.match.record == phone.saved(GAME)


@pytest.mark.parametrize("fault", ["full", "gone"])
def test_play_goes_on_without_storage_with_a_warning_and_an_export(phone, fault):
    setattr(phone.store, fault, True)
    play(phone)
    phone.visit("/")
    phone.visit(f"/{GAME}/play")
    play(phone)
    assert ("not saving your games" if fault == "full" else "can’t be read") in phone.text
    phone.tap("export")
    agree(phone)
    assert [len(record.moves) for record in read_records(phone.downloads[0])] == [3]
    setattr(phone.store, fault, False)
    play(phone)
    assert len(phone.saved(GAME).moves) == 4
    assert "at-risk" not in phone.html


def test_moves_held_in_memory_take_the_slot_and_another_tabs_go_to_the_logbook(phone):
    other = FakePhone(route=f"/{GAME}/play", store=phone.store)
    first, *_, last = listed_moves(phone.table.match)
    phone.store.full = True
    play(phone, first)
    phone.store.full = False
    play(other, last)
    play(phone)
    play(phone)
    assert phone.saved(GAME).moves[1] == first
    assert [json.loads(text)["moves"][1] for text in under(phone, "log/").values()] == [last]


def test_a_game_is_written_again_if_storage_was_emptied(phone):
    phone.store.texts.clear()
    play(phone)
    assert len(phone.saved(GAME).moves) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:300],
        lambda text: text.replace('"keep', '"kept'),
        lambda text: "null",
        lambda text: "",
    ],
)
def test_a_damaged_save_is_set_aside_and_the_others_are_untouched(phone, damage):
    phone.store.texts[SLOT] = damaged = damage(phone.store.texts[SLOT])
    phone.store.texts["game/spotlight"] = "another game"
    phone.reload()
    assert "This save is damaged" in phone.text
    assert list(under(phone, "damaged/").values()) == [damaged]
    assert under(phone, "game/") == {"game/spotlight": "another game"}
    phone.visit("/settings")
    phone.tap("export-damaged")
    assert phone.downloads == [damaged]


def test_a_newer_save_is_left_untouched_even_by_a_new_game(phone):
    phone.store.texts[SLOT] = phone.store.texts[SLOT].replace('"format":1', '"format":2')
    before = dict(phone.store.texts)
    phone.reload()
    assert "needs updating" in phone.text
    start(phone)
    assert "needs updating" in phone.text
    assert phone.store.texts == before


def test_a_new_game_asks_first_and_the_old_one_can_be_resumed(phone):
    old = phone.saved(GAME)
    start(phone)
    phone.tap("close-sheet")
    assert phone.saved(GAME) == old
    phone.tap("start")
    phone.tap("yes")
    assert phone.saved(GAME).deal != old.deal
    phone.visit("/logbook")
    phone.tap("choose", log_key(old))
    phone.tap("resume", log_key(old))
    assert "will not be kept" in phone.text
    phone.tap("yes")
    assert phone.saved(GAME) == old
    assert under(phone, "log/") == {}


def test_the_guided_game_is_offered_once_and_displaces_nothing(phone):
    phone.remembered.clear()
    before = phone.saved(GAME)
    phone.visit(f"/{GAME}")
    phone.tap("accept-guide")
    assert phone.table.slot.kind == "guide"
    phone.tap("leave-guide")
    assert "accept-guide" not in phone.html
    assert phone.saved(GAME) == before


def test_a_python_error_shows_a_report_and_the_way_back(phone):
    phone.crashes_expected = True
    phone.app.screen.draw = lambda: 1 / 0
    play(phone)
    assert "Something went wrong" in phone.text
    assert "ZeroDivisionError" in phone.html.partition('data-do="copy"')[2]
    phone.tap("resume")
    assert len(phone.table.match.record.moves) == 2


def test_a_finished_game_is_not_offered_to_continue():
    phone = FakePhone()
    play_out(phone, case("won"))
    phone.visit("/")
    assert "/play" not in phone.html


@pytest.mark.parametrize("game", GAMES)
def test_an_ending_that_has_not_been_seen_is_offered_until_it_has(game):
    phone = FakePhone()
    start(phone, game)
    table = phone.table
    phone.visit("/")
    while not table.match.over:
        phone.run(table.play(seat := table.match.to_play[-1], listed_moves(table.match, seat)[0]))
    phone.reload()
    phone.visit(re.search(r'href="#([^"]*/play)"', phone.html)[1])
    while "end-actions" not in phone.html:
        phone.tap(re.search(r'class="btn primary onward" data-do="([\w-]+)"', phone.html)[1])
        phone.settle()
    phone.settle()
    phone.visit("/")
    assert "/play" not in phone.html


def test_a_new_game_takes_a_table_that_this_tab_played_on_while_the_question_was_open(phone):
    old = phone.table
    start(phone)
    phone.attend(old.play("player", old.view("player").moves[0]))
    phone.tap("yes")
    assert "another tab" not in phone.text and phone.saved(GAME).moves == ()
    assert [read_record(text).moves for text in under(phone, "log/").values()] == [old.match.record.moves]
