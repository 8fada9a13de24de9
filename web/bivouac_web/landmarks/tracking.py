"""The tracking board."""

from functools import lru_cache

from markupsafe import Markup, escape

from bivouac_engine.landmarks.boards import FULL_PACK, TREASURES_TO_WIN, Party, Team, Teams
from bivouac_engine.landmarks.finds import CONTENTS, Find
from bivouac_engine.landmarks.state import PARTY, SCOUT, Table

from ..kit.tags import Element, b, div, span
from ..kit.translator import Translator
from .crews import Crew, Crews
from .wording import few_tiles, picture, sentences, team_name


def tracking_board(table: Table, crews: Crews, say: Translator) -> Element:
    board = table.board
    if isinstance(board, Teams):
        playing = None if table.outcome else board.turn
        return div("#board.lm-board.teams")[
            [_side(board, team, team is playing, crews[team], say) for team in Team]
        ]
    return _party_board(board, CONTENTS[table.mode][Find.TREASURE], table.last_tiles is not None, say)


@lru_cache(maxsize=2)
def _party_board(board: Party, treasures: int, low: bool, say: Translator) -> Element:
    """Kept, as it was a tenth of a tap's Python time and changes once a turn."""
    return div("#board.lm-board")[
        pack(board, say, low=low),
        _gauge(
            say("treasures"),
            say("board-treasures", count=board.treasures, total=treasures),
            _slots(Find.TREASURE, board.treasures, treasures),
        ),
        _gauge(
            say("curses"),
            f"{say('board-curses', count=board.curses)}, {say('board-amulets', count=board.amulets)}",
            _slots(Find.CURSE, board.curses, 2, cancelled=board.amulets)
            + _slots(Find.AMULET, board.amulets, 1),
        ),
    ]


def pack(party: Party, say: Translator, *, low: bool = False) -> Markup:
    """The tiles in hand, the room that water would fill, and the room lost to traps."""
    pips = (
        "full" if n < party.tiles else "spent" if n < party.capacity else "lost" for n in range(FULL_PACK)
    )
    warning = few_tiles(party.tiles, say) if low else ""
    count = escape(say("tiles")) + Markup(f" <b>{party.tiles}/{party.capacity}</b>")
    return _gauge(
        Markup(b("#low-tiles")[warning]) if low else count,
        sentences(warning, say("board-tiles", count=party.tiles, capacity=party.capacity)),
        Markup("".join(f'<i class="lm-pip {pip}"></i>' for pip in pips)),
        "low" if low else None,
    )


def _gauge(caption: str, label: str, pieces: Markup, look: str | None = None) -> Markup:
    return Markup(div(class_=["lm-gauge", look], role="img", aria_label=label)[span[caption], div[pieces]])


def _slots(find: Find, filled: int, total: int, *, cancelled: int = 0) -> Markup:
    return Markup().join(
        span(class_=["lm-slot", {"filled": n < filled, "cancelled": n < min(cancelled, filled)}])[
            picture(find)
        ]
        for n in range(total)
    )


def _side(board: Teams, team: Team, playing: bool, crew: Crew, say: Translator) -> Markup:
    side = board.side(team)
    name = ", ".join([*crew.named(SCOUT), *crew.named(PARTY)])
    title = f"{team_name(team, say)} · {name}" if name else team_name(team, say)
    facts = [
        title,
        say("board-treasures", count=side.treasures, total=TREASURES_TO_WIN),
        say("board-curses", count=side.curses),
        say("board-amulets", count=side.amulets),
    ]
    pieces = [
        _slots(Find(team), side.treasures, TREASURES_TO_WIN),
        _slots(Find.CURSE, side.curses, side.curses, cancelled=side.amulets),
        _slots(Find.AMULET, side.amulets, side.amulets),
    ]
    return _gauge(
        title, ", ".join(facts), Markup().join(pieces), f"{team} playing" if playing else team.value
    )
