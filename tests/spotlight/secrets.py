"""Hidden from a seat: counts not yet solved, later cards and rolls, and the other dials."""

from dataclasses import replace

from bivouac_engine.spotlight.pieces import DIAL, DIE, Card


def disguise(night, seat, chance):
    def card(index, dealt):
        if index < len(night.solved):
            return dealt
        target = dealt.target if index == night.round else f"other-{chance.below(99)}"
        return Card(target, tuple(chance.between(1, 3) for _ in dealt.counts))

    def dial(owner, number):
        shown = None not in night.dials
        return number if number is None or shown or str(owner) == seat else chance.pick(DIAL)

    rolled = night.round + (night.outcome is not None)
    return replace(
        night,
        cards=tuple(card(index, dealt) for index, dealt in enumerate(night.cards)),
        die=night.die[:rolled] + tuple(chance.pick(DIE) for _ in night.die[rolled:]),
        dials=tuple(dial(owner, number) for owner, number in enumerate(night.dials)),
    )
