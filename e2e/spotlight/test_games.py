"""Whole games, offline and with a controlled clock."""

import re
import time

import pytest
from playwright.sync_api import expect

from bivouac.bench.spotlight import WATCH_CANVASES
from e2e.audit import SMALL_LANDSCAPE, audit
from e2e.spotlight.hands import at, dial, lens, night_of, offline, onward, search, shown, solution, tap, watch
from tests.spotlight.family import dealt
from tests.spotlight.nights import night

LONG_MARKUP = "<img src=x onerror=alert(1)>Maximilienne"


def seconds_shown(player):
    return int(shown(player, "sand-timer").locator("[part~=seconds]").inner_text())


def test_a_solo_game_by_keyboard_keeps_to_its_sand_timer(phone, server):
    (player,) = offline(phone, server, "en")
    page, clock = player.page, player.context.clock

    def press(key, on):
        expect(shown(player, on)).to_be_focused()
        # Or the app would take a quick Enter for an echo of the last.
        clock.fast_forward(1200 * (key == "Enter"))
        player.press(key)

    player.resume(dealt(players=1, level="easy"))
    press("Enter", ".onward:enabled")
    clock.fast_forward(20_000)
    player.set_hidden(True)
    expect(shown(player, "night-board")).to_have_attribute("light", "off")
    clock.fast_forward(600_000)
    player.set_hidden(False)
    left = int(re.search(r"(\d+) seconds", shown(player, ".caption").inner_text())[1])
    assert 25 < left <= 40
    tap(player, ".onward")
    clock.fast_forward(10_000)
    player.reload()
    tap(player, ".onward:enabled")
    assert 0 < seconds_shown(player) <= left - 10
    clock.fast_forward(30_000)
    tap(player, "#aside-extra-minute")
    assert seconds_shown(player) > 50

    for round in range(5):
        if round:
            press("Enter", ".onward:enabled")
        expect(page.locator("night-board[light=lamp]")).to_be_focused()
        clock.fast_forward(60_000)
        # A dial that has only just come is wary of any press.
        shown(player, ".wheel").wait_for()
        clock.fast_forward(1200)
        for number in range(solution(player)):
            press("ArrowRight", f".wheel [value='{number}']")
        for _ in range(1 + page.locator("#aside-extra-minute").count()):
            page.keyboard.press("Tab")
        press("Enter", ".onward:enabled")
        for scene in ("solution", "race", "moon"):
            shown(player, f"[data-at={scene}]").wait_for()
            page.keyboard.press("Escape")
        press("Enter", ".onward:enabled")
    night = night_of(player)
    assert [solved.dials for solved in night.solved] == [(solved.solution,) for solved in night.solved]
    expect(page.locator("#score b")).to_have_text(str(night.score))


def test_three_players_win_then_lose_and_leave_nothing_behind(phone, server):
    (player,) = offline(phone, server, "fr")
    page, session = player.page, player.context.new_cdp_session(player.page)
    page.evaluate(WATCH_CANVASES)

    def left_behind():
        player.go("/")
        session.send("HeapProfiler.collectGarbage")
        return page.evaluate("canvasBytes(true)"), session.send("Memory.getDOMCounters")["jsEventListeners"]

    player.resume(dealt(players=3, notes={"names": ["Zoé", LONG_MARKUP, ""], "eyes": ["little"]}))
    for round in range(5):
        count = solution(player)
        for number in (count, count - 1, count):
            search(player, number)
        while at(player) != "race":
            onward(player)
        if round == 0:
            tap(player, "#friend-1:enabled")
            expect(shown(player, ".caption")).to_contain_text(LONG_MARKUP)
            assert page.evaluate("canvasBytes(true)") > 0
            audit(player, "spotlight-help", fits=True)
        watch(player)
    assert "help 0 1" in player.saved("spotlight").moves
    expect(page.locator(".last-words")).to_contain_text("a battu la Lune")
    audit(player, "spotlight-won")
    tap(
        player, "[data-do=more-ways]", "a[href*=review]", "#tool-step-by1", "#tool-step-by1", "#tool-step-by1"
    )
    expect(page.locator(".circled")).to_have_count(night_of(player).solved[0].solution)
    assert page.locator("#track").bounding_box()["width"] > 200
    audit(player, "spotlight-review", fits=("landscape", *SMALL_LANDSCAPE), more_sizes=SMALL_LANDSCAPE)
    canvases, listeners = left_behind()
    assert canvases == 0

    player.resume(night([11] * 5, ["2"] * 5, players=3).record)
    for _ in range(2):
        for number in (15, 0, 12):
            search(player, number)
        watch(player)
    expect(page.locator(".last-words")).to_contain_text("La Lune a rattrapé l’équipe")
    # Each note of the last tune holds a listener until it has sounded.
    for _ in range(20):
        if (after := left_behind())[1] <= listeners:
            break
        time.sleep(0.5)
    assert after[0] == 0 and after[1] <= listeners


@pytest.mark.long
def test_versus_with_a_covered_quadrant_is_set_up_and_won(phone, server):
    (player,) = offline(phone, server, "en")
    page = player.page
    player.go("/spotlight")
    tap(player, "#folded summary", "#mode-versus", "#cover", "#covered-diamond")
    page.fill("#name-1", "Inès")
    audit(player, "spotlight-setup")
    tap(player, "#start")
    expect(shown(player, ".covered .symbol")).to_have_class("symbol diamond")
    for round in range(5):
        count, widths = solution(player), []
        for number in (count + 1, count):
            onward(player)
            widths.append(lens(player)[1])
            tap(player, "#done")
            dial(player, number)
        assert widths[1] / widths[0] == pytest.approx(0.7 if round else 1, abs=0.02)
        if round == 0:
            audit(player, "spotlight-dials", fits=True)
            onward(player)
            tap(player, "#board-of-1")
            expect(page.locator(".circled")).to_have_count(count)
            # Some deals put a copy on the very edge, and its ring must not make the screen scroll.
            page.locator(".circled").last.evaluate("(ring) => ring.style.setProperty('--y', 660)")
            audit(player, "spotlight-solution", fits=True)
        watch(player)
    expect(page.locator(".last-words h2")).to_have_text("Inès wins!")


@pytest.mark.long
def test_a_game_across_two_phones_and_then_the_same_daily_on_both(phone, server):
    table, guest = offline(phone, server, "en", "fr")
    table.resume(dealt(seed=2, notes={"away": [0, 1], "stage": "lobby", "eyes": ["printed", "owl"]}))
    tap(table, "#where-0")
    audit(table, "spotlight-lobby")
    guest.page.fill(".code-form input", table.page.inner_text(".code").lower())
    guest.page.keyboard.press("Enter")
    guest.page.wait_for_selector("[data-at=seats]")
    audit(guest, "spotlight-seats", fits=True)
    tap(guest, "#seat-1")
    audit(guest, "spotlight-which-eyes", fits=True)
    tap(guest, "#eyes-owl")
    onward(table)
    audit(table, "spotlight-call", fits=True)
    lamps = []
    for round in range(5):
        count = solution(table)
        cards = [shown(each, ".search-card img").get_attribute("src") for each in (guest, table)]
        assert cards[0] == cards[1]
        lamps.append(shown(guest, ".kit .weak").count())
        assert lamps[-1] == shown(table, ".lamps li:nth-child(2)[data-lamp=weak]").count()
        search(guest, count)
        if round == 1:
            guest.reload()
        onward(table)
        search(table, count)
        onward(guest)
        tap(table, f"#number-pad [data-arg='{guest.page.inner_text('.shown-dial .dial')}']")
        if round == 0:
            audit(table, "spotlight-entry", fits=True)
        onward(table)
        onward(guest)
        expect(guest.page.locator(".circled")).to_have_count(count)
        watch(guest)
        watch(table)
    assert (night_of(table).outcome, at(guest), set(lamps)) == ("won", "done", {0, 1})

    for player in (table, guest):
        player.go("/spotlight/daily")
        tap(player, "#start")
        player.page.wait_for_selector("night-board")
    assert table.saved("spotlight").deal == guest.saved("spotlight").deal
