import json
import re
from dataclasses import replace

import pytest

from bivouac_engine import DealCode, deal
from bivouac_web.link import pairing
from bivouac_web.link.messages import LONGEST_MESSAGE
from bivouac_web.spotlight.boards import FULL_LAMP, WEAK_LAMP
from tests.landmarks.islands import way_to_win
from tests.landmarks.phones import place, shows_the_map, stage
from tests.link.wifi import code_on, link_state
from tests.spotlight.family import dealt


def night(wifi, players=3, linked=None, eyes=(), **setup):
    notes = {
        "eyes": list(eyes),
        "away": list(range(1, players)),
        "names": ["Ana", "Bo", "Cy", "Di"][:players],
    }
    table = wifi.phone(dealt(notes=notes, players=players, **setup))
    guests = [wifi.phone() for _ in range(players - 1 if linked is None else linked)]
    for seat, guest in enumerate(guests, 1):
        wifi.pair(table, guest, "spotlight", seat)
    wifi.beat(6)
    return table, *guests


def press(wifi, phone):
    """The big button."""
    wifi.breathe()
    phone.run(phone.app.act("skip", None))
    button = re.search(r'<button[^>]*class="btn primary onward"[^>]*>', phone.html)[0]
    assert " disabled" not in button
    phone.tap(re.search(r'data-do="([\w-]+)"', button)[1])
    wifi.flush()


def count(wifi, phone, number, *, heard=True):
    phone.tap("to-dial")
    phone.tap("number", number)
    phone.tap("dial")
    wifi.flush() if heard else wifi.breathe()


def moves(phone):
    return phone.table.match.record.moves


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_a_whole_night_is_followed_on_every_phone(wifi, mode):
    phones = table, *guests = night(wifi, mode=mode, seed=2)
    radii = set()
    while table.at != "ending":
        assert table.at == "call" and all("will give the start" in guest.text for guest in guests)
        press(wifi, table)
        assert [phone.seconds_on_the_timer for phone in phones] == [60] * 3
        weak = table.match.state.weak_lamps
        assert [phone.lamp_radius for phone in phones] == [
            WEAK_LAMP if seat in weak else FULL_LAMP for seat in range(3)
        ]
        radii |= {phone.lamp_radius for phone in phones}
        solution = table.solution()
        for seat in (2, 0, 1):
            count(wifi, phones[seat], solution - (seat == 1))
        assert table.at == "dials"
        while table.at not in ("call", "ending"):
            assert [guest.at for guest in guests] == [table.at] * 2
            assert table.at != "race" or all(guest.app.screen.playback.now for guest in guests)
            assert not any("onward" in guest.html for guest in guests)
            press(wifi, table)
    assert radii == {FULL_LAMP, WEAK_LAMP}
    assert all(guest.at == "ending" and moves(guest) == moves(table) for guest in guests)
    assert {cue for guest in guests for cue in guest.cues} >= {"flip", "great", "won"}


def test_linked_players_have_their_own_difficulty_and_keep_it_if_the_link_goes(wifi):
    phones = table, bo, cy = night(wifi, eyes=["printed", "little", "owl"])
    press(wifi, table)
    assert [phone.seconds_on_the_timer for phone in phones] == [60, 90, 60]
    assert bo.lamp_radius > cy.lamp_radius and cy.picture.endswith("-owl")
    searched = cy.picture
    for phone in phones:
        count(wifi, phone, 1)
    press(wifi, table)
    table.tap("board", 2)
    for phone in (table, cy):
        while "<night-board" not in phone.html:
            wifi.breathe()
        assert (phone.at, phone.picture) == ("solution", searched)
    cy.run(cy.table.unlink("2"))
    cy.come_back()
    assert cy.picture == searched


def test_a_dial_stays_secret_and_disturbs_no_one_until_they_turn_over(wifi):
    table, bo, cy = night(wifi)
    press(wifi, table)
    cy.tap("to-dial")
    cy.tap("number", 14)
    count(wifi, bo, 13)
    assert table.at == "search" and 'value="14" checked' in cy.html
    count(wifi, table, 2)
    assert "Cy is still counting" in table.text and "Cy is still counting" in bo.text
    cy.tap("dial")
    wifi.flush()
    assert not any("13" in phone.text for phone in (table, bo, cy))
    press(wifi, table)
    assert all("13" in phone.text and "14" in phone.text for phone in (table, bo, cy))


def test_a_guest_can_change_its_dial_while_it_is_the_last(wifi):
    table, bo, _ = night(wifi)
    press(wifi, table)
    bo.wait(20)
    count(wifi, bo, 13)
    bo.tap("undo")
    bo.tap("yes")
    wifi.flush()
    assert moves(table) == () and "40 seconds" in bo.text and table.at == "search"


def test_linked_and_unlinked_players_share_a_table(wifi):
    table, bo = night(wifi, linked=1)
    press(wifi, table)
    count(wifi, table, 3)
    assert table.at == "waiting"
    count(wifi, bo, 4)
    table.tap("enter", 5)
    press(wifi, table)
    assert moves(bo) == ("dial 0 3", "dial 1 4", "dial 2 5") and bo.at == table.at == "dials"


def test_wires_that_all_come_back_do_not_multiply_what_is_said(wifi):
    table, bo = night(wifi, 2)
    press(wifi, table)
    wifi.beat(10, heard=False)
    wifi.beat(8)
    assert sum(wire.other is not None and not wire.dead for wire in wifi.wires.values()) > 2
    count(wifi, bo, 4, heard=False)
    assert len(wifi.in_the_air) == 1
    wifi.flush()
    assert moves(table) == moves(bo) == ("dial 1 4",)


def test_a_drop_is_announced_and_mended_by_the_spare_twice_over(wifi):
    table, bo = night(wifi, 2)
    press(wifi, table)
    for lost in (bo, table):
        wifi.cut(lost)
        if lost is bo:
            count(wifi, bo, 4)
        wifi.beat(4)
        wifi.beat(2, heard=False)
        assert link_state(table) == link_state(bo) == "reconnecting"
        wifi.beat(8)
        assert link_state(table) is link_state(bo) is None
    assert moves(table) == moves(bo) == ("dial 1 4",)


def test_with_no_spare_both_phones_offer_to_scan_again_and_the_move_is_not_lost(wifi):
    table, bo = night(wifi, 2)
    press(wifi, table)
    wifi.cut(bo, spares_too=True)
    count(wifi, bo, 4)
    wifi.beat(40)
    assert all(link_state(phone) == "lost" and "Scan again" in phone.text for phone in (table, bo))
    wifi.restart(bo)
    wifi.pair(table, bo, "spotlight", 1)
    assert moves(table) == ("dial 1 4",) and link_state(table) is link_state(bo) is None


def test_carrying_on_by_code_keeps_the_round_the_dial_and_the_lamp(wifi):
    table, bo = night(wifi, 2, mode="versus")
    press(wifi, table)
    count(wifi, bo, table.solution())
    count(wifi, table, 0)
    while table.at != "call":
        press(wifi, table)
    press(wifi, table)
    wifi.restart(table)
    count(wifi, bo, 9)
    wifi.beat(10)
    for phone in (table, bo):
        phone.tap("by-code")
    assert bo.at == "dials" and "Card 2 of 5" in bo.text and link_state(bo) is link_state(table) is None
    bo.tap("unlock")
    assert 'value="9" checked' in bo.html and bo.table.notes.weak
    wifi.breathe()
    press(wifi, table)
    count(wifi, table, 1)
    assert table.at == "entry"


def test_a_guest_takes_over_from_a_table_that_has_died(wifi):
    table, bo, _ = night(wifi)
    press(wifi, table)
    count(wifi, table, 3)
    wifi.cut(table, spares_too=True)
    bo.tap("to-dial")
    bo.tap("guest-menu")
    bo.tap("take-table")
    assert bo.route == "/spotlight/play" and moves(bo) == ("dial 0 3",) and bo.table.seating.away == ("2",)


def test_the_link_lasts_into_the_next_game(wifi):
    table, bo = night(wifi, 2, level="very-hard")
    while table.at != "ending":
        press(wifi, table)
        if table.at == "search":
            for phone in (table, bo):
                count(wifi, phone, 15)
    table.tap("more-ways")
    table.tap("same-deal")
    wifi.flush()
    assert "Every phone is linked" in table.text
    assert bo.at == "hand-over" and moves(bo) == () and bo.table.notes.id == table.table.notes.id


def test_scouts_of_two_teams_play_from_their_own_phones(wifi):
    record = deal(DealCode.new("landmarks", {"mode": "versus"}, 3))
    table = wifi.phone(replace(record, notes={"away": ["green-scout", "blue-scout"]}))
    scouts = {seat: wifi.phone() for seat in table.table.seating.away}
    for seat, phone in scouts.items():
        wifi.pair(table, phone, "landmarks", seat)
        assert not shows_the_map(phone)
        phone.tap("take")
    for number, hex in enumerate(way_to_win(table.table.match.state)):
        if table.table.match.over:
            break
        assert stage(table) == "waiting" and not shows_the_map(table)
        scouts[table.table.match.state.to_play].tap("clue", clue=f"word{number}")
        wifi.flush()
        assert all(f"word{number}" in phone.text and shows_the_map(phone) for phone in scouts.values())
        place(table, hex)
        wifi.flush()
    assert all(stage(phone) == "over" and moves(phone) == moves(table) for phone in (table, *scouts.values()))


def test_a_scout_who_carries_on_by_code_finds_the_island_ticked_off(wifi):
    table = wifi.phone(replace(deal(DealCode.new("landmarks", {}, 3)), notes={"away": ["scout"]}))
    wifi.pair(table, scout := wifi.phone(), "landmarks", "scout")
    scout.tap("take")
    scout.tap("clue", clue="sleigh")
    wifi.flush()
    place(table, hex := way_to_win(table.table.match.state)[0])
    wifi.flush()
    wifi.restart(scout)
    scout.tap("by-code")
    assert scout.table.notes.ticked == {str(hex): "sleigh"}
    wifi.beat(10)
    table.tap("by-code")
    assert stage(table) == "dictating"


def spoken(wifi, guest):
    """What a guest last said, as JSON, and the means to say something else."""
    wifi.beat(heard=False)
    wire, text = next((wire, text) for wire, text in wifi.in_the_air if wire.other.phone is guest)
    wifi.flush()

    def say(text):
        wire.inbox.put_nowait(text)
        wifi.flush()

    return json.loads(text), say


@pytest.mark.parametrize(
    "change",
    [
        {"move": "dial 2 3"},
        {"move": "dial 2 3", "seat": "2"},
        {"move": "dial 1 99"},
        {"move": "dial 1 3", "revision": 0},
        {"move": "dial 1 3", "moves": "other"},
        {"move": "dial 1 3", "padding": "x" * LONGEST_MESSAGE},
        {"move": ["dial 1 3"]},
        {"move": ""},
        {"move": "dial 1 3", "protocol": None},
    ],
    ids=lambda change: str(change)[:50],
)
def test_a_wrong_message_is_refused_and_the_right_one_is_still_heard(wifi, change):
    table, bo, _ = night(wifi)
    standing, say = spoken(wifi, bo)
    say(json.dumps(standing | change))
    assert moves(table) == ()
    for _ in range(2):
        say(json.dumps(standing | {"move": "dial 1 3"}))
    assert moves(table) == moves(bo) == ("dial 1 3",)


def test_a_phone_of_an_incompatible_release_is_named_and_ignored(wifi):
    table, bo = night(wifi, 2)
    standing, say = spoken(wifi, bo)
    say(json.dumps(standing | {"move": "dial 1 3", "protocol": "1"}))
    assert moves(table) == () and link_state(table) == "mismatched" and "Bo" in table.text


def test_a_stalled_pairing_names_the_likely_cause_and_offers_the_code(wifi, monkeypatch):
    assert pairing.STALL_SECONDS < 15
    monkeypatch.setattr(pairing, "STALL_SECONDS", 0)
    table, bo = *night(wifi, 2, linked=0), wifi.phone()
    wifi.isolates = True
    wifi.invite(table, "spotlight", 1)
    wifi.scan(bo, table)
    wifi.scan(table, bo)
    assert all(
        "not on the same Wi-Fi" in phone.text and "by code instead" in phone.text for phone in (table, bo)
    )
    table.tap("by-code")
    assert table.at == "lobby" and link_state(table) is None
    bo.visit(re.search(r'href="#(/code/[^"]+)"', bo.html)[1])
    assert bo.at == "seats"


def test_a_seat_that_drops_while_all_seem_linked_is_invited_again(wifi):
    table, bo = night(wifi, 2)
    wifi.restart(bo)
    table.visit("/spotlight/link")
    assert 'id="all-linked"' in table.html
    wifi.beat(8)
    assert 'id="all-linked"' not in table.html and "#/join/" in table.html


def test_a_phone_with_no_network_says_so_at_once(wifi):
    (table,) = night(wifi, 2, linked=0)
    wifi.there = False
    wifi.invite(table, "spotlight", 1)
    assert "doesn’t seem to be on Wi-Fi" in table.text


def test_a_reply_to_an_earlier_code_is_not_taken(wifi):
    table, bo = *night(wifi, 2, linked=0), wifi.phone()
    wifi.invite(table, "spotlight", 1)
    wifi.scan(bo, table)
    earlier = code_on(table)
    table.tap("seat", 1)
    wifi.breathe()
    wifi.scan(table, bo)
    assert code_on(table) != earlier and "earlier code" in table.text
