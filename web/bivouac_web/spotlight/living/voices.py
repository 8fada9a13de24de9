"""What a touched thing sounds like."""

from zlib import crc32

from bivouac_engine.spotlight.scenes.manners import Voice

from ...kit.music import Hertz, Note, Sound, at, fluttering, hiss, pitched, slide, tune
from ..sounds import HOOT, music_box


def _cry(seconds: float, loud: float, pitch: Hertz, vowel: Hertz, swell: float = 0.2) -> Sound:
    return (Note("sawtooth", pitch, seconds, loud, swell, vowel, 2.5),)


def _giggle(hertz: float) -> Sound:
    return _cry(0.09, 0.4, (1.1 * hertz, hertz), (1500,))


def _bubble(hertz: float) -> Sound:
    return slide(0.13, 0.3, hertz, 2.4 * hertz)


def _toot(hertz: float) -> Sound:
    return _cry(0.24, 0.4, (hertz,), (900, 1400))


_SOUNDS = {
    Voice.SQUEAK: at(slide(0.11, 0.14, 1400, 2100, 1700, swell=0.3), 0, 0.15),
    Voice.CHIRP: at(slide(0.07, 0.13, 2300, 3400, 2700, swell=0.3), 0, 0.11, 0.22),
    Voice.HOOT: HOOT,
    Voice.QUACK: at(_cry(0.16, 0.7, (290, 230), (900, 1500, 1000)), 0, 0.22),
    Voice.CLUCK: at(_cry(0.06, 0.5, (420, 330), (900,)), 0, 0.13)
    + at(_cry(0.26, 0.45, (400, 680, 600), (1000, 1400)), 0.28),
    Voice.BARK: at(_cry(0.13, 0.55, (300, 420, 220), (600, 1100, 500)) + hiss(0.08, 0.25, 900), 0, 0.22),
    Voice.MIAOW: _cry(0.6, 0.35, (560, 800, 720, 480), (2200, 1700, 1100, 700), 0.3),
    Voice.MOO: _cry(0.9, 0.65, (130, 165, 160, 120), (300, 620, 700, 380), 0.4),
    Voice.BLEAT: fluttering(_cry(0.65, 0.8, (310, 340, 290), (900, 1700, 1500)), 11),
    Voice.GRUNT: at(fluttering(_cry(0.17, 1.2, (110, 160, 95), (480, 900, 500)), 38), 0, 0.24),
    Voice.ROAR: fluttering(
        _cry(0.8, 0.9, (100, 150, 80), (400, 850, 380)) + hiss(0.8, 0.5, 400, 900, 300, swell=0.2), 29
    ),
    Voice.BUZZ: fluttering(_cry(0.6, 0.7, (210, 260, 200, 240), (1100,), 0.4), 24),
    Voice.GIGGLE: tune(_giggle, "A5 G5 F5 E5 F5", 0.1),
    Voice.BUBBLE: tune(_bubble, "E4 A4 F4 C5", 0.09),
    Voice.TOOT: tune(_toot, "G4 C5", 0.2),
    Voice.CLANG: slide(1.2, 0.17, 620)
    + slide(0.8, 0.1, 1490)
    + slide(0.4, 0.07, 2550)
    + hiss(0.03, 0.2, 3000),
    Voice.CHIME: tune(music_box, "E6 G6 C7", 0.07),
    Voice.THUMP: at(slide(0.25, 0.4, 280, 120) + hiss(0.09, 0.5, 600), 0, 0.2),
    Voice.POP: slide(0.1, 0.4, 380, 1400) + hiss(0.03, 0.3, 2000),
    Voice.WHOOSH: hiss(0.55, 0.6, 400, 2200, 900, swell=0.45, narrow=2),
    Voice.CREAK: (Note("sawtooth", (45, 80, 60, 130), 0.55, 1.6, 0.5, (900, 1500), 6),),
    Voice.RUSTLE: fluttering(hiss(0.45, 0.3, 3000, 4500, swell=0.3), 15),
    Voice.KNOCK: at(slide(0.09, 0.33, 480, 360) + hiss(0.03, 0.4, 1300, narrow=2), 0, 0.13),
}


def sound_of(voice: Voice, name: str | None) -> Sound:
    """Each name has its own pitch, within three semitones, so that a mouse is not a rabbit."""
    return pitched(_SOUNDS[voice], 2 ** ((crc32((name or "").encode()) % 7 - 3) / 12))
