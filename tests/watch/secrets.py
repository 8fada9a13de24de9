"""Hidden from the watcher: the later cards, and where the copies are."""

from dataclasses import replace


def disguise(watch, seat, chance):
    cards = (*watch.cards[: watch.card + 1], *chance.shuffled(watch.cards[watch.card + 1 :]))
    return replace(watch, cards=cards, places=tuple(chance.shuffled(watch.places)))
