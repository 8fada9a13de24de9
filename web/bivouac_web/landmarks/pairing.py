"""Sending the map to a scout's own phone, and changing seats."""

from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import SCOUT, View

from ..kit.actions import Tap, do
from ..kit.tags import Node, button, div, h2, li, ol, p, section, span
from ..screens.screen import Screen
from ..screens.seats import Seats
from ..table.sitting import Sitting
from .aids import aid_switches
from .computer import Computer
from .crews import computer_scouts, keeps_a_secret, teams_of
from .notes import IslandNotes
from .panels import action, crew_switches
from .scout_choice import ScoutChoice


class Pairing:
    def __init__(
        self,
        screen: Screen,
        sitting: Sitting[View, IslandNotes],
        seats: Seats,
        computer: Computer,
        scout: ScoutChoice,
    ) -> None:
        self._scout = scout
        self._screen, self._sitting, self._seats, self._computer = screen, sitting, seats, computer

    def page(self) -> Node:
        say, by_code = self._screen.say, self._sitting.phones.by_code
        return [
            div(".page.centred")[
                h2[say("pair-title")],
                p("#scouts")[
                    say.listed([self._sitting.name_of(seat, say) for seat in self._sitting.seating.away])
                ],
                bool(by_code)
                and p[say("pair-how-teams" if self._sitting.view.mode is Mode.VERSUS else "pair-how")],
                self._card(),
                button("#one-phone.btn.quiet", do("one-phone"))[say("use-this-phone")],
            ],
            div(".dock")[action("invited", say("paired"))],
        ]

    def _sheet(self) -> Node:
        say, seating = self._screen.say, self._sitting.seating
        teams = teams_of(self._sitting.view.mode)
        crews = [section(".card")[crew_switches(team, seating.computer, say)] for team in teams]
        switches = self._seats.switches(lambda seat: span(".name")[self._sitting.name_of(seat, say)])
        scouts = (
            bool(switches and (seating.away or keeps_a_secret(seating)))
            and section("#phones.card")[
                h2[say("map-on-own-phone")],
                switches,
                not seating.away and p(".soft")[say("second-phone-why")],
            ]
        )
        aids = bool(seating.computer and not seating.away) and aid_switches(
            self._sitting.notes.aids, say, scouts=computer_scouts(seating)
        )
        return [bool(seating.away) and self._card(), scouts, crews, aids, self._seats.moving_button()]

    def _card(self) -> Node:
        """The link carries the players' own words. A typed code can't, so they are listed to be typed too."""
        if not self._sitting.setup["own_words"]:
            return self._seats.invitation()
        words = [landmark.word for landmark in self._sitting.view.landmarks[:STARTING_WORDS]]
        return [
            self._seats.invitation(words),
            p(".soft")[self._screen.say("pair-words")],
            ol(".lm-own-list", translate="no")[[li(dir="auto")[word] for word in words]],
        ]

    def on_seats(self, tap: Tap) -> None:
        self._screen.window.show_sheet(self._screen.say("seats"), self._sheet)

    async def on_one_phone(self, tap: Tap) -> None:
        await self._seats.move(set())

    async def on_computer(self, tap: Tap) -> None:
        """Before the first move, seating the computer makes a new game with it, as the set-up would."""
        sitting, window, say = self._sitting, self._screen.window, self._screen.say
        if tap.value != "off" and not sitting.seating.computer:
            if sitting.setup["own_words"]:
                window.wait(say("thinking"))
                words = [landmark.word for landmark in sitting.view.landmarks[:STARTING_WORDS]]
                if word := await self._computer.first_unknown(words):
                    window.notify(say("own-word-stranger" if sitting.moves else "own-word-bars", word=word))
                    if not sitting.moves:
                        return
            if not sitting.moves:
                bold = tap.arg.endswith(SCOUT) and await self._scout.read()
                await sitting.note(sure_footing=True, bold=bold or None)
        self._seats.swap((tap.arg,), seated=tap.value != "off")

    def on_retry(self, tap: Tap) -> None:
        self._sitting.wake_computer()

    async def on_sure_footing(self, tap: Tap) -> None:
        await self._sitting.note(sure_footing=tap.value == "on" or None)

    async def on_scout(self, tap: Tap) -> None:
        self._scout.choose(tap.arg)
        bold = self._scout.bold
        await self._sitting.note(
            bold=bold or None, sure_footing=bold or self._sitting.notes.sure_footing or None
        )

    async def on_say_how_many(self, tap: Tap) -> None:
        await self._sitting.note(say_how_many=tap.value == "on" or None)
