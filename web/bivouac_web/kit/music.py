"""Sounds written as notes, so that there are none to download. web/scripts/sound/notes.js plays them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from ..device import Cue

Hertz = tuple[float, ...]
"""Several glide from one to the next."""


class Note(NamedTuple):
    wave: Literal["sine", "triangle", "sawtooth", "square", "hiss"]
    pitch: Hertz
    seconds: float
    loud: float
    swell: float = 0
    """The share of its length that it takes to grow. With none it is struck, and dies away."""
    band: Hertz = ()
    """Only what is near this is heard: it makes a vowel of a buzz, and wind of a hiss."""
    narrow: float = 1
    flutter: float = 0
    """Beats a second."""
    at: float = 0


Sound = tuple[Note, ...]
Instrument = Callable[[float], Sound]
Family = dict[Cue, Sound]
"""A game has its own as `CUES` in its `sounds.py`."""


def hiss(seconds: float, loud: float, *band: float, swell: float = 0, narrow: float = 1) -> Sound:
    return (Note("hiss", (), seconds, loud, swell, band, narrow),)


def slide(seconds: float, loud: float, *pitch: float, swell: float = 0) -> Sound:
    """A pure tone: a whistle, a drop of water or a drum."""
    return (Note("sine", pitch, seconds, loud, swell),)


def at(sound: Sound, *moments: float) -> Sound:
    return tuple(note._replace(at=note.at + moment) for moment in moments for note in sound)


def fluttering(sound: Sound, beats: float) -> Sound:
    return tuple(note._replace(flutter=beats) for note in sound)


def softer(sound: Sound, share: float) -> Sound:
    return tuple(note._replace(loud=note.loud * share) for note in sound)


def pitched(sound: Sound, ratio: float) -> Sound:
    def moved(hertz: Hertz) -> Hertz:
        return tuple(each * ratio for each in hertz)

    return tuple(note._replace(pitch=moved(note.pitch), band=moved(note.band)) for note in sound)


def tune(instrument: Instrument, names: str, beat: float = 0) -> Sound:
    """`names` is like `C5 - E5`, where a dash is a rest."""
    struck = ((place, name) for place, name in enumerate(names.split()) if name != "-")
    return tuple(note for place, name in struck for note in at(instrument(_hertz(name)), place * beat))


def _hertz(name: str) -> float:
    semitones = "C D EF G A B".index(name[0]) + ("#" in name) + 12 * int(name[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def _beep(hertz: float) -> Sound:
    return (Note("triangle", (hertz,), 0.3, 0.25),)


PLAIN: Family = {
    "tap": tune(_beep, "E5"),
    "flip": tune(_beep, "A4 D5", 0.04),
    "step": tune(_beep, "E4"),
    "good": tune(_beep, "C5 G5", 0.08),
    "great": tune(_beep, "C5 E5 G5 C6", 0.08),
    "bad": tune(_beep, "A3 E3", 0.13),
    "alarm": tune(_beep, "A5 E5 A5 E5", 0.14),
    "won": tune(_beep, "G4 C5 E5 G5 E5 C6", 0.13),
    "lost": tune(_beep, "G4 F4 D#4 C4", 0.22),
}
"""Outside a game, and for one that has no sounds of its own."""
