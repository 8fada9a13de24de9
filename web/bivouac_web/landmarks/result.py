"""A finished game, as the logbook counts it."""

from bivouac_engine import Match
from bivouac_engine.landmarks.boards import Team, Teams
from bivouac_engine.landmarks.state import PARTY, SCOUT, State, View

from ..kit.typed import typed
from ..saves.lines import Result, Side
from .crews import crews_of
from .notes import IslandNotes


def result_of(match: Match[State, View]) -> Result:
    mode, board, outcome = match.state.mode, match.state.board, match.summary["outcome"]
    crews = crews_of(typed(IslandNotes, match.record.notes), mode)
    if isinstance(board, Teams):
        teams = [
            Side(crew.named(SCOUT) + crew.named(PARTY), team == outcome, called=f"team-{team}")
            for team, crew in crews.items()
        ]
        return Result(mode.value, None, reached=board.side(Team(outcome)).treasures, sides=teams)
    won, crew = outcome == "won", crews[None]
    roles = [role for role in (SCOUT, PARTY) if role not in crew.computer]
    return Result(
        mode.value,
        won,
        board.treasures if won else None,
        reached=board.treasures,
        role=roles[0] if len(roles) == 1 else "",
        sides=[Side(names, won, role) for role in roles if (names := crew.named(role))],
    )
