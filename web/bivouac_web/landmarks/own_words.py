"""Three starting words typed by the players."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bivouac_engine import IllegalMove, Record
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS, Layout
from bivouac_engine.landmarks.text import checked_clue

from ..kit.actions import Tap
from ..kit.tags import Element, div, input, label, p, span
from ..kit.translator import Translator


def _three(words: Sequence[str]) -> list[str]:
    return [*words, *[""] * STARTING_WORDS][:STARTING_WORDS]


def written(words: Sequence[str], tap: Tap) -> list[str]:
    """The words, after a tap of one of the `fields`."""
    return [tap.value if index == int(tap.arg) else word for index, word in enumerate(_three(words))]


def checked(typed: Sequence[str], say: Translator) -> tuple[list[str], str]:
    """The words for the island, or what is wrong with them."""
    words: list[str] = []
    try:
        for word in _three(typed):
            words.append(checked_clue(word, words))
    except IllegalMove as refusal:
        own = {"clue-empty": "own-words-missing", "clue-on-island": "own-words-twice"}.get(refusal.reason)
        return [], say(own, **refusal.details) if own else say.refusal(refusal)
    return words, ""


def fields(words: Sequence[str], trouble: str, say: Translator) -> Element:
    """They call `on_word`."""
    typing: dict[str, str | int] = {
        "maxlength": 120,
        "autocomplete": "off",
        "autocapitalize": "none",
        "dir": "auto",
    }
    return div(".lm-fields")[
        [
            label(".field")[
                span[say("own-word", number=index + 1)],
                input(typing, id=f"word-{index}", type="text", value=word, data_input="word", data_arg=index),
            ]
            for index, word in enumerate(_three(words))
        ],
        trouble and p("#words-trouble.error", role="alert")[trouble],
    ]


def under(words: Sequence[str] | None, mode: Mode) -> Callable[[Record], Record]:
    """The change that puts a new game under these words, if there are any."""

    def reworded(record: Record) -> Record:
        return (
            replace(record, deal=Layout.read(record.deal, mode).reworded(words).to_json())
            if words
            else record
        )

    return reworded
