"""An installed app of the last release takes this one as an update, with a game under way in every mode."""

import json
import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from bivouac.bench.autoplay import click, play_to_the_end
from bivouac.bench.release import release_site, release_sources
from bivouac.console import Failure
from bivouac_engine import GAMES
from tests.shell.released import STORED, UNDER_WAY, as_released, games_in

THAT_EVENING = datetime(2026, 12, 25, 19, tzinfo=UTC)
REMEMBER = "(kept) => Object.entries(kept).forEach(([key, text]) => (localStorage[`bivouac/${key}`] = text))"


@pytest.fixture(scope="module")
def last_release():
    try:
        release_sources()
    except Failure:
        pytest.skip("This checkout has no history to take the last release from.")
    return release_site()


def earned(player):
    """Stars, stickers, the puzzles' rank and the run of days, as the screens show them."""
    page = player.page
    player.go("/voyages/galerapagos")
    stars = page.locator("[data-stars]").evaluate_all(
        "(all) => all.reduce((n, e) => n + +e.dataset.stars, 0)"
    )
    player.go("/spotlight/hunt/album/forest")
    stickers = page.locator("[id^=sticker-]").evaluate_all("(all) => all.map(({ id }) => id).sort()")
    player.go("/galerapagos/play/puzzle")
    expect(page.locator("#rank")).to_contain_text("Sailor")
    player.go("/today")
    expect(page.locator("#screen")).to_contain_text(re.compile("3current (run|streak)"))
    return stars, stickers


def test_every_game_star_sticker_rank_and_streak_is_kept_and_play_goes_on_offline(
    phone, server, site, last_release
):
    server.site = last_release
    player = phone(route=None, timezone_id="UTC")
    page = player.page
    page.clock.set_system_time(THAT_EVENING)
    player.open().wait_until_cached()
    player.store(STORED["indexedDB"])
    page.evaluate(REMEMBER, STORED["localStorage"])
    stars, stickers = before = earned(player.reload())
    assert stars == 3 and len(stickers) >= 5

    server.site = site
    player.go("/")
    player.set_hidden(False)
    page.locator("#update").wait_for()
    server.stop()
    with page.expect_navigation():
        page.evaluate(click("#update button"))
    player.started()
    assert page.evaluate("bivouac.version") == json.loads((site / "release.json").read_bytes())["version"]
    assert earned(player) == before
    for route in UNDER_WAY:
        player.go(route)
        assert page.url.endswith(route)
    assert games_in(player.stored()) == games_in(STORED["indexedDB"])
    for game in GAMES:
        player.go(f"/{game}/play")
        play_to_the_end(player, game)
        began = as_released(f"game/{game}").moves
        assert len(moves := player.saved(game).moves) > len(began) and moves[: len(began)] == began
