"""Our two aids for games with the computer: their switches, and what they add to a move."""

from collections.abc import Mapping

from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.aids import Aids, landing
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.parts import switch
from ..kit.tags import Element, b, h2, p, section, small, span
from ..kit.translator import Translator
from .notes import IslandNotes, Thought


def aid_switches(aids: Aids, say: Translator) -> Element:
    """They call `on_sure_footing` and `on_say_how_many`."""
    names = (field.replace("_", "-") for field in aids._fields)
    return section("#aids.card.lm-aids")[
        h2[say("aids")],
        p(".soft")[say("aids-ours")],
        [
            switch(span[b[say(f"aid-{name}")], small[say(f"aid-{name}-how")]], name, on)
            for name, on in zip(names, aids, strict=True)
        ],
    ]


def clue_number(table: Table) -> int:
    """The number, from 0, of the move that gives this turn's clue."""
    return 2 * (len(table.landmarks) - STARTING_WORDS)


def clue_notes(table: Table, notes: IslandNotes, aim: Thought | None, count: int | None) -> JsonObject:
    """What goes with this turn's clue, in place of what went with any that was taken back."""
    key = str(clue_number(table))
    given: dict[str, Mapping[str, object]] = {
        "aims": notes.aims | {key: aim},
        "counts": notes.counts | {key: count},
        "thoughts": notes.thoughts | {key: None},
    }
    return {name: {move: one for move, one in kept.items() if one} or None for name, kept in given.items()}


def told(table: Table, notes: IslandNotes) -> int | None:
    """How many words the waiting clue was said to play on."""
    return notes.counts.get(str(clue_number(table))) if notes.aids.say_how_many else None


def placing_move(table: Table, notes: IslandNotes, chosen: Hex) -> tuple[str, JsonObject]:
    """The move of a party that has chosen this hex, and the notes to save with it."""
    number = clue_number(table)
    meant = notes.meant_at(number) if notes.aids.sure_footing else None
    hex = landing(table, chosen, meant.at, meant.words).hex if meant else chosen
    return f"place {hex}", {} if hex == chosen else {"chosen": notes.chosen | {str(number + 1): str(chosen)}}
