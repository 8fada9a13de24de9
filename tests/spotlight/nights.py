"""Games of Spotlight laid out to order."""

from bivouac_engine import Match, Record
from bivouac_engine.spotlight.pieces import SYMBOLS

TARGETS = ("owl", "crab", "rabbit", "kite", "bell")


def spread(copies):
    return {symbol: (copies + 3 - place) // 4 for place, symbol in enumerate(SYMBOLS)}


def record(copies=(7,) * 5, die=("1",) * 5, **setup):
    counts = [count if isinstance(count, dict) else spread(count) for count in copies]
    cards = [{"target": target, "counts": count} for target, count in zip(TARGETS, counts, strict=True)]
    return Record("spotlight", setup, {"cards": cards, "die": list(die)})


def night(copies=(7,) * 5, die=("1",) * 5, **setup):
    return Match.replay(record(copies, die, **setup))


def dialled(match, *numbers):
    for seat, number in enumerate(numbers):
        match = match.play(f"dial {seat} {number}")
    return match


def rounds(match, *dials):
    """Play whole rounds, in which nobody helps."""
    for numbers in dials:
        match = dialled(match, *numbers)
        match = match.play("help none") if match.state.helping else match
    return match
