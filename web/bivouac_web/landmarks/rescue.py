"""The table's game, rebuilt from what a scout has ticked off on their own phone."""

from dataclasses import replace

from bivouac_engine import IllegalMove, Record, Refusal
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS, Layout
from bivouac_engine.landmarks.text import tidy

from .notes import IslandNotes


def reworded(record: Record, mode: Mode, notes: IslandNotes) -> Record:
    """With the table's own starting words, if it has them."""
    if not record.setup.get("own_words"):
        return record
    if len(words := [word for word in map(tidy, notes.words) if word]) != STARTING_WORDS:
        raise Refusal("rescue-words")
    return replace(record, deal=Layout.read(record.deal, mode).reworded(words).to_json())


def next_turn(ticks: dict[str, str], reachable: list[str]) -> tuple[str, str]:
    """The clue and the move of the first tick that can be played, which is taken out of `ticks`."""
    hex = next((hex for hex in ticks if hex in reachable), None)
    if hex is None:
        raise IllegalMove("rescue-ticks")
    if not (word := tidy(ticks.pop(hex))):
        raise Refusal("rescue-words")
    return f"clue {word}", f"place {hex}"
