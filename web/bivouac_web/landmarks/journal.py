"""The journey so far, clue by clue, in type that is always large enough."""

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Landmark, Table, touching

from ..kit.tags import Element, Node, b, div, li, ol, p, small
from ..kit.translator import Translator
from .notes import IslandNotes
from .readings import comparison, reading
from .wording import hex_name, picture, quoted, reason, team_name, word_chips


def journal(table: Table, notes: IslandNotes, say: Translator) -> Node:
    start, tiles = table.landmarks[:STARTING_WORDS], table.landmarks[STARTING_WORDS:]
    return [
        p[say("starting-words"), word_chips(start)],
        ol("#journal.lm-journal")[[_entry(table, turn, tile, notes, say) for turn, tile in enumerate(tiles)]]
        if tiles
        else p(".soft")[say("journal-empty")],
    ]


def _entry(table: Table, turn: int, tile: Landmark, notes: IslandNotes, say: Translator) -> Element:
    find = tile.find or Find.EMPTY
    near = quoted((other.word for other in touching(table.landmarks[: STARTING_WORDS + turn], tile.hex)), say)
    # What the scout meant would give the map away before the end.
    read, placed = table.outcome and reading(table, notes, turn), notes.thought_at(2 * turn + 1)
    return li[
        picture(find),
        div[
            f"{turn + 1}. ",
            b(translate="no", dir="auto")[tile.word],
            f" · {say(f'find-{find}')}",
            tile.team and f" · {team_name(tile.team, say)}",
            small[say("journal-place", hex=hex_name(tile.hex), words=near)],
            small(class_=["lm-meant", {"misread": not read.understood}])[comparison(read, say)]
            if read
            else None,
            small[reason(placed, tile.word, say)] if placed else None,
        ],
    ]
