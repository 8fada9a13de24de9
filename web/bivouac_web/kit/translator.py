"""Every word that the app says, by language and by game."""

import json
import sys
from functools import cache
from typing import Any

from bivouac_engine.refusals import BadMoveInRecord, Refusal

from .tags import Element, Sentence, bdi, markup
from .text import isolated

LANGUAGES = {"en": "English", "fr": "Français"}

_PLAYERS_OWN = {"name", "names", "word", "words", "clue"}
"""The blanks that hold what players type."""
_with_names = Element("with-names")

Phrase = str | dict[str, str]


@cache
def phrases(language: str, package: str, name: str) -> dict[str, Phrase]:
    """One file of a package's `locales/`."""
    # The loader reads from a folder or from a zip alike, without the cost of importlib.resources.
    module: Any = sys.modules[package]
    text: str = module.__spec__.loader.get_data(
        f"{module.__path__[0]}/locales/{language}/{name}.json"
    ).decode()
    if language == "fr":
        for spaced in (" :", " ;", " !", " ?", " %", " »", "« "):
            text = text.replace(spaced, spaced.replace(" ", "\xa0"))
    found: dict[str, Phrase] = json.loads(text)
    return found


def _with_players_text(phrase: str, details: dict[str, object], typed: dict[str, str]) -> Sentence:
    def html() -> str:
        kept = {blank: markup(bdi(translate="no")[text]) for blank, text in typed.items()}
        # One element, or a button would lay out each piece by itself.
        return str(_with_names[markup(phrase).format_map(details | kept)])

    sentence = Sentence(phrase.format_map(details | typed))
    sentence.html = html
    return sentence


class Translator:
    """`say("key", name=…)` gives plain text. A game's files are searched before the shell's."""

    def __init__(self, language: str, files: list[tuple[str, str]]) -> None:
        self.language = language
        self.files = files
        self._found: dict[str, Phrase | None] = {}

    def __call__(self, key: str, /, **details: object) -> str:
        phrase = self._find(key)
        if phrase is None:
            raise KeyError(key)
        if isinstance(phrase, dict):
            singular = (0, 1) if self.language == "fr" else (1,)
            phrase = phrase["one" if details["count"] in singular else "other"]
        typed = {blank: isolated(str(details[blank])) for blank in _PLAYERS_OWN & details.keys()}
        return _with_players_text(phrase, details, typed) if typed else phrase.format_map(details)

    def knows(self, key: str) -> bool:
        return self._find(key) is not None

    def _find(self, key: str) -> Phrase | None:
        if key not in self._found:
            found = (phrases(self.language, *file).get(key) for file in self.files)
            self._found[key] = next((phrase for phrase in found if phrase is not None), None)
        return self._found[key]

    def refusal(self, refusal: Refusal) -> str:
        text = self(f"error-{refusal.reason}", **refusal.details)
        return f"{text} {self.refusal(refusal.cause)}" if isinstance(refusal, BadMoveInRecord) else text

    def listed(self, items: list[str]) -> str:
        """`a, b and c`."""
        items = list(map(isolated, items))
        if len(items) < 2:
            return "".join(items)
        return self("list-and", first=", ".join(items[:-1]), last=items[-1])


@cache
def translator(language: str, package: str = "", names: tuple[str, ...] = ()) -> Translator:
    """The shell's, or a game's. It is kept, with the phrases that it has looked up."""
    shell = [(str(__package__), name) for name in ("shell", "logbook", "errors", "phone")]
    return Translator(language, [*((package, name) for name in names), *shell])
