"""What a camp chief's orders would bring in, as far as the player can know."""

from typing import NamedTuple

from ..camp import Camp, work
from ..choices import Orders
from ..luck import PAIRS
from .view import ChiefView


class Haul(NamedTuple):
    """The camp after the chores, with the worst balls and with the best."""

    least: Camp
    most: Camp


def haul(view: ChiefView, orders: Orders) -> Haul:
    least = most = view.camp
    for chore in orders.chores:
        least = min(work(least, chore, view.weather, pair) for pair in set(PAIRS))
        most = max(work(most, chore, view.weather, pair) for pair in set(PAIRS))
    return Haul(least, most)
