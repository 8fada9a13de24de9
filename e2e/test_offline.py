import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from bivouac.bench.autoplay import play_to_the_end
from e2e.hosts import build_changed, forgive_network_errors
from tests.landmarks.islands import island
from tests.shell.games import case, cut

CACHED = """async () => {
  const cache = await caches.open("bivouac:" + location.pathname);
  return (await cache.keys()).map(({ url }) => url.slice(location.origin.length + location.pathname.length));
}"""
EVICT = """async (part) => {
  const cache = await caches.open("bivouac:" + location.pathname);
  for (const request of await cache.keys()) if (request.url.includes(part)) await cache.delete(request);
}"""


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    edit = ("web/bivouac_web/home/about.py", 'h2["Bivouac"]', 'h2["Bivouac II"]')
    return build_changed(tmp_path_factory.mktemp("next"), *edit)


def about(player):
    player.go("/about")
    return player.page.locator("h2").first.inner_text()


def test_the_app_is_installable_with_icons_of_the_sizes_it_claims(phone):
    player = phone()
    page = player.page
    manifest = page.request.get(f"{player.url}manifest.webmanifest").json()
    assert player.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    assert manifest["display"] == "standalone"
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    apple = {"src": page.get_attribute("link[rel=apple-touch-icon]", "href"), "sizes": "180x180"}
    shortcuts = [icon for shortcut in manifest["shortcuts"] for icon in shortcut["icons"]]
    for icon in (*manifest["icons"], apple, *shortcuts, *manifest["screenshots"]):
        picture = Image.open(io.BytesIO(page.request.get(player.url + icon["src"]).body()))
        assert "{}x{}".format(*picture.size) == icon["sizes"]
    page.evaluate(
        """const prompt = () => { window.prompted = true; };
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));"""
    )
    player.tap("#install")
    assert page.evaluate("window.prompted")


def test_an_update_is_offered_at_home_and_the_game_goes_on_after_it(phone, server, next_release):
    player = phone()
    page = player.page
    player.wait_until_cached()
    page.evaluate("caches.open('another-app').then((cache) => cache.put('/theirs', new Response('kept')))")
    old_files = page.evaluate(CACHED)
    player.resume(game := cut(case("won"), 2))
    server.site = next_release
    server.sent.clear()
    page.evaluate("window.sameVisit = true")
    player.set_hidden(False)
    page.wait_for_function("() => bivouac.offline.updateWaiting")
    assert sum(size for _, size in server.sent) < 500_000
    assert page.evaluate("window.sameVisit")
    expect(page.locator("#update")).to_have_count(0)
    server.stop()
    assert about(player.reload()) == "Bivouac"

    player.go("/")
    with page.expect_navigation():
        page.tap("#update button")
    assert about(player.started()) == "Bivouac II"
    player.wait_until_cached()
    dropped = set(old_files) - set(page.evaluate(CACHED))
    assert {re.search("bivouac_web|index.html|installed", name)[0] for name in dropped} == {
        "bivouac_web",
        "index.html",
        "installed",
    }
    assert page.evaluate("caches.match('/theirs').then((response) => response.text())") == "kept"
    player.go("/galerapagos/play")
    play_to_the_end(player, "galerapagos")
    assert player.saved("galerapagos").moves[:2] == game.moves


def test_an_update_cut_halfway_leaves_the_old_version_whole(phone, server, next_release):
    player = phone()
    player.wait_until_cached()
    server.site, server.cut = next_release, "bivouac_web"
    state = player.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
          registration.update();
          await found;
          const worker = registration.installing;
          return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
        }"""
    )
    assert state == "redundant"
    server.stop()
    player.open().wait_until_cached()
    expect(player.page.locator("#update")).to_have_count(0)
    assert about(player) == "Bivouac"


def test_an_evicted_file_is_reported_and_mended_when_online(phone, server):
    player = phone()
    page = player.page
    player.wait_until_cached()
    player.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(EVICT, "spotlight.css")
    server.lost = "spotlight.css"
    player.open()
    expect(page.get_by_role("alert")).to_contain_text("Part of Bivouac is missing")
    player.go("/spotlight")
    expect(page.locator("#missing")).to_be_visible()
    server.lost = None
    page.evaluate("dispatchEvent(new Event('online'))")
    player.wait_until_cached()
    player.go("/")
    player.go("/spotlight")
    expect(page.locator("#start")).to_be_visible()

    page.evaluate(EVICT, ".wasm")
    server.lost = ".wasm"
    page.reload()
    expect(page.locator("[data-reason=evicted]")).to_be_visible()
    server.lost = None
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    player.started().wait_until_cached()

    page.evaluate(EVICT, "index.html")
    server.stop()
    page.reload()
    expect(page.locator("body")).to_contain_text("Part of Bivouac is missing")
    # That page tries again by itself, and would go on logging failed requests.
    page.close()
    forgive_network_errors(player)


def test_a_download_that_never_answers_gives_up_and_can_be_tried_again(phone, server):
    server.held = "en.lex"
    player = phone(route=None)
    player.context.clock.install()
    player.open().resume(island().noted(computer=["scout"]).record)
    expect(player.page.locator("#panel .waiting")).to_be_visible()
    while not player.page.locator("#computer-trouble").count():
        assert player.page.evaluate("performance.now()") < 200_000
        player.context.clock.fast_forward(5000)
    server.release.set()
    player.tap("[data-do=retry]")
    expect(player.page.locator("[data-stage=placing]")).to_be_visible()
