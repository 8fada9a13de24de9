"""Where a scout writes a clue, and what may be said against it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from bivouac_engine import IllegalMove
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.state import PARTY, View, seat_of
from bivouac_engine.landmarks.text import checked_clue

from ..kit.actions import Tap, do
from ..kit.tags import Element, Node, b, button, div, form, input, p, small
from ..saves.drafts import Draft
from ..screens.screen import Screen
from ..table.sitting import Sitting
from .aids import clue_notes, intention
from .computer import Computer, NoLexicon
from .lines import Lines
from .notes import IslandNotes, Thought
from .pico import Mood, Remark, bubble
from .referee import Referee
from .scenery import seed_of
from .wording import sentences

SUGGESTIONS = 3
# Well past the longest clue, so that a pasted one is refused in words rather than silently cut.
_LONGEST_TYPED = 120


@dataclass(frozen=True)
class _Typed:
    clue: str = ""
    count: Annotated[int, range(7)] = 0
    """How many words it plays on, once the scout has said."""


class Desk:
    def __init__(
        self,
        screen: Screen,
        sitting: Sitting[View, IslandNotes],
        computer: Computer,
        chosen: Callable[[], Hex | None],
        *,
        guided: bool,
    ) -> None:
        self._draft_name = "guide-clue" if guided else "clue"
        self._screen, self._sitting, self._computer, self._chosen = screen, sitting, computer, chosen
        self._referee = Referee(screen, computer)
        self._rewrites = 0
        self._lines = Lines(seed_of(sitting.view.landmarks), screen.say)
        self.suggesting: asyncio.Task[None] | None = None
        self.clear()

    def clear(self) -> None:
        """Each move has its own draft, so a clue that is taken back returns to the field."""
        about = f"{self._sitting.notes.id}/{self._sitting.moves}"
        self._typed = Draft(self._screen.window.device, self._draft_name, _Typed, about)
        self.refusal: str | None = None
        self.from_pico = False
        """Whether the refusal is Pico's, and not the rules'."""
        self.doubt: str | None = None
        self.reminder: str | None = None
        """What an aid still needs from the scout."""
        self.trouble: NoLexicon | None = None
        """What keeps the computer from reading a clue."""
        self.offers: dict[str, Thought | None] = {}
        """Words to tap instead of typing: close spellings, or suggestions with what they mean."""
        if self.suggesting:
            self.suggesting.cancel()
        self.suggesting = None

    @property
    def draft(self) -> str:
        return self._typed.now.clue

    def _write(self, text: str) -> None:
        if text != self.draft:
            self._typed.change(clue=text)
            self.refusal = self.doubt = None
            # Spellings were for the word that has gone. Suggestions are for the turn.
            self.offers = {word: meant for word, meant in self.offers.items() if meant}

    def on_draft(self, tap: Tap) -> None:
        self._write(tap.value)
        self._referee.open_for(self.draft, self._sitting.view)

    def take(self, offer: str) -> Thought | None:
        self._write(offer)
        # The page never overwrites a field that is being typed in, so this one is replaced.
        self._rewrites += 1
        if thought := self.offers.get(offer):
            self._typed.change(count=len(thought.words))
        return thought

    def on_count(self, tap: Tap) -> None:
        """One more word, or back to one when no hex touches so many."""
        view = self._sitting.view
        most = max(len(view.touching(hex)) for hex in view.frontier)
        self._typed.change(count=self._typed.now.count % most + 1)
        self.reminder = None

    async def on_clue(self, tap: Tap) -> None:
        self._write(tap.fields.get("clue", ""))
        await self._give(overruled=False)

    async def on_overrule(self, tap: Tap) -> None:
        await self._give(overruled=True)

    async def _give(self, *, overruled: bool) -> None:
        view = self._sitting.view
        self.refusal = self.doubt = self.reminder = None
        self.from_pico = False
        try:
            clue = checked_clue(self.draft, view.words.values())
            if seat_of(PARTY, view.team) in self._sitting.seating.computer:
                await self._have_it_read(clue, view)
                self.from_pico = bool(self.refusal)
        except IllegalMove as refusal:
            self.refusal = self._screen.say.refusal(refusal)
        except NoLexicon as refusal:
            self.trouble = refusal
        else:
            aids = self._sitting.notes.aids
            if self.refusal or self._reminds(view, aids):
                return
            if not overruled:
                self.doubt = await self._referee.doubt_about(clue, view)
            if not self.doubt:
                count = self._typed.now.count if aids.say_how_many else None
                aim = await self._aim(clue, view, count, aids)
                await self._sitting.play(f"clue {clue}", **clue_notes(view, self._sitting.notes, aim, count))

    def _reminds(self, view: View, aids: Aids) -> bool:
        if aids.sure_footing and self._chosen() not in view.frontier:
            self.reminder = self._screen.say("mark-first")
        elif aids.say_how_many and not self._typed.now.count:
            self.reminder = self._screen.say("count-first")
        return bool(self.reminder)

    async def _aim(self, clue: str, view: View, count: int | None, aids: Aids) -> Thought | None:
        hex, suggested = self._chosen(), self.offers.get(clue)
        if not (aids.sure_footing and hex):
            return None
        if suggested and suggested.at == hex and count in (None, len(suggested.words)):
            return suggested
        return intention(view, hex, await self._computer.played_on(view, clue, hex, count, aids), aids)

    async def _have_it_read(self, clue: str, view: View) -> None:
        """A word that the computer does not know, or can tie to nothing, spends no tile."""
        say, computer = self._screen.say, self._computer
        if not computer.ready:
            self._screen.window.wait(say("thinking"))
        if not await computer.knows(clue):
            self.offers = dict.fromkeys(await computer.spellings(clue, view))
            offering = say("unknown-word-offers") if self.offers else ""
            self.refusal = sentences(self._objection("unknown", clue), offering)
        elif not (await computer.place(replace(view, clue=clue))).words:
            self.refusal = self._objection("ask", clue)

    def _objection(self, kind: str, clue: str) -> str:
        return self._lines.next(f"pico-{kind}", clue=clue) or self._screen.say(
            f"pico-brief-{kind}", clue=clue
        )

    def on_retry_reading(self, tap: Tap) -> None:
        self.trouble = None

    async def suggest(self) -> None:
        self.suggesting = self.suggesting or self._screen.spawn(self._suggest(self._sitting.view))

    async def _suggest(self, view: View) -> None:
        try:
            offers = await self._computer.clues(view, SUGGESTIONS, self._sitting.notes.aids)
            # A clue given meanwhile stops this job, which must not stop a save halfway.
            await asyncio.shield(self._sitting.note(hints=True))
            self.offers, self.refusal, self.doubt = dict(offers), None, None
        except NoLexicon as refusal:
            self.refusal = self._screen.say.refusal(refusal)
        self.suggesting = None

    def form(self, note: Node, *, pointed: bool = False) -> Element:
        """`note` stands above the field unless there is something to say of the clue."""
        say = self._screen.say
        offers = [
            button(
                ".btn.small",
                do("offer", word, harmless=True),
                type="button",
                translate="no",
                dir="auto",
                aria_pressed=str(word == self.draft).lower(),
            )[word]
            for word in self.offers
        ]
        if trouble := self.refusal or self.reminder:
            note = p("#clue-trouble.lm-trouble", role="alert")[trouble]
            note = bubble(Remark(Mood.PUZZLED), note) if self.refusal and self.from_pico else note
        elif self.doubt:
            note = div(".lm-doubt")[
                p("#clue-trouble.lm-trouble", role="alert")[self.doubt],
                button("#overrule.btn.small", do("overrule"), type="button", data_keep_focus=True)[
                    say("overrule")
                ],
            ]
        return form(
            "#desk.lm-desk",
            data_submit="clue",
            novalidate=True,
            tabindex=-1,
            autofocus=True,
            aria_labelledby="turn",
        )[
            note,
            div(".lm-offers", data_keep_focus=True)[offers] if offers else None,
            div(".lm-entry")[
                input(
                    id=f"clue-{self._rewrites}",
                    class_={"pointed": pointed and not self.draft},
                    name="clue",
                    type="text",
                    value=self.draft,
                    maxlength=_LONGEST_TYPED,
                    placeholder=say("clue-placeholder"),
                    aria_label=say("clue"),
                    aria_invalid="true" if self.refusal else None,
                    aria_describedby="clue-trouble" if self.refusal or self.doubt else None,
                    autocomplete="off",
                    autocapitalize="none",
                    enterkeyhint="send",
                    dir="auto",
                    data_input="draft",
                ),
                self._sitting.notes.aids.say_how_many and self._counter(),
                button(
                    "#give",
                    # A real submission would first have the browser study the form, for its autofill.
                    do("clue"),
                    class_=["btn primary", {"pointed": pointed and bool(self.draft)}],
                    type="submit",
                    data_keep_focus=True,
                )[say("give-clue")],
            ],
        ]

    def _counter(self) -> Element:
        """One button, where a list to choose from would close the keyboard."""
        say, count = self._screen.say, self._typed.now.count
        return button(
            "#count.btn.lm-counter",
            do("count", harmless=True),
            type="button",
            aria_label=say("plays-on", count=count) if count else say("how-many"),
            aria_live="polite",
            data_keep_focus=True,
        )[b[str(count or "?")], " ", small[say("words-unit", count=count or 2)]]
