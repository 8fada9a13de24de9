"""What a little one has tapped under the lamp: each copy is ringed and counted, once."""

from dataclasses import dataclass, field

from bivouac_engine.spotlight.scenes.board import Board, Character

from ..device import Device
from ..saves.drafts import Draft
from .solution import counted


@dataclass(frozen=True)
class _Marked:
    by_seat: dict[str, tuple[int, ...]] = field(default_factory=dict)


class Finds:
    """Of one search. They are a draft, so they outlast a pause and never reach another phone."""

    def __init__(self, device: Device, slot: str, card: str, seat: int) -> None:
        self._draft, self._seat = Draft(device, f"finds/{slot}", _Marked, card), str(seat)

    @property
    def _ids(self) -> tuple[int, ...]:
        return self._draft.now.by_seat.get(self._seat, ())

    @property
    def count(self) -> int:
        return len(self._ids)

    def on(self, board: Board, target: str, covered: str | None) -> list[Character]:
        """In the order in which they were found. If an update has drawn the board anew, as many as before."""
        copies = {copy.id: copy for copy in counted(board, target, covered)}
        others = (copy for id, copy in copies.items() if id not in self._ids)
        return [copy for id in self._ids if (copy := copies.get(id) or next(others, None))]

    def mark(self, board: Board, x: float, y: float, target: str, covered: str | None) -> bool:
        """Whether a tap at this point is a new find."""
        touched = board.at(x, y, wanted=(target,))
        if touched not in counted(board, target, covered) or touched in (
            found := self.on(board, target, covered)
        ):
            return False
        self._draft.change(
            by_seat=self._draft.now.by_seat
            | {self._seat: tuple(each.id for each in (*found, touched) if each)}
        )
        return True
