"""Before a game: the map, the players and the words."""

from dataclasses import dataclass
from typing import Annotated, Any

from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Find, Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT

from ..kit.actions import Tap
from ..kit.icons import icon
from ..kit.parts import options, switch
from ..kit.tags import Element, Node, a, b, details, div, p, section, small, span, summary
from ..kit.translator import LANGUAGES, Translator
from ..screens.dealer import Dealer
from ..screens.setup import Choices, SetupScreen
from ..screens.window import Window
from ..table.seating import Seating
from .aids import aid_switches
from .computer import Computer
from .crews import Crew, Crews, computer_scouts, crew_notes, seating_of, teams_of
from .own_words import checked, fields, under, written
from .panels import crew_switches
from .scout_choice import ScoutChoice
from .wording import picture

MOST_IN_A_CREW = 10
_CREWS = (None, *Team)
_EMBLEMS = {Mode.NORMAL: Find.TREASURE, Mode.HARD: Find.CURSE, Mode.VERSUS: Find.GREEN}


def language_choice(chosen: str, say: Translator) -> Element:
    return options(say("words-language"), "language", LANGUAGES.items(), chosen)


@dataclass(frozen=True)
class IslandChoices(Choices):
    """Each crew has its own run of places in `names`."""

    mode: Mode = Mode.NORMAL
    language: Annotated[str, LANGUAGES] = "en"
    second_phone: bool = False
    own_words: bool = False
    words: tuple[str, ...] = ()
    sure_footing: bool = True
    say_how_many: bool = False

    @property
    def aids(self) -> Aids:
        return Aids(self.sure_footing, self.say_how_many)


class Setup(SetupScreen[IslandChoices]):
    kind = IslandChoices
    _trouble = ""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window, dealer)
        self._scout = ScoutChoice(dealer, window.device)

    async def open(self) -> None:
        await super().open()
        await self._scout.read()

    def defaults(self) -> dict[str, Any]:
        return {"language": self.window.language}

    @property
    def crews(self) -> Crews:
        names, size = tuple(self.tidy_names(len(_CREWS) * MOST_IN_A_CREW)), MOST_IN_A_CREW
        return {
            team: Crew.of(team, names[_CREWS.index(team) * size :][:size], self.chosen.computer).tidied()
            for team in teams_of(self.chosen.mode)
        }

    @property
    def _seats(self) -> Seating:
        return seating_of(self.crews, second_phone=self.chosen.second_phone)

    @property
    def _aided(self) -> bool:
        seats = self._seats
        return bool(seats.computer and not seats.away)

    @property
    def _aids(self) -> Aids:
        return self._scout.aids(self.chosen.aids, scouts=computer_scouts(self._seats))

    def choices(self) -> Node:
        say, chosen = self.say, self.chosen
        modes: list[tuple[str, Node]] = [
            (mode.value, [picture(emblem), span[b[say(f"level-{mode}")], small[say(f"about-{mode}")]]])
            for mode, emblem in _EMBLEMS.items()
        ]
        scouts = computer_scouts(self._seats)
        scout = [say("scout-bold" if self._aids.bold else "scout-gentle")] * (self._aided and scouts)
        return div(".lm-setup")[
            [self._crew(team, crew) for team, crew in self.crews.items()],
            self.folded(
                " · ".join([say(f"level-{chosen.mode}"), LANGUAGES[chosen.language], *scout]),
                options(say("mode"), "mode", modes, chosen.mode, look="cards"),
                bool(seating_of(self.crews, second_phone=True).away)
                and section("#phones.card")[
                    switch(say("use-second-phone"), "second-phone", chosen.second_phone),
                    p(".soft")[say("second-phone-why")],
                ],
                self._aided and aid_switches(self._aids, say, scouts=scouts),
                section("#words.card")[
                    language_choice(chosen.language, say),
                    switch(say("own-words"), "own-words", chosen.own_words),
                    chosen.own_words and fields(chosen.words, self._trouble, say),
                ],
                a("#afar.btn.wide", href="#/landmarks/afar", data_replace=True)[
                    icon("letter"), say("message-link")
                ],
            ),
        ]

    def _crew(self, team: Team | None, crew: Crew) -> Element:
        """There is always a blank field for one more adventurer."""
        say, first = self.say, _CREWS.index(team) * MOST_IN_A_CREW
        last = max((place for place in range(MOST_IN_A_CREW) if self.name(first + place)), default=0)
        names = [
            self.name_field(say("adventurer", number=place) if place else say("scout"), first + place)
            for place in range(min(last + 2, MOST_IN_A_CREW))
            if (PARTY if place else SCOUT) not in crew.computer
        ]
        return section(".card", id=f"crew-{team or 'all'}")[
            crew_switches(team, self.chosen.computer, say),
            names and details(open=any(crew.names))[summary[say("names")], div(".lm-fields")[names]],
        ]

    def on_scout(self, tap: Tap) -> None:
        self._scout.choose(tap.arg)
        self.draft.change(sure_footing=self._scout.bold or self.chosen.sure_footing)

    def on_word(self, tap: Tap) -> None:
        self.draft.change(words=written(self.chosen.words, tap))
        self._trouble = ""

    async def on_start(self, tap: Tap) -> None:
        chosen, words = self.chosen, None
        notes = crew_notes(self.crews, second_phone=chosen.second_phone)
        notes |= self._aids._asdict() if self._aided else {}
        if chosen.own_words:
            words, self._trouble = checked(chosen.words, self.say)
            if self._seats.computer and not self._trouble:
                self._trouble = await self._unknown(words)
            if self._trouble:
                # The fields may be scrolled out of sight.
                return self.window.notify(self._trouble)
        setup = {"mode": chosen.mode.value, "language": chosen.language, "own_words": chosen.own_words}
        return await self.dealer.new(setup, under(words, chosen.mode), **notes)

    async def _unknown(self, words: list[str]) -> str:
        self.window.wait(self.say("dealing"))
        word = await Computer(self.window.device, self.chosen.language).first_unknown(words)
        return self.say("own-word-unknown", word=word) if word else ""
