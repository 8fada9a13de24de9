"""What is heard in each place at night. Each is played in rounds, and its wind lasts into the next."""

from ...kit.music import Note, Sound, at, fluttering, hiss, pitched, slide, softer, tune
from ..sounds import HOOT, music_box


def _wind(loud: float, *band: float, narrow: float = 1) -> Sound:
    return at(hiss(16, loud, *band, swell=0.5, narrow=narrow), 0, 8)


def _organ(hertz: float) -> Sound:
    return (Note("triangle", (hertz,), 0.5, 0.016, 0.15),)


_CRICKET = fluttering(slide(0.3, 0.012, 4300, swell=0.4), 26)
_CHURCH_BELL = slide(3, 0.025, 392) + slide(2, 0.012, 940)
_WAVE = hiss(7, 0.06, 300, 1100, 450, swell=0.4)
_GULL = slide(0.35, 0.01, 1300, 1900, 1200, swell=0.25)
_FROG = (Note("sawtooth", (150, 180), 0.2, 0.07, 0.3, (900,), 3, 30),)
_SLEIGH_BELL = fluttering(slide(0.5, 0.012, 2900) + slide(0.4, 0.01, 3700), 14)

AMBIENCES = {
    "village": _wind(0.025, 350, 550, 350)
    + at(_CRICKET, 0.5, 1.1, 1.7, 5, 5.6, 11, 11.6, 12.2, 12.8)
    + at(pitched(_CRICKET, 0.9), 3, 8, 8.7, 14.5)
    + at(_CHURCH_BELL, 6.5),
    "harbour": at(_WAVE, 0, 5, 10.5)
    + at(_GULL, 3.5, 3.95, 12)
    + at(pitched(softer(_CHURCH_BELL, 0.5), 1.7), 8),
    "forest": _wind(0.016, 1500, 2600, 1300)
    + at(softer(HOOT, 0.14), 3, 12.5)
    + at(_FROG, 0.8, 7, 7.35, 9.5)
    + at(pitched(_CRICKET, 0.8), 5, 5.7, 14.5),
    "fair": _wind(0.02, 450, 700, 500)
    + tune(_organ, "E5 - G5 C6 - G5 A5 - F5 D5 - - D5 - F5 B5 - A5 G5 - E5 C5", 0.4)
    + softer(tune(_organ, "C4 G4 G4 C4 G4 G4 F4 A4 A4 D4 A4 A4 G3 G4 G4 G3 F4 F4 C4 G4 G4 C4", 0.4), 0.6),
    "mountain": _wind(0.11, 420, 820, 560, 700, 400, narrow=7)
    + at(_SLEIGH_BELL, 4, 4.45, 4.9)
    + at(softer(tune(music_box, "B5 F#6 D6", 0.7), 0.08), 11),
}
