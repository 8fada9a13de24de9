"""What a phone downloads, as our server sends it; and how long a rebuild takes."""

import os
import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import bivouac_engine
import bivouac_web
from bivouac_engine import GAMES

from ..console import run
from ..places import files_in
from ..player import SKIP_GUIDE_OFFERS, Player, phone_options
from ..server import Server
from ..site.build import gzipped
from .autoplay import click, taps
from .lab import Figure, Lab


def measure(lab: Lab) -> Iterator[Figure]:
    for game in GAMES:
        sent = _first_game(lab, game)
        yield Figure(f"Downloaded before {game} is playable", sum(sent.values()) / 1e6, "MB", at_most=5.5)
        linking = sum(size for path, size in sent.items() if re.search("link|scan|qr", path))
        yield Figure("Of that, for scanning and linking", linking / 1e3, "KB", at_most=0)
    whole = sum(len(gzipped(content)) for content in files_in(lab.site).values())
    yield Figure("The whole site, gzipped", whole / 1e6, "MB", at_most=12)
    for package in (bivouac_web, bivouac_engine):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(package.__file__ or "")
            seconds = _build_with_one_more_line(lab, source, Path(folder))
            fetched = _update(lab, Path(folder) / "site")
        yield Figure(
            f"An update that changes one line of {package.__name__}", fetched / 1e3, "KB", at_most=500
        )
        yield Figure("The rebuild for it", seconds, "s", at_most=5)


def _first_game(lab: Lab, game: str) -> dict[str, int]:
    """With no service worker, which fetches the rest of the site in the background."""
    server = Server(lab.site).start()
    with lab.browser.new_context(**phone_options(), service_workers="block") as context:
        context.add_init_script(SKIP_GUIDE_OFFERS)
        player = Player(context, server.url).open(f"/{game}")
        for target in taps(player, game):
            if player.stored("game/") and player.saved(game).moves:
                break
            player.tap(target)
    server.stop()
    sent: Counter[str] = Counter()
    for path, size in server.sent:
        sent[path] += size
    return sent


def _build_with_one_more_line(lab: Lab, source: Path, folder: Path) -> float:
    changed = shutil.copytree(source.parent, folder / source.parent.name) / source.name
    changed.write_text(f"{source.read_text('utf-8')}CHANGED = {time.time()}\n", "utf-8")
    site = shutil.copytree(lab.site, folder / "site")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}
    began = time.perf_counter()
    run([sys.executable, "-m", "bivouac", "build", "--out", site], env=env)
    return time.perf_counter() - began


def _update(lab: Lab, site: Path) -> int:
    server = Server(lab.site).start()
    with lab.browser.new_context(**phone_options()) as context:
        player = Player(context, server.url).open()
        player.wait_until_cached()
        server.site = site
        server.sent.clear()
        player.set_hidden(False)
        player.page.wait_for_selector("#update")
        with player.page.expect_navigation():
            player.page.evaluate(click("#update button"))
        player.started().wait_until_cached()
    server.stop()
    return sum(size for _, size in server.sent)
