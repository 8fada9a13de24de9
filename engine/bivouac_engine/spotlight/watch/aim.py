"""From a tap on a board to a move."""

from ..scenes.board import Board, Character
from .rules import WatchView


def move_at(board: Board, view: WatchView, x: float, y: float) -> str | None:
    """A copy that has been found already is no move, and costs nothing."""
    copies, touched = board.copies(view.target), board.at(x, y, wanted=(view.target,))
    if not isinstance(touched, Character) or touched not in copies:
        return "miss"
    return None if copies.index(touched) in view.found else f"find {copies.index(touched)}"
