"""What a voyage's goals can count in a co-operative game of Landmarks."""

from .finds import Find
from .state import State


def measures(state: State) -> dict[str, int]:
    finds = [landmark.find for landmark in state.landmarks if landmark.find is not None]
    return {
        "tiles": len(finds),
        "treasures": finds.count(Find.TREASURE),
        "waters": finds.count(Find.WATER),
        "traps": finds.count(Find.TRAP),
    }
