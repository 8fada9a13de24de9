"""How each clue was read: the hex meant, the hex chosen, and whether it was understood."""

from dataclasses import replace
from typing import NamedTuple

from bivouac_engine.landmarks.aids import landing
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.translator import Translator
from .notes import IslandNotes, Thought
from .wording import hex_name, quoted, team_name


class Reading(NamedTuple):
    meant: Thought
    chosen: Hex
    understood: bool


def reading(table: Table, notes: IslandNotes, turn: int) -> Reading | None:
    """Of the tile placed at this turn, counted from 0. There is none if its scout marked no hex."""
    if (meant := notes.meant_at(2 * turn)) is None:
        return None
    *before, tile = table.landmarks[: STARTING_WORDS + turn + 1]
    chosen = HEX_NAMED[notes.chosen.get(str(2 * turn + 1), str(tile.hex))]
    landed = landing(replace(table, landmarks=tuple(before)), chosen, meant.at, meant.words)
    return Reading(meant, chosen, landed.understood)


def latest_reading(table: Table, notes: IslandNotes) -> Reading | None:
    return reading(table, notes, len(table.landmarks) - STARTING_WORDS - 1)


def tally(table: Table, notes: IslandNotes, say: Translator) -> str:
    """How many clues were understood, team by team. It is empty if no one can tell."""
    by_team: dict[Team | None, list[bool]] = {}
    for turn, tile in enumerate(table.landmarks[STARTING_WORDS:]):
        if read := reading(table, notes, turn):
            by_team.setdefault(tile.team, []).append(read.understood)
    return " · ".join(
        say("tally-team", team=team_name(team, say), count=sum(clues), total=len(clues))
        if team
        else say("tally", count=sum(clues), total=len(clues))
        for team, clues in by_team.items()
    )


def meaning(meant: Thought, say: Translator) -> str:
    """What a scout meant by a clue."""
    return say(
        "meant" if meant.words else "meant-hex", hex=hex_name(meant.at), words=quoted(meant.words, say)
    )


def comparison(read: Reading, say: Translator) -> str:
    """The hex meant beside the hex chosen. Before the end it would give the map away."""
    if read.chosen == read.meant.at:
        words = quoted(read.meant.words, say)
        return say("meant-right", words=words) if words else say("meant-very-hex")
    verdict = say("understood" if read.understood else "misread")
    return f"{verdict} {meaning(read.meant, say)} {say('chose', hex=hex_name(read.chosen))}"


def footing(table: Table, notes: IslandNotes, say: Translator) -> str:
    """What sure footing did for the latest tile, which anyone may know."""
    read = latest_reading(table, notes) if notes.aids.sure_footing else None
    if not (read and read.understood):
        return ""
    landed = table.landmarks[-1].hex
    return say("understood") if read.chosen == landed else say("slid", hex=hex_name(landed))
