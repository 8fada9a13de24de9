"""The journey so far, clue by clue, in type that is always large enough."""

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.tags import Element, Node, b, div, li, ol, p, small
from ..kit.translator import Translator
from .notes import IslandNotes
from .pico import Commentary, spoken
from .readings import comparison, reading, table_before
from .wording import beside, picture, team_name, word_chips


def journal(table: Table, notes: IslandNotes, say: Translator) -> Node:
    start, tiles = table.landmarks[:STARTING_WORDS], table.landmarks[STARTING_WORDS:]
    reasons = Commentary(table, notes, say, marks_are_open=False).reasons
    entries = [_entry(table, turn, notes, spoken(reasons.get(turn), say), say) for turn in range(len(tiles))]
    return [
        p[say("starting-words"), word_chips(start)],
        ol("#journal.lm-journal")[entries] if tiles else p(".soft")[say("journal-empty")],
    ]


def _entry(table: Table, turn: int, notes: IslandNotes, reason: str, say: Translator) -> Element:
    tile = table.landmarks[STARTING_WORDS + turn]
    find = tile.find or Find.EMPTY
    # What the scout meant would give the map away before the end.
    read = table.outcome and reading(table, notes, turn)
    return li[
        picture(find),
        div[
            f"{turn + 1}. ",
            b(translate="no", dir="auto")[tile.word],
            f" · {say(f'find-{find}')}",
            tile.team and f" · {team_name(tile.team, say)}",
            small[say("journal-place", words=beside(table_before(table, turn), tile.hex, say))],
            reason and small[reason],
            small(class_=["lm-meant", {"misread": not read.understood}])[comparison(read, say)]
            if read
            else None,
        ],
    ]
