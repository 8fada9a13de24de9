"""A beach's sounds: a ukulele, driftwood, drops and surf, and a conch."""

from ..kit.music import Family, Note, Sound, at, fluttering, hiss, slide, softer, tune


def _ukulele(hertz: float) -> Sound:
    pluck = Note("sawtooth", (hertz,), 0.7, 0.16, band=(5 * hertz, hertz, hertz))
    return (pluck, Note("triangle", (hertz,), 0.8, 0.08))


def _strum(names: str) -> Sound:
    return softer(tune(_ukulele, names, 0.025), 0.8)


def _conch(hertz: float) -> Sound:
    return (Note("triangle", (0.9 * hertz, hertz, hertz, hertz, 0.96 * hertz), 0.6, 0.2, 0.25),)


_DRIFTWOOD = slide(0.1, 0.3, 430, 330) + hiss(0.05, 0.5, 1100, narrow=3)
_SURF = hiss(1.3, 0.16, 500, 1500, 700, swell=0.35)
_THUNDER = fluttering(hiss(1.2, 0.8, 500, 160, swell=0.06), 9)
_C, _F = _strum("G4 C4 E4 C5"), _strum("A4 C4 F4 A4")

CUES: Family = {
    "tap": slide(0.09, 0.22, 620, 1300),
    "flip": hiss(0.25, 0.4, 2600, 900)
    + at(slide(0.1, 0.2, 500, 1200), 0.06)
    + at(slide(0.1, 0.12, 800, 1700), 0.17),
    "step": at(_DRIFTWOOD, 0, 0.15),
    "good": tune(_ukulele, "G4 C5", 0.11),
    "great": _F + at(_C, 0.22),
    "bad": _THUNDER + tune(_ukulele, "D#4 C4", 0.16),
    "alarm": tune(_conch, "A4 A4", 0.5),
    "won": _C + at(_F, 0.3, 0.45) + at(_strum("G4 D4 G4 B4"), 0.75) + at(_C + _SURF, 1.05),
    "lost": tune(_ukulele, "E5 C5 A4 - E4", 0.25) + at(_SURF, 0.7),
}
