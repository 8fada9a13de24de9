"""The table's phone takes the numbers of those who play by code, all on one screen."""

from dataclasses import dataclass, field
from typing import Annotated

from bivouac_engine.spotlight.pieces import DIAL

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, b, button, div, small
from ..saves.drafts import Draft
from .dial import dial_face, number_pad
from .parts import caption, onward, pawn, spread
from .search import SearchScreen


@dataclass(frozen=True)
class _Entered:
    numbers: dict[str, Annotated[int, DIAL]] = field(default_factory=dict)


class Entry:
    def __init__(self, screen: SearchScreen) -> None:
        self._screen, self._sitting = screen, screen.sitting
        self._picked: str | None = None

    @property
    def seats(self) -> list[str]:
        return [seat for seat in self._sitting.to_play if seat in self._sitting.phones.by_code]

    @property
    def _draft(self) -> Draft[_Entered]:
        about = f"{self._sitting.notes.id}/{self._sitting.view.round}"
        return Draft(self._screen.window.device, "numbers", _Entered, about)

    @property
    def _seat(self) -> str:
        """Whose number comes next."""
        missing = [seat for seat in self.seats if seat not in self._draft.now.numbers]
        return self._picked if self._picked in self.seats else next(iter(missing), self.seats[-1])

    def draw(self, aside: Node) -> Element:
        say, names, numbers, now = self._screen.say, self._screen.names, self._draft.now.numbers, self._seat
        chips = (
            button(
                do("entry-of", seat, harmless=True),
                id=f"entry-of-{seat}",
                aria_pressed=str(seat == now).lower(),
                aria_label=say("said", name=names[int(seat)], text=numbers.get(seat, "?")),
            )[pawn(int(seat)), dial_face(int(seat), numbers.get(seat, "?"))]
            for seat in self.seats
        )
        hub: Node = [
            pawn(int(now)),
            b[numbers.get(now, "?")],
            small(translate="no", dir="auto")[names[int(now)]],
        ]
        return spread(
            "entry",
            number_pad(int(now), hub, numbers.get(now), say),
            div(
                class_=["entered", {"five": len(self.seats) == 5}],
                role="group",
                aria_label=say("take-numbers"),
            )[chips],
            caption(None, say("whose-number", name=names[int(now)]), say("copy-number")),
            aside,
            onward(
                say("numbers-confirm", count=len(self.seats)),
                "entered",
                icon("check"),
                disabled=not set(self.seats) <= set(numbers),
                focused=False,
            ),
        )

    def on_entry_of(self, tap: Tap) -> None:
        self._picked = tap.arg

    def on_enter(self, tap: Tap) -> None:
        self._draft.change(numbers=self._draft.now.numbers | {self._seat: int(tap.arg)})
        self._picked = None
        self._screen.window.cue("tap")

    async def on_entered(self, tap: Tap) -> None:
        numbers = self._draft.now.numbers
        for seat in self.seats:
            await self._sitting.play(f"dial {seat} {numbers[seat]}")
