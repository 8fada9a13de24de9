"""How each clue was read: the hex meant, the hex chosen, and whether it was understood."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bivouac_engine.landmarks.aids import landing
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.translator import Translator
from .notes import IslandNotes, Thought
from .wording import quoted, sentences, team_name


class Reading(NamedTuple):
    meant: Thought
    chosen: Hex
    understood: bool
    beside_meant: tuple[str, ...]
    beside_chosen: tuple[str, ...]
    thinking_of: tuple[str, ...]
    """The words that the scout had in mind. Only the computer's are known."""
    spared: Find | None
    """The trap or curse that the tile slid away from."""


def table_before(table: Table, turn: int) -> Table:
    """With only the tiles that were placed before this turn, counted from 0."""
    return replace(table, landmarks=table.landmarks[: STARTING_WORDS + turn])


def reading(table: Table, notes: IslandNotes, turn: int) -> Reading | None:
    """Of the tile placed at this turn. There is none if its scout marked no hex."""
    if (meant := notes.meant_at(2 * turn)) is None:
        return None
    before, tile = table_before(table, turn), table.landmarks[STARTING_WORDS + turn]
    chosen = HEX_NAMED[notes.chosen.get(str(2 * turn + 1), str(tile.hex))]
    return Reading(
        meant,
        chosen,
        landing(before, chosen, meant.at, meant.words).understood,
        tuple(mark.word for mark in before.touching(meant.at)),
        tuple(mark.word for mark in before.touching(chosen)),
        meant.words if notes.thought_at(2 * turn) else (),
        meant.perils.get(str(chosen)) if chosen != tile.hex else None,
    )


def spared(notes: IslandNotes) -> dict[Hex, Find]:
    """The traps and curses that tiles have slid away from, which everyone now knows of."""
    slides = ((notes.meant_at(int(move) - 1), hex) for move, hex in notes.chosen.items() if move.isdecimal())
    return {HEX_NAMED[hex]: meant.perils[hex] for meant, hex in slides if meant and hex in meant.perils}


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


def meaning(hex_words: Sequence[str], thinking_of: Sequence[str], say: Translator) -> str:
    """What a scout meant by a clue."""
    partly = thinking_of and {*thinking_of} != {*hex_words}
    return say(
        "meant" if partly else "meant-hex", beside=quoted(hex_words, say), words=quoted(thinking_of, say)
    )


def comparison(read: Reading, say: Translator, *, brief: bool = False) -> str:
    """The hex meant against the hex chosen. Before the end it would give the map away."""
    if not read.understood:
        chose = "" if brief else say("chose", beside=quoted(read.beside_chosen, say))
        return sentences(
            say("misread"), meaning(read.beside_meant, () if brief else read.thinking_of, say), chose
        )
    thinking = (
        say("thinking-of", words=quoted(read.thinking_of, say)) if read.thinking_of and not brief else ""
    )
    return sentences(say("clue-found"), thinking, say(f"slid-{read.spared}") if read.spared else "")


def footing(table: Table, notes: IslandNotes, say: Translator) -> str:
    """What sure footing did for the latest tile, which anyone may know."""
    read = latest_reading(table, notes) if notes.aids.sure_footing else None
    if not (read and read.understood):
        return ""
    placed = notes.thought_at(2 * (len(table.landmarks) - STARTING_WORDS) - 1)
    verdict = say("by-luck" if placed and not placed.words else "understood")
    if read.chosen == table.landmarks[-1].hex:
        return verdict
    return sentences(verdict, say(f"slid-{read.spared}") if read.spared else say("slid"))
