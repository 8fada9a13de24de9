"""What was made of each day's challenges. Like the logbook's figures, it follows from the records alone."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ..device import StorageError
from ..kit.box import Box
from ..kit.translator import translator
from ..kit.typed import plain
from ..saves.camp import THINGS
from ..saves.days import day_after
from ..saves.filing import digest
from ..saves.lines import Line
from ..saves.logbook import Logbook
from ..saves.roster import read_players
from ..saves.shelf import Shelf
from ..saves.stored_notes import notes_in
from ..saves.tally import Tally
from ..screens.results import lead_text
from ..screens.window import Window
from .camp import Camp, Earned
from .lanterns import LANTERNS, Lanterns, Sign

SHORTEST_RUN = 2
_ACROSS_THE_DATE_LINE = 12 * 60
_TO_COME = 3
_BASIS = "today-basis"


class Days:
    """The days with a challenge that counts, won or lost. One is enough to make a day."""

    def __init__(self, tally: Tally) -> None:
        self.played: dict[str, dict[str, bool]] = {}
        """By day and game, whether it was on time."""
        for game, days in tally.dailies.items():
            late = set(tally.late.get(game, ()))
            for day in days:
                self.played.setdefault(day, {})[game] = day not in late
        self.on_time = {day for day, games in self.played.items() if any(games.values())}
        self.caught_up = self.played.keys() - self.on_time
        self._zones = {_number(day): zones for day, zones in tally.zones.items()}
        self._runs: dict[int, int] = {}
        for number in sorted(map(_number, self.on_time)):
            self._runs[number] = self._run_before(number, self._zones.get(number, (0, 0))[0]) + 1

    def _run_before(self, number: int, zone: int) -> int:
        """The run that leads up to a day. One day may be missing from it, if the date line took that day."""
        flew_east = number - 2 in self._zones and zone - self._zones[number - 2][1] >= _ACROSS_THE_DATE_LINE
        return self._runs.get(number - 1) or self._runs.get(number - 2, 0) * flew_east

    def run(self, today: str, zone: int) -> int:
        """Days in a row. Yesterday's run stands for as long as today can still be played."""
        return self._runs.get(_number(today)) or self._run_before(_number(today), zone)

    @property
    def longest_run(self) -> int:
        return max(self._runs.values(), default=0)


def _number(day: str) -> int:
    return date.fromisoformat(day).toordinal()


class Attempt(NamedTuple):
    """Where one day's challenge of one game stands."""

    sign: Sign
    line: Line | None = None
    """The finished try that stands for it."""
    counts: bool = False


class DailyStatus:
    """Where each day's challenges stand. Reads raise `StorageError`."""

    def __init__(self, window: Window, boxes: Mapping[str, Box], shelf: Shelf, logbook: Logbook) -> None:
        self._window, self._shelf = window, shelf
        self.boxes, self.logbook = boxes, logbook

    async def attempts(self, tally: Tally, day: str) -> dict[str, Attempt]:
        return {game: await self._attempt(tally, game, day) for game in self.boxes}

    async def _attempt(self, tally: Tally, game: str, day: str) -> Attempt:
        say = self.boxes[game].translator(self._window.language)
        counted = tally.dailies.get(game, {}).get(day)
        key = counted or tally.other_tries.get(game, {}).get(day)
        if key and (line := (await self.logbook.lines([key])).get(key)) and (result := line.result):
            state, scored = "won" if result.won else "lost", result.won and result.score
            text = lead_text(result, say) or (
                say("logbook-score", count=result.score) if scored else say(f"today-{state}")
            )
            return Attempt(Sign(state, text if counted else say("today-uncounted")), line, bool(counted))
        notes = notes_in(await self._shelf.read(f"game/{game}"))
        begun = (notes.mode.daily == day and notes.finished is None) or tally.daily_set_aside(game, day)
        state = "begun" if begun else "new"
        return Attempt(Sign(state, say(f"today-{state}")))

    async def note_lanterns(self) -> None:
        """Have the home screen's lanterns ready, for tomorrow morning too."""
        device, language = self._window.device, self._window.language
        say, noted_days = translator(language), {}
        with suppress(StorageError):
            noted_on, _, noted = (device.recall(_BASIS) or "").partition(" ")
            basis = await self._basis()
            if noted_on <= device.today() and noted == digest(basis, device.recall(LANTERNS)):
                return
            days = Days(tally := await self.logbook.tally())
            # Tomorrow's can be played already, and its run stands a day more.
            for day in (day_after(device.today(), ahead) for ahead in range(3)):
                signs = {game: attempt.sign for game, attempt in (await self.attempts(tally, day)).items()}
                if (run := days.run(day, device.utc_offset())) >= SHORTEST_RUN:
                    signs["run"] = Sign("burning", say("today-run", count=run))
                noted_days[f"{language}/{day}"] = Lanterns(signs)
            device.remember(LANTERNS, json.dumps(plain(noted_days)))
            device.remember(_BASIS, f"{device.today()} {digest(basis, device.recall(LANTERNS))}")

    async def note_camp(self) -> None:
        with suppress(StorageError):
            overview, players = await self.logbook.overview(), await read_players(self._shelf)
            things = {
                name: Earned(moment, tuple(players.named(names)))
                for name, (moment, names) in reversed(overview.camp.items())
            }
            to_come = tuple(thing.name for thing in THINGS if thing.name not in things)[:_TO_COME]
            Camp(things, to_come, overview.finished > 0).remember(self._window.device)

    async def _basis(self) -> list[object]:
        """What the lanterns follow from. While it stays the same, a launch need not read the whole tally."""
        saves = await self._shelf.read_all([f"game/{game}" for game in self.boxes])
        tables = {key: notes_in(text) for key, text in saves.items()}
        dailies = {
            key: (notes.mode.daily, notes.finished) for key, notes in tables.items() if notes.mode.daily
        }
        return [
            self._window.language,
            self._window.device.utc_offset(),
            dailies,
            (await self.logbook.overview()).days_digest,
        ]
