"""The shell under wear: a long logbook, many games in a row, files past the limits."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from bivouac_engine import GAMES, DealCode, Match, Record, deal, write_records
from bivouac_engine.chance import Chance
from bivouac_engine.record_file import LARGEST_FILE
from bivouac_web.saves.filing import filed

from ..player import Player
from .autoplay import play_to_the_end
from .lab import Figure, Lab, memory, tap_to_paint
from .start import install, launched

_TURNS = 7
_FIRST_MOMENT = 1_700_000_000_000


def measure(lab: Lab) -> Iterator[Figure]:
    yield from _long_logbook(lab)
    with lab.player(route="/settings") as player:
        yield from _imports(player)
    with lab.player() as player:
        yield from _many_games(player)


def _past_games(count: int) -> Iterator[Match[Any, Any]]:
    chance, matches = Chance(1), []
    for seed, game in enumerate(GAMES * 5):
        match = Match.replay(deal(DealCode.new(game, {}, seed)))
        while not match.over:
            move = chance.pick([move for seat in match.seats for move in match.view(seat).moves])
            match = match.play(move.replace("*", f"word{len(match.record.moves)}"))
        matches.append(match)
    for number, match in enumerate(islice(cycle(matches), count)):
        moment = _FIRST_MOMENT + number * 3_600_000
        yield match.noted(id=f"{number:08x}", started=moment, finished=moment)


def _long_logbook(lab: Lab) -> Iterator[Figure]:
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        profiles = {count: Path(folder) / str(count) for count in (1000, 10_000)}
        for count, profile in profiles.items():
            install(lab, profile)
            with launched(lab, profile, lab.url) as player:
                entries = (filed(match.record, {}) for match in _past_games(count))
                player.open().store({key: text for entry in entries for key, text in entry.items()})
                player.go("/logbook")
        for _ in range(_TURNS):
            for count, profile in profiles.items():
                with launched(lab, profile, lab.url) as player:
                    time.sleep(1)
                    player.open().wait_until_cached()
                    ready = player.page.evaluate("performance.getEntriesByName('ready')[0].startTime")
                    times["start", count].append(ready)
                    times["logbook", count].append(tap_to_paint(player, "#tool-logbook"))
    typical = {key: median(taken) for key, taken in times.items()}
    yield Figure("The logbook first opens, with 1,000 games", typical["logbook", 1000], "ms", at_most=300)
    for name, key in (("The logbook", "logbook"), ("Start-up", "start")):
        ratio = typical[key, 10_000] / typical[key, 1000]
        yield Figure(f"{name} with 10,000 games, against 1,000", ratio, at_most=1.2)


def _imports(player: Player) -> Iterator[Figure]:
    records: list[Record] = [match.record for match in _past_games(1000)]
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
