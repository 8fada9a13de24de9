"""Three starting words typed by the players."""

from bivouac_engine import IllegalMove
from bivouac_engine.landmarks.layout import STARTING_WORDS, checked_words

from ..locales import Translator
from ..screen import Tap
from ..tags import Element, div, input, label, p, span


class OwnWords:
    """A screen that shows the fields passes on its `on_word` to `write`."""

    def __init__(self) -> None:
        self.typed = [""] * STARTING_WORDS
        self.trouble: str | None = None

    def write(self, tap: Tap) -> None:
        self.typed[int(tap.arg)], self.trouble = tap.fields["value"], None

    def checked(self, say: Translator) -> list[str] | None:
        try:
            return checked_words(self.typed)
        except IllegalMove as refusal:
            own = {"clue-empty": "own-words-missing", "clue-on-island": "own-words-twice"}.get(refusal.reason)
            self.trouble = say(own, **refusal.details) if own else say.refusal(refusal)
            return None

    def fields(self, say: Translator) -> Element:
        return div(".lm-fields")[
            [
                label(".field")[
                    span[say("own-word", number=index + 1)],
                    input(
                        id=f"word-{index}",
                        type="text",
                        value=word,
                        maxlength=120,
                        autocomplete="off",
                        autocapitalize="none",
                        dir="auto",
                        data_input="word",
                        data_arg=index,
                    ),
                ]
                for index, word in enumerate(self.typed)
            ],
            self.trouble and p("#words-trouble.error", role="alert")[self.trouble],
        ]
