"""The shell under wear: a long logbook, many games in a row, files past the limits."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from bivouac_engine import GAMES, DealCode, Match, Record, deal, write_records
from bivouac_engine.chance import Chance
from bivouac_engine.record_file import LARGEST_FILE

from ..places import cached_bytes, digest
from ..player import Player
from .autoplay import play_to_the_end
from .lab import Figure, Lab, memory, tap_to_paint
from .release import LAST_RELEASE
from .start import install, launched

_TURNS = 7
_WARM_UPS = 2
"""Browsers keep compiled code only for what they have run more than once."""
_FEW, _MANY, _FILE = 1000, 10_000, 1000
_FAMILY = ("Zoé", "Léo", "Ana", "Max")
_FIRST_MOMENT = 1_700_000_000_000


def measure(lab: Lab) -> Iterator[Figure]:
    yield from _long_logbook(lab)
    with lab.player(route="/settings") as player:
        yield from _imports(player)
    with lab.player() as player:
        yield from _many_games(player)


@cache
def _past_game(number: int) -> Record:
    """Each is on a deal of its own, and one in ten is a daily challenge."""
    chance, game = Chance(number), GAMES[number % len(GAMES)]
    match = Match.replay(deal(DealCode.new(game, {}, number)))
    while not match.over:
        move = chance.pick([move for seat in match.to_play for move in match.view(seat).moves])
        match = match.play(move.replace("*", f"word{len(match.record.moves)}"))
    moment = _FIRST_MOMENT + number * 3_600_000
    names = chance.shuffled(_FAMILY)[: len(match.players)]
    day = None if number % 10 else datetime.fromtimestamp(moment / 1000, UTC).date().isoformat()
    return match.noted(id=f"{number:08x}", started=moment, finished=moment, names=names, daily=day).record


def fill(player: Player, count: int) -> None:
    """Give a phone past games. It is through the import, so that each release stores them in its own way."""

    def file_from(first: int) -> bytes:
        return write_records(map(_past_game, range(first, first + _FILE))).encode()

    player.page.set_default_timeout(600_000)
    for first in range(0, count, _FILE):
        name = f"past-games/{digest(Path(__file__).read_bytes())}-{first}"
        _import(player, cached_bytes(name, partial(file_from, first)).decode(), "success")
    player.go("/logbook")
    player.page.wait_for_selector(".standing")


def _launch(lab: Lab, profile: Path) -> dict[str, float]:
    with launched(lab, profile, lab.url) as player:
        time.sleep(1)
        player.open().wait_until_cached()
        ready = player.page.evaluate("performance.getEntriesByName('ready')[0].startTime")
        return {"Start-up": ready, "The logbook's opening": tap_to_paint(player, "#tool-logbook")}


def _long_logbook(lab: Lab) -> Iterator[Figure]:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, lab.last_release() as release:
        phones = {"release": (release, _FEW), "few": (lab, _FEW), "many": (lab, _MANY)}
        for phone, (site, count) in phones.items():
            install(site, Path(folder) / phone)
            with launched(site, Path(folder) / phone, site.url) as player:
                fill(player.open(), count)
        for turn in range(-_WARM_UPS, _TURNS):
            for phone, (site, _) in phones.items():
                for name, taken in _launch(site, Path(folder) / phone).items():
                    times[name, phone] += [taken] if turn >= 0 else []
    typical = {key: median(taken) for key, taken in times.items()}
    yield Figure(
        "The logbook first opens, with 1,000 games",
        typical["The logbook's opening", "few"],
        "ms",
        at_most=300,
    )
    for name in ("Start-up", "The logbook's opening"):
        for words, ours, base, most in (
            (f"with 1,000 games, against {LAST_RELEASE[:7]}", "few", "release", 1.1),
            ("with 10,000 games, against 1,000", "many", "few", 1.2),
        ):
            note = f"{typical[name, ours]:,.0f} ms against {typical[name, base]:,.0f} ms"
            yield Figure(
                f"{name} {words}", typical[name, ours] / typical[name, base], at_most=most, note=note
            )


def _imports(player: Player) -> Iterator[Figure]:
    records = list(map(_past_game, range(1000)))
    yield Figure("Importing 1,000 games", _import(player, write_records(records), "success"), "s")
    too_much = (
        " " * (LARGEST_FILE + 1),
        "[" * 5_000_000,
        write_records([replace(records[0], moves=("keep",) * 20_000)]),
        write_records([replace(records[0], notes={"names": ["x" * 5_000_000]})]),
    )
    slowest = max(_import(player, text, "error") for text in too_much)
    yield Figure("Refusing a file past a limit, slowest of four", slowest, "s", at_most=1)


def _import(player: Player, text: str, answer: str) -> float:
    player.go("/")
    player.go("/settings")
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as file:
        file.write(text)
        file.flush()
        began = time.perf_counter()
        player.page.set_input_files("#import", file.name)
        player.page.wait_for_selector(f"#imported .{answer}")
        return time.perf_counter() - began


def _many_games(player: Player) -> Iterator[Figure]:
    used = {}
    for count, game in enumerate(islice(cycle(GAMES), 50), 1):
        player.go(f"/{game}")
        play_to_the_end(player, game)
        player.go("/")
        if count in (5, 50):
            used[count] = memory(player)
    note = f"{used[50]:.0f} MB against {used[5]:.0f} MB"
    yield Figure("Memory after 50 games, against after 5", used[50] / used[5], at_most=1.1, note=note)
