"""An expedition's sounds: a marimba, hand drums, a paper map and a horn."""

from ..kit.music import Family, Note, Sound, at, fluttering, hiss, slide, tune


def _marimba(hertz: float) -> Sound:
    return slide(0.5, 0.26, hertz) + slide(0.09, 0.1, 4 * hertz)


def _drum(hertz: float) -> Sound:
    return slide(0.22, 0.36, 1.5 * hertz, hertz, hertz) + hiss(0.04, 0.25, 1500)


def _horn(hertz: float) -> Sound:
    return (Note("sawtooth", (0.97 * hertz, hertz, hertz), 0.7, 0.2, 0.2, (2 * hertz, 3 * hertz), 1.5),)


_SHAKER = hiss(0.09, 0.1, 6000, swell=0.4)

CUES: Family = {
    "tap": slide(0.08, 0.25, 900, 820) + hiss(0.02, 0.15, 2400),
    "flip": fluttering(hiss(0.26, 0.24, 1400, 4200, swell=0.5), 27),
    "step": tune(_drum, "A3 D4", 0.1),
    "good": tune(_marimba, "D5 A5", 0.1) + at(_SHAKER, 0.2),
    "great": tune(_marimba, "D5 E5 A5 B5 D6", 0.08) + at(_SHAKER, 0, 0.16, 0.32),
    "bad": hiss(0.06, 0.6, 1800) + at(slide(0.4, 0.25, 520, 150), 0.04) + at(tune(_drum, "F3"), 0.3),
    "alarm": tune(_drum, "A3 A3 A3 A3", 0.11) + at(tune(_horn, "D4 G#4"), 0.4),
    "won": tune(_marimba, "D5 F#5 A5 - B5 A5 - D6 D6", 0.12)
    + tune(_drum, "D4 - A3 - D4 - A3 D4", 0.12)
    + at(tune(_horn, "D4 A4"), 0.84),
    "lost": tune(_marimba, "A4 G4 F4 - D4", 0.22) + at(tune(_horn, "D3"), 0.88),
}
