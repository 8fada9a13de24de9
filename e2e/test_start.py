import re

import pytest
from playwright.sync_api import expect

from bivouac_engine import DealCode
from bivouac_web.link.handshake import Handshake
from e2e.audit import audit
from e2e.hosts import build_changed, forgive_network_errors
from tests.link.test_by_message import begun, sent


def visit(player):
    player.page.goto(player.url, wait_until="commit")
    return player.page


def test_a_slow_first_visit_shows_home_and_true_progress_and_keeps_an_early_tap(phone, server):
    server.held = ".wasm"
    player = phone("fr", route=None)
    page = visit(player)
    expect(page.locator("#box-spotlight h2")).to_have_text("Les Éclairtout")
    expect(page.get_by_text("Première visite")).to_be_visible()
    # Half of the WebAssembly, which comes first and is more than half of the download.
    page.wait_for_function("() => document.querySelector('progress').value > 0.2")
    assert page.locator("progress").evaluate("(bar) => bar.value") < 0.35
    audit(player, "before-python")
    page.fill("#code", str(DealCode.new("galerapagos", {}, 5)).lower())
    page.tap("#code-form button")
    expect(page.locator(".boxes")).to_have_count(0)
    expect(page.locator("progress")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('ready').length") == 0
    server.release.set()
    player.started()
    expect(page.locator("#start")).to_have_text("Jouer cette partie")
    assert page.evaluate("performance.getEntriesByName('ready').length") == 1


def test_while_python_downloads_every_address_that_tells_its_game_shows_it(phone, server):
    server.held = ".wasm"
    player = phone("fr", route=None)
    page = visit(player)
    turn = sent(begun("party")).partition("#")[2]
    offer = Handshake(str(DealCode.new("spotlight", {}, 5)), "user", "p" * 24, bytes(range(60, 92)), ())
    for route, name in {
        f"/code/{DealCode.new('galerapagos', {}, 5)}/vs-1abcz".lower(): "Galèrapagos",
        f"{turn}.": "Landmarks",
        f"/join/{offer}": "Les Éclairtout",
        "/voyages/galerapagos/good-axe": "Galèrapagos",
        "/logbook": "Bivouac",
        "%2Flandmarks%2Fdaily%2F2026-12-25": "Landmarks",
        "/spotlight/hunt?utm_source=chat": "Les Éclairtout",
    }.items():
        page.goto(f"{player.url}#{route}")
        expect(page.locator("h1")).to_have_text(name)
        assert (page.locator(".chapter-picture").count() >= 2) == (name != "Bivouac")
        expect(page.locator("progress")).to_be_in_viewport()
    audit(player, "brief")
    page.goto(f"{player.url}#/spotlight")
    server.release.set()
    expect(player.started().page.locator("#start")).to_be_visible()


def test_a_dropped_download_says_so_and_the_retry_fetches_only_what_is_missing(phone, server):
    server.cut = "bivouac_engine"
    player = phone(route=None)
    page = visit(player)
    expect(page.locator("[data-reason=network]")).to_be_visible()
    audit(player, "start-failed")
    page.wait_for_load_state("networkidle")
    # With the browser's own cache emptied, only ours can spare the downloads.
    player.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.cut = None
    server.sent.clear()
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").tap()
    player.started()
    assert [re.search(r"(\w+)-", name)[1] for name, _ in server.sent if name.endswith(".xz")] == [
        "bivouac_engine"
    ]
    forgive_network_errors(player)


def test_python_failing_to_start_says_why(phone, server, tmp_path):
    server.site = build_changed(tmp_path, "web/bivouac_web/app.py", "import asyncio", "import no_such_module")
    page = visit(phone(route=None))
    expect(page.locator("[data-reason=python]")).to_be_visible(timeout=120_000)
    expect(page.locator("#app pre")).to_contain_text("no_such_module")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_a_start_that_hangs_gives_up_and_says_so(phone, server):
    server.held = "core-"
    player = phone(route=None)
    player.page.clock.install()
    page = visit(player)
    page.wait_for_function("() => window.bivouac?.pyodide")
    page.clock.fast_forward(61_000)
    expect(page.locator("[data-reason=slow]")).to_be_visible()
    server.release.set()


@pytest.mark.parametrize("lack", ["delete window.WebAssembly", "delete HTMLScriptElement.supports"])
def test_a_browser_that_is_too_old_is_told_so(phone, lack):
    player = phone("fr", route=None)
    player.context.add_init_script(lack)
    expect(visit(player).locator("[data-reason=old]")).to_be_visible()


def test_plain_http_plays_with_no_cache_and_says_it_is_not_offline(phone):
    player = phone(route=None)
    # What an insecure address takes away.
    player.context.add_init_script(
        """for (const name of ["serviceWorker", "storage", "clipboard", "wakeLock"]) {
          delete Navigator.prototype[name];
        }
        delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID; delete window.caches;"""
    )
    expect(player.open().page.locator("#offline")).to_have_text("No offline play here")
    player.go("/galerapagos")
    player.tap("#start")
    expect(player.page).to_have_url(re.compile("/galerapagos/play$"))


def test_later_launches_skip_micropip_and_deal_different_games(phone):
    player, deals = phone(), set()
    installed = "import json, sys; json.dumps('micropip' in sys.modules)"
    assert player.python(installed)
    player.wait_until_cached()
    for _ in range(3):
        player.store({"game/galerapagos": None})
        player.open("/galerapagos").tap("#start")
        deals.add(str(player.saved("galerapagos").deal))
        assert not player.python(installed)
    assert len(deals) == 3
