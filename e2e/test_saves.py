import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bivouac.bench.autoplay import click, play_to_the_end, taps
from bivouac_engine import GAMES, read_records, write_records
from bivouac_engine.chance import Chance
from bivouac_web.saves.filing import filed
from e2e.audit import audit
from e2e.kills import kill_and_check
from tests.shell.games import GAME, SLOT, case, cut

KILLS = int(os.environ.get("BIVOUAC_KILLS", 6))
MARKUP = "<img src=x onerror=alert(1)>WWWWWWWWWWWW"


def play_until(player, condition):
    for target in taps(player, GAME):
        player.page.evaluate(click(target))
        player.idle()
        if condition():
            return
    raise AssertionError("The game ended first.")


def make_a_move(player):
    """Play until the table has one more move, saved or not."""
    count = """import gc; gc.unfreeze()
str(sum(app.screen.scene or 0 for app in gc.get_objects() if type(app).__name__ == "App"))"""
    before = player.python(count)
    play_until(player, lambda: player.python(count) > before)


def export(player, button):
    with player.page.expect_download() as download:
        player.tap(button)
    return Path(download.value.path()).read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_no_move_that_was_shown_is_lost_when_the_page_is_killed(phone, game):
    player, chance = phone(offline=True), Chance(GAMES.index(game))
    for _ in range(-(-KILLS // len(GAMES))):
        kill_and_check(player, game, chance)


def test_two_tabs_never_overwrite_each_other(phone):
    player = phone()
    player.resume(cut(case("won"), 1))
    first, player.page = player.page, player.new_page()
    player.open(f"/{GAME}/play")
    make_a_move(player)
    make_a_move(player)
    ahead, player.page = player.saved(GAME), first
    play_until(player, first.locator("#notice").count)
    expect(first.locator("#notice")).to_contain_text("another tab")
    assert player.saved(GAME) == ahead
    make_a_move(player)
    assert player.saved(GAME).moves[:-1] == ahead.moves


def test_full_storage_warns_offers_an_export_and_recovers(phone):
    player = phone()
    player.wait_until_cached()
    player.resume(cut(case("won"), 1))
    player.page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
          window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
        }"""
    )
    make_a_move(player)
    expect(player.page.locator("#at-risk")).to_be_visible()
    assert [len(record.moves) for record in read_records(export(player, "#at-risk button"))] == [2]
    assert len(player.saved(GAME).moves) == 1
    player.page.evaluate("makeRoom()")
    make_a_move(player)
    expect(player.page.locator("#at-risk")).to_have_count(0)
    assert len(player.saved(GAME).moves) == 3

    origin = player.page.evaluate("location.origin")
    wipe = {"origin": origin, "storageTypes": "indexeddb"}
    player.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", wipe)
    make_a_move(player)
    assert len(player.saved(GAME).moves) == 4


def test_a_whole_game_is_played_with_all_storage_refused(phone):
    player = phone("fr", route=None)
    player.context.add_init_script(
        """for (const name of ["indexedDB", "localStorage", "caches"]) {
          Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
        }"""
    )
    player.open(f"/{GAME}").tap("#decline-guide")
    play_to_the_end(player, GAME)
    expect(player.page.locator("#at-risk")).to_contain_text("n’enregistre plus")
    audit(player, "at-risk")
    player.tap("#at-risk button")
    assert len(list(read_records(export(player, "[data-do=yes]")))) == 1


def test_a_lost_connection_is_no_empty_shelf_and_a_reload_keeps_the_unsaved_moves(phone):
    player = phone()
    player.store(filed(case("lost", id="b", finished=1), {}))
    player.resume(cut(case("won"), 1))
    player.page.evaluate(
        """() => {
          IDBDatabase.prototype.transaction = () => { throw new DOMException("lost", "UnknownError"); };
        }"""
    )
    make_a_move(player)
    player.go("/logbook")
    expect(player.page.locator("#unreadable")).to_be_visible()
    audit(player, "unreadable")
    with player.page.expect_navigation():
        player.page.tap("[data-do=reload]")
    expect(player.started().page.locator(".line")).to_have_count(1)
    assert len(player.saved(GAME).moves) == 2


def test_games_move_to_another_phone_and_their_text_stays_text(phone):
    old, new = phone(), phone("fr")
    games = [
        case("won", names=[MARKUP], id="a", started=1_790_000_000_000),
        case("lost", id="b"),
        cut(case("won", 1), 2),
    ]

    def bring(player, content):
        player.go("/settings")
        player.page.set_input_files(
            "#import", {"name": "games.jsonl", "mimeType": "text/plain", "buffer": content}
        )

    bring(old, write_records(games).encode("utf-16"))
    expect(old.page.locator("#imported")).to_have_text("3 games added.")
    content = export(old, "#export")
    bring(new, content + b'{"format": 1, "game": "<b>x</b>", "deal": {}}')
    expect(new.page.locator("#imported")).to_contain_text("« <b>x</b> »")
    assert new.stored().keys() <= {"tally", "overview"}
    for answer in ("3 parties ajoutées", "3 étaient déjà là"):
        bring(new, content)
        expect(new.page.locator("#imported")).to_contain_text(answer)
        for prefix in ("log/", "line/", "names"):
            assert new.stored(prefix) == old.stored(prefix) != {}
    audit(new, "settings-imported")
    new.go("/logbook")
    expect(new.page.locator(".lines").first).to_contain_text(MARKUP)
    audit(new, "logbook-games")
    new.tap(".line >> nth=0")
    audit(new, "logbook-menu")
    new.tap("#sheet a")
    expect(new.page).to_have_url(re.compile("/review/"))
    new.go(f"/code/{MARKUP.replace('<', '%3C').replace('>', '%3E').replace(' ', '%20')}")
    expect(new.page.locator("#code-error")).to_be_visible()


def test_damage_and_errors_show_the_way_on(phone):
    player = phone(permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    for text, screen in (('{"format": 1, "ga', "damaged"), ('{"format": 2}', "newer")):
        player.store({SLOT: text})
        player.go(f"/{GAME}/play")
        expect(page.locator(f"#{screen}")).to_be_visible()
        assert text in player.stored().values()
        audit(player, screen)
        player.go("/")

    player.resume(game := cut(case("won"), 2))
    player.python("import bivouac_web.screens.screen as s; s.Screen.on_back = lambda *_: 1 / 0; 'null'")
    player.tap("[data-do=back]")
    audit(player, "crash")
    player.tap("[data-do=copy]")
    assert "ZeroDivisionError" in page.evaluate("navigator.clipboard.readText()")
    assert "ZeroDivisionError" in player.errors.pop()
    player.tap("[data-do=resume]")
    make_a_move(player)
    assert player.saved(GAME).moves[:-1] == game.moves
