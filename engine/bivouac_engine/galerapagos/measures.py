"""What a voyage's goals can count in a game of Galèrapagos."""

from .events import Raided
from .rounds import Island


def measures(island: Island) -> dict[str, int]:
    camp, story = island.camp, island.story
    return {
        "rations": camp.rations,
        "water": camp.water,
        "food": camp.food,
        "seats": camp.seats,
        "parries": sum(isinstance(event, Raided) and event.stopped for event in story),
    }
