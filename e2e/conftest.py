"""One built site and one browser for the run; a fresh phone for whoever asks."""

import fcntl

import pytest
from playwright.sync_api import expect, sync_playwright

from bivouac.linking import FLAGS
from bivouac.player import PHONE, SKIP_GUIDE_OFFERS, Player, launch, phone_options
from bivouac.site.build import build
from e2e.hosts import FaultyHost
from e2e.link.camera import Camera

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site/sw.js").exists():
            build(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def camera(tmp_path_factory):
    return Camera(tmp_path_factory.mktemp("camera") / "film.y4m")


@pytest.fixture(scope="session")
def browser(playwright, camera):
    # Optimising Pyodide's machine code anew in each short test would double the cost of a launch.
    # Repainting part of a tile shades edges differently, so two screenshots of one page could differ.
    with launch(
        playwright,
        "--js-flags=--wasm-tiering-budget=1000000000",
        "--disable-partial-raster",
        *FLAGS,
        f"--use-file-for-fake-video-capture={camera.film}",
    ) as launched:
        yield launched


@pytest.fixture
def server(site):
    """The site, under a sub-path, on a host that behaves until told otherwise."""
    running = FaultyHost(site).start()
    yield running
    running.stop()


@pytest.fixture
def phone(browser, server):
    """`phone("fr")` is a player at the home screen. Any console error fails the test.

    `offline=True` waits for the cache, stops the server and launches again. `route=None` does not launch, so
    that a test can set a clock or a script first. The guided games count as offered, unless `newcomer=True`.
    """
    players = []

    def make(language="en", *, route="/", size=PHONE, offline=False, newcomer=False, **options):
        context = browser.new_context(**phone_options(language, size) | options)
        if not newcomer:
            context.add_init_script(SKIP_GUIDE_OFFERS)
        players.append(player := Player(context, server.url))
        if offline:
            player.open().wait_until_cached()
            server.stop()
        return player if route is None else player.open(route)

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
