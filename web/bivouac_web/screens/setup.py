"""What the set-up screens of all games share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bivouac_engine.game import Seat
from bivouac_engine.record import LONGEST_NAME

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.parts import cover, folded, icon_link, sprite, switch, top_bar
from ..kit.tags import Element, Node, a, button, datalist, div, input, label, option, p, span
from ..kit.text import cut
from ..saves.drafts import Draft
from ..saves.players import Players, tidy_name
from ..saves.progress import Progress
from ..saves.upgrades import earlier_choices
from .dealer import Dealer
from .screen import Screen
from .who import WhoPlays
from .window import Window


@dataclass(frozen=True)
class Choices:
    """What a set-up remembers. A game adds its own, and a control that is named after one sets it."""

    names: tuple[str, ...] = ()
    computer: tuple[Seat, ...] = ()


C = TypeVar("C", bound=Choices)


class SetupScreen(Screen, Generic[C]):
    """A set-up. A game provides `kind`, `choices`, and `on_start`, which ends with `dealer.new`."""

    kind: type[C]

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer.box)
        self.dealer = dealer
        self.draft = Draft(
            window.device,
            f"setup/{dealer.game}",
            self.kind,
            **earlier_choices(window.device, dealer.game) | self.defaults(),
        )
        self.who_plays = WhoPlays(self, dealer.roster)
        self.parts.append(self.who_plays)
        self._progress = Progress()

    def defaults(self) -> dict[str, Any]:
        """The first choices that depend on the phone."""
        return {}

    @property
    def chosen(self) -> C:
        return self.draft.now

    @property
    def players(self) -> Players:
        return self.who_plays.players

    @property
    def for_one(self) -> bool:
        """Whether the game that is chosen has one seat for people, and no name on it."""
        return self.dealer.box.players == "1"

    async def open(self) -> None:
        self._progress = await self.dealer.history.progress()
        await self.who_plays.read()

    def choices(self) -> Node:
        raise NotImplementedError

    def draw(self) -> Node:
        say, box, (playing, seated, _) = self.say, self.dealer.box, self._progress
        shortcuts = [
            a(href=f"#/{box.game}/{page}", id=f"to-{page}")[
                sprite(f"box-{box.game}-{page}"), say(f"box-{page}")
            ]
            for page in box.shortcuts
            if page != box.featured
        ]
        return [
            top_bar(say("box-name"), say, icon_link("rules", say("rules"), f"/{box.game}/rules")),
            div(".page.setup")[
                div(".setup-cover")[cover(box.game), p[say("box-pitch")]],
                playing
                and a(".btn.wide", href=f"#/{box.game}/play", data_replace=True)[
                    icon("play"), say("continue-game")
                ],
                seated and a(".btn.wide", href=f"#/{box.game}/seat")[icon("phone"), say("continue-seat")],
                self.for_one and self.who_plays.draw(),
                self.choices(),
                datalist("#regulars")[(option(value=name) for name in self.players.names)],
                bool(shortcuts) and div(".shortcuts")[shortcuts],
            ],
            div(".dock")[button("#start.btn.primary.wide", do("start"))[span[say("start")], icon("play")]],
        ]

    def folded(self, chosen: str, *content: Node) -> Element:
        """All but who plays. `chosen` says in a line how it stands."""
        return folded(self.say("options"), chosen, *content)

    def handler(self, action: str) -> Callable[[Tap], Any] | None:
        name = action.replace("-", "_")

        def choose(tap: Tap) -> None:
            kind = type(getattr(self.chosen, name))
            self.draft.change(
                **{name: tap.arg == "on" if kind is bool else int(tap.arg) if kind is int else tap.arg}
            )

        return super().handler(action) or (choose if hasattr(self.chosen, name) else None)

    def name(self, index: int) -> str:
        return "".join(self.chosen.names[index : index + 1])

    def tidy_names(self, count: int) -> list[str]:
        return [tidy_name(self.name(index)) for index in range(count)]

    def name_field(self, text: str, index: int, placeholder: str | None = None) -> Element:
        typing: dict[str, str | int | None] = {
            "placeholder": placeholder,
            "list": "regulars",
            "autocomplete": "off",
            "autocapitalize": "words",
            "dir": "auto",
            "maxlength": LONGEST_NAME,
        }
        field = input(
            typing, type="text", id=f"name-{index}", value=self.name(index), data_input="name", data_arg=index
        )
        return label(".field")[span[text], field]

    def on_name(self, tap: Tap) -> None:
        if len(tap.value) > LONGEST_NAME:
            self.window.notify(self.say("error-record-long-name", limit=LONGEST_NAME))
        names = [self.name(index) for index in range(max(len(self.chosen.names), int(tap.arg) + 1))]
        names[int(tap.arg)] = cut(tap.value, LONGEST_NAME)
        self.draft.change(names=names)

    def computer_switch(self, text: str, seat: Seat) -> Element:
        return switch(text, "computer", seat in self.chosen.computer, seat)

    def on_computer(self, tap: Tap) -> None:
        others = [seat for seat in self.chosen.computer if seat != tap.arg]
        self.draft.change(computer=[*others, tap.arg] if tap.value == "on" else others)
