"""Our aids for games with the computer: their switches, and what they add to a move."""

from collections.abc import Mapping

from bivouac_engine.game import JsonObject
from bivouac_engine.landmarks.aids import Aids, landing, lends_a_hand
from bivouac_engine.landmarks.finds import PERILS
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table, View

from ..kit.parts import options, switch
from ..kit.tags import Element, Node, b, h2, p, section, small, span
from ..kit.translator import Translator
from .notes import IslandNotes, Thought
from .pico import Mood, face


def aid_switches(aids: Aids, say: Translator, *, scouts: bool) -> Element:
    """They call `on_scout`, `on_sure_footing` and `on_say_how_many`.

    If the computer `scouts`, it may be gentle or bold."""
    kinds: list[tuple[str, Node]] = [
        (kind, [face(mood), span[b[say(f"scout-{kind}")], small[say(f"scout-{kind}-how")]]])
        for kind, mood in (("gentle", Mood.CALM), ("bold", Mood.CHEERING))
    ]
    switches = {"sure-footing": aids.sure_footing, "say-how-many": aids.say_how_many}
    return section("#aids.card.lm-aids")[
        h2[say("aids")],
        scouts
        and options(say("scout-kind"), "scout", kinds, "bold" if aids.bold else "gentle", look="cards"),
        [
            switch(span[b[say(f"aid-{name}")], small[say(f"aid-{name}-how")]], name, on)
            for name, on in switches.items()
        ],
        p(".soft")[say("aids-ours")],
    ]


def intention(view: View, hex: Hex, words: tuple[str, ...], aids: Aids) -> Thought:
    """What a scout means by a clue, with what the party will be told if its tile slides."""
    if not aids.sure_footing:
        return Thought(str(hex), words)
    perils = {
        str(other): view.map[other]
        for other in view.frontier
        if view.map.get(other) in PERILS and landing(view, other, hex, words).hex != other
    }
    return Thought(str(hex), words, hand=aids.bold and lends_a_hand(view, hex, words), perils=perils)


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
