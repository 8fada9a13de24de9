"""Every mode, with every connection that it allows, stays the same game wherever it goes."""

from dataclasses import fields, replace

import pytest

from bivouac_engine import GAMES
from bivouac_engine.voyages import voyages_of
from bivouac_web.modes.guide import Guide
from bivouac_web.saves.connections import ByCode, ByMessage, Guest, Host, OnePhone
from bivouac_web.saves.notes import Scope
from bivouac_web.saves.stored_notes import scopes, travelling
from bivouac_web.screens.mode import Ordinary
from bivouac_web.services import mode_of, modes_of, title_of
from tests.link.test_by_message import begun, pasted, sent
from tests.link.wifi import code_on
from tests.shell.games import agree, bring, exported


def tapping(route, *tap):
    def start(phone):
        phone.visit(route)
        phone.settle()
        if tap:
            phone.tap(*tap)
        agree(phone)

    return start


def voyage(game):
    name = voyages_of(game)[0].name
    return tapping(f"/voyages/{game}/{name}", "set-out", name)


WAYS_IN = {
    "Ordinary": tapping("/landmarks", "start"),
    "Daily": tapping("/spotlight/daily", "start"),
    "Guide": tapping("/galerapagos/guide"),
    "Voyage": voyage("spotlight"),
    "Puzzle": tapping("/galerapagos/puzzle"),
    "Hunt": tapping("/spotlight/hunt", "hunt", "forest"),
    "NightWatch": tapping("/spotlight/watch", "start"),
}
MODES = {mode.__name__: mode for game in GAMES for mode in (Ordinary, Guide, *modes_of(game))}


def begin(wifi, name):
    if name == "Hunt":
        wifi.any_board_will_do.close()
    WAYS_IN[name](phone := wifi.phone())
    return phone


def truth(phone):
    """What is true of the game at a phone's table."""
    record = phone.table.match.record
    return mode_of(record), travelling(record, title_of(record.game).notes)


def with_a_seat_away(phone):
    table = phone.table
    seat = next(seat for seat in table.seating.people if table.adapter.may_leave(seat))
    phone.attend(table.reseat(table.seating._replace(away=(seat,))))
    return seat


def moved(wifi, phone):
    phone.attend(phone.app.screen.seats.on_move_table(None))
    other = wifi.phone()
    other.visit(code_on(phone).partition("#")[2])
    other.tap("start")
    return other


def on_one_phone(wifi, phone):
    before = truth(phone)
    phone.reload()
    assert truth(phone) == before
    if not phone.app.screen.mode.guided:
        other, copy = moved(wifi, phone), bring(wifi.phone(), content=exported(phone))
        copy.visit(other.route)
        assert truth(other) == truth(copy) == before and other.table.connection == OnePhone()


def as_host(wifi, phone):
    seat = with_a_seat_away(phone)
    other = moved(wifi, phone)
    assert truth(other) == truth(phone) and other.table.connection == Host((seat,))


def as_guest(wifi, phone):
    seat, route, guest = with_a_seat_away(phone), phone.route, wifi.phone()
    wifi.pair(phone, guest, route.split("/")[1], seat, "/".join(route.split("/")[3:]))
    assert truth(guest) == truth(phone) and guest.table.connection == Guest((seat,), seat)
    guest.attend(guest.app.screen.seats.on_take_table(None))
    assert guest.route == route and truth(guest)[0] == mode_of(phone.table.match.record)


def by_code(wifi, phone):
    with_a_seat_away(phone)
    table, guest = phone.table, wifi.phone()
    guest.visit(
        f"/code/{replace(table.code, companion=True)}/{phone.app.screen.sitting.phones.introduction()}"
    )
    assert truth(guest)[0] == truth(phone)[0] and guest.table.match.record.deal == table.match.record.deal
    assert guest.table.connection == ByCode(table_id=table.notes.id, table_started=table.notes.started)


def by_message(wifi, phone):
    friend = pasted(wifi.phone(), sent(begun("party", phone)))
    assert truth(friend) == truth(phone) and friend.table.connection == ByMessage(("party",), sent=0)


CHECKS = {OnePhone: on_one_phone, Host: as_host, Guest: as_guest, ByCode: by_code, ByMessage: by_message}


@pytest.mark.parametrize(
    ("name", "connection"), [(name, each) for name, mode in MODES.items() for each in mode.connections]
)
def test_a_game_keeps_its_mode_players_marks_and_moves(wifi, name, connection):
    phone = begin(wifi, name)
    assert type(phone.app.screen.mode) is MODES[name]
    phone.attend(phone.table.note(again=True, answer_seen=True, swapped=True, hints=2, by=["Zoé"]))
    CHECKS[connection](wifi, phone)


@pytest.mark.parametrize("game", GAMES)
def test_every_note_says_what_it_is_true_of(game):
    kind = title_of(game).notes
    assert {each.name for each in fields(kind)} - {"mode"} <= scopes(kind).keys()
    assert {scopes(kind)[name] for name in ("away", "live", "sent", "pending", "unseen")} == {Scope.PHONE}


@pytest.mark.parametrize("name", WAYS_IN)
def test_no_action_of_a_playing_screen_is_taken_by_two_of_its_parts(wifi, name):
    phone = begin(wifi, name)
    actions = [action for part in phone.app.screen.parts for action in dir(part) if action.startswith("on_")]
    assert len(actions) == len(set(actions)) > 10
