"""The real `Speaker`, and the buzzes."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from ..device import AMBIENCE_SECONDS, Cue, FetchError, Music
from ..kit.music import PLAIN, Family
from .page import BrowserPage

# Milliseconds on and off.
_BUZZES: dict[Cue, tuple[int, ...]] = {
    "tap": (8,),
    "flip": (10,),
    "step": (8,),
    "good": (20,),
    "great": (20, 40, 20),
    "bad": (90,),
    "alarm": (120, 80, 120),
    "won": (40, 60, 40, 60, 120),
    "lost": (220,),
}


@cache
def _family(game: str | None) -> Family:
    try:
        cues: Family = import_module(f"..{game}.sounds", __package__).CUES if game else PLAIN
    except ModuleNotFoundError:
        return PLAIN
    return cues


class BrowserSpeaker:
    """A view of web/scripts/sound/speaker.js. A phone that can't sound stays silent, and plays on."""

    def __init__(self, page: BrowserPage) -> None:
        self._page = page
        self._script = asyncio.ensure_future(page.script("sound/speaker"))

    def cue(self, cue: Cue) -> None:
        self.play(_family(self._page.game)[cue])

    def play(self, sound: Music) -> None:
        self._ask(lambda script: script.play(json.dumps(sound)))

    def surround(self, ambience: Music) -> None:
        self._ask(lambda script: script.surround(json.dumps(ambience) if ambience else "", AMBIENCE_SECONDS))

    def speak(self, text: str, language: str) -> None:
        self._ask(lambda script: script.speak(text, language))

    def _ask(self, call: Callable[[Any], None]) -> None:
        def when_loaded(script: asyncio.Future[Any]) -> None:
            with suppress(FetchError, JsException):
                call(script.result())

        self._script.add_done_callback(when_loaded)


def buzz(cue: Cue) -> None:
    js.navigator.vibrate(to_js(_BUZZES[cue]))
