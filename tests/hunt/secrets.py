"""Hidden from the seeker: where the things are."""

from dataclasses import replace


def disguise(hunt, seat, chance):
    return replace(hunt, seed=chance.below(1 << 30), hidden=(chance.pick(hunt.things),))
