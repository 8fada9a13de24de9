"""How the game ended."""

from bivouac_engine.landmarks.boards import Party, Reason, Team, Teams
from bivouac_engine.landmarks.finds import CONTENTS, Find
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import Table

from ..kit.parts import sprite
from ..kit.tags import Element, b, div, h2, p, span
from ..kit.translator import Translator
from .notes import IslandNotes
from .readings import tally
from .wording import picture, team_name

_PICTURES = {Reason.OUT_OF_TILES: Find.EMPTY, Reason.EMPTY_HANDED: Find.EXIT}


def verdict(table: Table, say: Translator) -> tuple[str, str]:
    """Who won, and exactly why."""
    assert table.outcome
    result, reason = table.outcome
    if isinstance(table.board, Party):
        return say(f"end-{result}"), say(f"why-{reason}", count=table.board.treasures)
    winner, loser = team_name(Team(result), say), team_name(Team(result).rival, say)
    return say("end-team", team=winner), say(f"why-{reason}", winner=winner, loser=loser)


def verdict_card(table: Table, understood: str, say: Translator) -> Element:
    assert table.outcome
    title, why = verdict(table, say)
    board, lost = table.board, table.outcome.result == "lost"
    rating = None
    if isinstance(board, Party) and not lost:
        stars = (
            span(class_=["lm-slot", {"filled": star < board.treasures}])[sprite("star")]
            for star in range(CONTENTS[table.mode][Find.TREASURE])
        )
        rating = p("#rating.lm-rating")[stars, b[say(f"rating-{board.treasures}")]]
    art = picture(_PICTURES.get(table.outcome.reason, Find.CURSE)) if lost else sprite("trophy")
    return div("#verdict.lm-verdict", data_outcome=table.outcome.result)[
        art,
        div[
            h2("#turn", tabindex=-1, autofocus=True)[title],
            rating,
            p[why],
            understood and p("#tally.lm-tally")[understood],
        ],
    ]


def boast(table: Table, notes: IslandNotes, say: Translator) -> list[str]:
    """Nothing here tells where anything lies, nor in what order it was found, nor any word."""
    assert table.outcome
    board, level = table.board, say(f"level-{table.mode}")
    tiles = say("boast-tiles", count=len(table.landmarks) - STARTING_WORDS)
    understood = [score] if (score := tally(table, notes, say)) else []
    if isinstance(board, Teams):
        return [
            verdict(table, say)[0],
            f"{board.green.treasures} – {board.blue.treasures} · {tiles}",
            *understood,
        ]
    won, total = table.outcome.result == "won", CONTENTS[table.mode][Find.TREASURE]
    found = say("board-treasures", count=board.treasures, total=total)
    return [
        f"{level} · {say(f'rating-{board.treasures}') if won else say('end-lost')}",
        f"{'◆' * board.treasures}{'◇' * (total - board.treasures)} {found} · {tiles}",
        *understood,
    ]
