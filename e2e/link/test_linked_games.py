from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bivouac.linking import on_loopback, pair
from bivouac_engine import DealCode, Match, deal
from bivouac_engine.record_file import read_record
from e2e.audit import audit
from e2e.landmarks.hands import at_stage, give, place
from e2e.spotlight.hands import at, dial, onward, shown, solution, tap
from tests.landmarks.islands import way_to_win
from tests.spotlight.family import dealt


def linkable(phone, server, *languages):
    players = [on_loopback(phone(language, reduced_motion="reduce")) for language in languages]
    for player in players:
        player.wait_until_cached()
    server.stop()
    return players


def arrives(player, scene):
    expect(shown(player, "[data-at]")).to_have_attribute("data-at", scene)


def moves_on(guest, game):
    return read_record(guest.stored("own/")[f"own/{game}"]).moves


def test_a_night_paired_by_camera_outlasts_a_frozen_guest_and_two_reloads(phone, server, camera):
    table, guest = linkable(phone, server, "en", "fr")
    table.resume(dealt(notes={"away": [1], "lobby": True, "names": ["Ana", "Bo"]}))
    audit(table, "link-lobby")
    tap(table, "#link-live")
    shown(table, "#handshake").wait_for()
    audit(table, "link-invite")
    tap(guest, "#scan")
    audit(guest, "scan")
    camera.point_at(table)
    shown(guest, "#handshake").wait_for()
    audit(guest, "link-answer")
    camera.point_at(guest)
    expect(shown(table, "#all-linked")).to_be_visible()
    camera.look_away()
    tap(table, "#done")
    onward(table)
    audit(guest, "link-before-the-start", fits=True)

    def frozen():
        """No script runs behind an alert."""
        with guest.page.expect_event("dialog") as alert:
            guest.page.evaluate("void setTimeout(alert)")
        expect(shown(table, "#link-state")).to_have_attribute("data-state", "reconnecting")
        alert.value.dismiss()

    def reloaded(player):
        player.reload()
        expect(shown(player, "#link-state")).to_have_attribute("data-state", "lost")
        if player is table:
            audit(table, "link-lost")
        pair(table, guest, "spotlight", "1")

    for mishap in (frozen, lambda: reloaded(guest), lambda: reloaded(table), None, None):
        count = solution(table)
        onward(table)
        for player in (table, guest):
            arrives(player, "search")
        ends = [int(shown(player, "sand-timer").get_attribute("until")) for player in (table, guest)]
        assert abs(ends[0] - ends[1]) < 3000
        tap(guest, "#done")
        dial(guest, count)
        arrives(guest, "waiting")
        tap(table, "#done")
        if mishap:
            mishap()
        for player in (table, guest):
            expect(shown(player, "#link-state")).to_have_count(0)
        if at(table) == "hand-over":
            tap(table, "#aside-to-dial, #onward-to-dial:enabled")
        dial(table, count - 1)
        while (scene := at(table)) not in ("call", "ending"):
            arrives(guest, scene)
            onward(table)
    arrives(guest, "ending")
    audit(guest, "link-ending")
    assert moves_on(guest, "spotlight") == table.saved("spotlight").moves


@pytest.mark.long
def test_two_teams_of_scouts_play_from_their_own_phones(phone, server):
    table, *phones = linkable(phone, server, "en", "en", "fr")
    scouts = dict(zip(("green-scout", "blue-scout"), phones, strict=True))
    match = Match.replay(deal(DealCode.new("landmarks", {"mode": "versus"}, 3)))
    table.resume(replace(match.record, notes={"away": list(scouts)}))
    for seat, scout in scouts.items():
        pair(table, scout, "landmarks", seat)
        scout.tap("[data-do=take]")
    audit(phones[1], "link-scout-waiting", fits=True)
    for number, hex in enumerate(way_to_win(match.state)):
        if not match.over:
            scout, clue = scouts[match.state.to_play], f"zq{'abcdefghijklmnopqrstuvwxyz'[number]}"
            at_stage(scout, "scouting")
            assert table.page.locator(".lm-scene .has-curse").count() == 0
            give(scout, clue)
            place(table, hex)
            match = match.play(f"clue {clue}").play(f"place {hex}")
    for player in (table, *phones):
        at_stage(player, "over")
    assert {moves_on(scout, "landmarks") for scout in phones} == {match.record.moves}


def test_a_turn_by_message_and_a_refused_camera(phone):
    scout, party = (
        phone(route="/landmarks/afar", permissions=["clipboard-read", "clipboard-write"]),
        phone("fr"),
    )
    scout.page.fill("#name-0", "Ana")
    scout.page.fill("#name-1", "Inès")
    audit(scout, "afar-setup")
    tap(scout, "#as-scout", "#action")
    give(scout, "sleigh")
    audit(scout, "afar-to-send", fits=True)
    tap(scout, "#send-turn")
    tap(party, "#scan")
    expect(shown(party, "#camera-trouble")).to_be_visible()
    party.page.fill("#code", scout.page.evaluate("navigator.clipboard.readText()"))
    party.press("Enter")
    at_stage(party, "placing")
    party.go("/")
    expect(shown(party, ".elsewhere a")).to_contain_text("À vous")
    audit(party, "afar-home")
