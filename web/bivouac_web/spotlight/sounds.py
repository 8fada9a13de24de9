"""A night's sounds: a music box, a torch's switch, and an owl."""

from ..kit.music import Family, Sound, at, hiss, slide, softer, tune


def music_box(hertz: float) -> Sound:
    return slide(0.9, 0.17, hertz) + slide(0.3, 0.05, 3 * hertz) + slide(0.08, 0.03, 5.4 * hertz)


HOOT = slide(0.2, 0.13, 400, 440, 400, swell=0.3) + at(slide(0.45, 0.14, 390, 430, 370, swell=0.2), 0.28)
_SWITCH = hiss(0.03, 0.5, 2800, narrow=2) + slide(0.05, 0.14, 1300, 1000)

CUES: Family = {
    "tap": _SWITCH,
    "flip": _SWITCH + at(slide(0.25, 0.1, 520, 1040, swell=0.3), 0.04),
    "step": slide(0.16, 0.26, 390, 660),
    "good": tune(music_box, "G5 D6", 0.09),
    "great": tune(music_box, "G5 B5 D6 G6", 0.08),
    "bad": HOOT,
    "alarm": tune(music_box, "E6 C6 E6 C6 E6 C6", 0.11),
    "won": tune(music_box, "D5 G5 B5 D6 - B5 D6 - G6", 0.13)
    + softer(tune(music_box, "G4 - D5 - G4", 0.26), 0.7),
    "lost": tune(music_box, "D6 B5 A5 - G5", 0.24) + at(softer(HOOT, 0.7), 1.3),
}
