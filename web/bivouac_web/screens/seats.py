"""Changing who sits where during a game: someone leaves, or a battery dies."""

from dataclasses import replace
from typing import Any

from bivouac_engine.game import Seat

from ..kit.actions import Tap
from ..kit.tags import Node
from ..table.sitting import Sitting
from .screen import Screen
from .sharing import code_card


class Seats:
    """A part of every table's screen."""

    def __init__(self, screen: Screen, sitting: Sitting[Any, Any]) -> None:
        self._screen, self._sitting = screen, sitting

    @property
    def inviting(self) -> bool:
        return self._sitting.notes.lobby and bool(self._sitting.code) and not self._sitting.finished

    def invitation(self, extra: str = "") -> Node:
        """The code that opens a player's own phone. Its link may carry something `extra`."""
        if (code := self._sitting.code) is None:
            return None
        own = replace(code, companion=True)
        return code_card(
            str(own), self._screen.window.device.history.link(f"/code/{own}{extra}"), self._screen.say
        )

    async def on_invited(self, tap: Tap) -> None:
        await self._sitting.note(lobby=None)

    async def move(self, away: set[Seat], **notes: object) -> None:
        """These seats, and no others, are now on their own phones."""
        await self._sitting.reseat(self._sitting.seating._replace(away=tuple(sorted(away))), **notes)

    def on_computer(self, tap: Tap) -> None:
        self._swap((tap.arg,), seated=tap.value != "off")

    def on_without_computer(self, tap: Tap) -> None:
        self._swap(self._sitting.seating.computer, seated=False)

    def on_retry(self, tap: Tap) -> None:
        self._sitting.wake_computer()

    def _swap(self, seats: tuple[Seat, ...], *, seated: bool) -> None:
        """It asks first, and says all that would happen at once."""
        sitting, say = self._sitting, self._screen.say
        seating = sitting.seating
        for seat in seats:
            seating = seating.with_computer(seat, seated)
        names = say.listed([sitting.name_of(seat, say) for seat in seats])
        warnings = [
            say("swap-in", seat=names) if seated else say("swap-out", seat=names),
            seated and bool(set(seats) & set(sitting.to_play)) and say("swap-plays"),
            sitting.would_reveal(seating) and say("swap-reveals"),
            sitting.begun and say("swap-counts"),
        ]

        async def swap() -> None:
            await sitting.reseat(seating)

        text = " ".join(warning for warning in warnings if warning)
        self._screen.window.ask(
            say("swap-title"), text, yes=say("swap-yes"), no=say("leave-as-is"), then=swap
        )
