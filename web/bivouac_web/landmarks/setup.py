"""Before a game: the map, the players and the words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from bivouac_engine import DealCode
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Find, Mode
from bivouac_engine.landmarks.layout import Layout
from bivouac_engine.landmarks.state import PARTY, SCOUT, seat_of

from ..locales import LANGUAGES, Translator
from ..parts import name_field, options, regulars_list, switch
from ..screen import Tap
from ..setup_screen import SetupScreen
from ..tags import Element, Node, b, details, div, h2, p, section, small, span, summary
from .computer import Computer
from .own_words import OwnWords
from .seating import Crew, Seating, teams_of
from .wording import picture, team_name

if TYPE_CHECKING:
    from ..app import App

MOST_IN_A_CREW = 10
_CREWS = (None, *Team)
_EMBLEMS = {Mode.NORMAL: Find.TREASURE, Mode.HARD: Find.CURSE, Mode.VERSUS: Find.GREEN}


def language_choice(chosen: str, say: Translator) -> Element:
    return options(say("words-language"), "language", LANGUAGES.items(), chosen)


def crew_switches(team: Team | None, crew: Crew, say: Translator) -> Node:
    """They call `on_computer` with a seat."""
    return [
        h2[[picture(Find(team)), " ", team_name(team, say)] if team else say("players")],
        [
            switch(say(f"computer-as-{role}"), "computer", role in crew.computer, seat_of(role, team))
            for role in (SCOUT, PARTY)
        ],
    ]


class Setup(SetupScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "landmarks")
        self.mode = Mode.NORMAL
        self.language = app.language
        self.crews = dict.fromkeys(_CREWS, Crew(("", "")))
        self.second_phone = False
        self.own_words: OwnWords | None = None

    @property
    def seating(self) -> Seating:
        return Seating({team: self.crews[team] for team in teams_of(self.mode)}, self.second_phone)

    def choices(self) -> Node:
        say = self.say
        modes: Iterable[tuple[str, Node]] = (
            (mode.value, [picture(emblem), span[b[say(f"level-{mode}")], small[say(f"about-{mode}")]]])
            for mode, emblem in _EMBLEMS.items()
        )
        return div(".lm-setup")[
            options(say("mode"), "mode", modes, self.mode, look="cards"),
            [self._crew(team) for team in teams_of(self.mode)],
            self.seating.keeps_a_secret
            and section("#phones.card")[
                switch(say("use-second-phone"), "second-phone", self.second_phone),
                p(".soft")[say("second-phone-why")],
            ],
            section("#words.card")[
                language_choice(self.language, say),
                switch(say("own-words"), "own-words", self.own_words is not None),
                self.own_words.fields(say) if self.own_words else None,
            ],
            regulars_list(self.regulars),
        ]

    def _crew(self, team: Team | None) -> Element:
        say, crew, first = self.say, self.crews[team], _CREWS.index(team) * MOST_IN_A_CREW
        fields = [
            name_field(say("adventurer", number=place) if place else say("scout"), first + place, name)
            for place, name in enumerate(crew.names)
            if (PARTY if place else SCOUT) not in crew.computer
        ]
        return section(".card", id=f"crew-{team or 'all'}")[
            crew_switches(team, crew, say),
            details[summary[say("names")], div(".lm-fields")[fields]] if fields else None,
        ]

    def on_mode(self, tap: Tap) -> None:
        self.mode = Mode(tap.arg)

    def on_language(self, tap: Tap) -> None:
        self.language = tap.arg

    def on_second_phone(self, tap: Tap) -> None:
        self.second_phone = tap.arg == "on"

    def on_own_words(self, tap: Tap) -> None:
        self.own_words = OwnWords() if tap.arg == "on" else None

    def on_word(self, tap: Tap) -> None:
        if self.own_words:
            self.own_words.write(tap)

    def on_computer(self, tap: Tap) -> None:
        self.crews |= self.seating.with_computer(tap.arg, tap.fields["value"] == "on").crews

    def on_name(self, tap: Tap) -> None:
        crew_number, place = divmod(int(tap.arg), MOST_IN_A_CREW)
        team = _CREWS[crew_number]
        names = list(self.crews[team].names)
        names[place] = tap.fields["value"]
        if names[-1] and len(names) < MOST_IN_A_CREW:
            names.append("")
        self.crews[team] = self.crews[team]._replace(names=tuple(names))

    async def on_start(self, tap: Tap) -> None:
        setup = {"mode": self.mode.value, "language": self.language, "own_words": self.own_words is not None}
        notes = self.seating.tidied().to_notes()
        if self.own_words is None:
            return await self.app.dealer.new(self.game, setup, **notes)
        words = self.own_words.checked(self.say)
        if words and not await self._unknown_to_computer(words, self.own_words):
            record = await self.app.dealer.deal(DealCode.new(self.game, setup, self.app.device.seed()))
            deal = Layout.read(record.deal, self.mode).reworded(words).to_json()
            return await self.app.dealer.start(replace(record, deal=deal, notes=notes))
        # The fields may be scrolled out of sight.
        return self.app.notify(self.own_words.trouble or "")

    async def _unknown_to_computer(self, words: list[str], own_words: OwnWords) -> bool:
        for word in words if self.seating.computer_seats else ():
            if not await Computer(self.app, self.language).knows(word):
                own_words.trouble = self.say("own-word-unknown", word=word)
                return True
        return False
