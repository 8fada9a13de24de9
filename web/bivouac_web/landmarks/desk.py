"""Where a scout writes a clue, and what may be said against it."""

from collections.abc import Mapping

from bivouac_engine import IllegalMove
from bivouac_engine.landmarks.state import View
from bivouac_engine.landmarks.text import checked_word

from ..icons import icon
from ..locales import Translator
from ..screen import do
from ..tags import Element, Node, button, div, form, input, p
from .computer import Computer
from .referee import Referee
from .thoughts import Thought

# Well past the longest clue, so that a pasted one is refused in words rather than silently cut.
_LONGEST_TYPED = 120


class Desk:
    def __init__(self, draft: str = "") -> None:
        self.draft = draft
        self.refusal: str | None = None
        self.doubt: str | None = None
        self.offers: dict[str, Thought | None] = {}
        """Words to tap instead of typing: close spellings, or suggestions with what they mean."""
        self._rewrites = 0

    def write(self, text: str) -> None:
        if text != self.draft:
            self.draft, self.refusal, self.doubt = text, None, None

    def offer(self, suggestions: Mapping[str, Thought]) -> None:
        self.offers, self.refusal, self.doubt = dict(suggestions), None, None

    def take(self, offer: str) -> None:
        self.write(offer)
        # The page never overwrites a field that is being typed in, so this one is replaced.
        self._rewrites += 1

    async def approve(
        self, view: View, referee: Referee, say: Translator, *, reader: Computer | None, overruled: bool
    ) -> str | None:
        """The clue, if it can be played. `reader` is the computer, when it has to place it."""
        self.refusal = self.doubt = None
        try:
            clue = checked_word(self.draft, view.words.values())
        except IllegalMove as refusal:
            self.refusal = say.refusal(refusal)
            return None
        if reader and not await reader.knows(clue):
            self.offers = dict.fromkeys(await reader.spellings(clue))
            self.refusal = say("unknown-word-offers" if self.offers else "unknown-word", word=clue)
            return None
        self.doubt = None if overruled else await referee.doubt_about(clue, view)
        return None if self.doubt else clue

    def form(self, say: Translator, note: Node, *, pointed: bool = False) -> Element:
        """`note` stands above the field unless there is something to say of the clue."""
        offers = [
            button(
                ".btn.small",
                do("offer", word),
                type="button",
                translate="no",
                aria_pressed=str(word == self.draft).lower(),
            )[word]
            for word in self.offers
        ]
        if self.refusal:
            note = p("#clue-trouble.lm-trouble", role="alert")[self.refusal]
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
                button(
                    "#give",
                    # A real submission would first have the browser study the form, for its autofill.
                    do("clue"),
                    class_=["btn primary", {"pointed": pointed and bool(self.draft)}],
                    type="submit",
                    data_keep_focus=True,
                )[say("give-clue"), icon("next")],
            ],
        ]
