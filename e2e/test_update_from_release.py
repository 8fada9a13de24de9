"""An installed app of the last release takes this one as an update, in the middle of its games."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bivouac.bench.autoplay import play_to_the_end
from bivouac.bench.release import release_site, release_sources
from bivouac.console import Failure
from bivouac_engine import GAMES, read_records
from tests.shell.games import fault

IDS = "(lines) => lines.map((line) => line.id)"


@pytest.fixture(scope="module")
def last_release():
    try:
        release_sources()
    except Failure:
        pytest.skip("This checkout has no history to take the last release from.")
    return release_site()


def wins_in(texts, pattern):
    return sorted(re.findall(pattern, " ".join(texts)))


def bring(player, content):
    player.go("/settings")
    player.page.set_input_files(
        "#import", {"name": "games.jsonl", "mimeType": "text/plain", "buffer": content}
    )
    return player.page.locator("#imported")


def test_its_logbook_and_three_games_in_progress_are_kept_and_it_can_import_our_export(
    phone, server, site, last_release
):
    server.site = last_release
    player, left_behind = phone(), phone()
    page = player.page
    left_behind.wait_until_cached()
    player.wait_until_cached()
    expect(
        bring(player, "\n".join(map(json.dumps, json.loads(fault("array.json")))).encode())
    ).to_contain_text("9 games")
    player.go("/logbook")
    lines = page.locator(".lines li").evaluate_all(IDS)
    wins = wins_in(page.locator(".standing").all_inner_texts(), r"(\d+) wins? in (\d+)")
    playing = {game: player.saved(game) for game in GAMES}
    assert len(lines) == 6 and all(
        record.moves and "finished" not in record.notes for record in playing.values()
    )

    server.site = site
    player.go("/")
    player.set_hidden(False)
    page.locator("#update").wait_for()
    server.stop()
    with page.expect_navigation():
        page.tap("#update button")
    player.started().go("/logbook")
    assert page.evaluate("bivouac.version") == json.loads((site / "release.json").read_bytes())["version"]
    assert page.locator(".lines li").evaluate_all(IDS) == lines
    assert wins_in(page.locator(".standings").all_text_contents(), r"(\d+) out of (\d+)") == wins != []
    for game, record in playing.items():
        player.go(f"/{game}/play")
        play_to_the_end(player, game)
        assert player.saved(game).moves[: len(record.moves)] == record.moves
    player.go("/settings")
    with page.expect_download() as download:
        player.tap("#export")
    exported = Path(download.value.path()).read_bytes()
    assert len(list(read_records(exported))) == 9
    expect(bring(left_behind, exported)).to_have_text("9 games added.")
