"""Small scripted games."""

from bivouac_engine import DealCode, Match, Record, deal
from bivouac_engine.landmarks.finds import CONTENTS, Find, Mode
from bivouac_engine.landmarks.hexes import Hex, frontier
from bivouac_engine.landmarks.routes import winning_route

WORDS = {"-3,0": "snow", "-3,1": "horse", "-3,2": "king"}
# Each of these touches a starting word or an earlier one.
TRAIL = [Hex(q, r) for q, r in [(-3, 3)] + [(q, r) for q in (-2, -1) for r in range(-3 - q, 4)]]
FAR_SIDE = [Hex(q, r) for q in range(3, -1, -1) for r in range(-3, 4 - q)]
LONG_WORDS = [
    "traîneau",
    "anticonstitutionnellement",
    "pomme de terre",
    "<img src=x onerror=alert(1)>",
    "WWF",
]


def island(*finds, mode="normal"):
    """A game whose trail hides `finds` in turn; the rest of the mode's contents lie on the far side."""
    rest = [find for find, count in CONTENTS[Mode(mode)].items() for _ in range(count)]
    hidden = {hex: Find(find) for hex, find in zip(TRAIL, finds, strict=False) if find != "empty"}
    for find in hidden.values():
        rest.remove(find)
    hidden |= dict(zip(FAR_SIDE, rest, strict=False))
    layout = {"words": dict(WORDS), "map": {str(hex): find.value for hex, find in hidden.items()}}
    return Match.replay(Record("landmarks", {"mode": mode}, layout))


def explored(*finds, mode="normal"):
    """The game after finding each of `finds` in turn."""
    match = island(*finds, mode=mode)
    for number, hex in enumerate(TRAIL[: len(finds)]):
        match = match.play(f"clue word{number}").play(f"place {hex}")
    return match


def way_to_win(state):
    """The hexes to explore, from the opening. Between teams, whoever wins will do."""
    if state.mode is not Mode.VERSUS:
        return list(winning_route(state.words, state.map))
    route, goals = [], {hex for hex, find in state.map.items() if find is Find.GREEN}
    while goals := goals - set(route):
        safe = [hex for hex in frontier([*state.words, *route]) if state.map.get(hex) is not Find.CURSE]
        route.append(min(safe, key=lambda hex: min(map(hex.distance, goals))))
    return route


def under_way(clues, *, leave=1, seed=3, **setup):
    """A dealt game, played well with these clues but for its last `leave` hexes; and the hexes to come."""
    match = Match.replay(deal(DealCode.new("landmarks", setup, seed)))
    route = way_to_win(match.state)
    done = route[: min(len(clues), len(route) - leave)]
    for clue, hex in zip(clues, done, strict=False):
        match = match.play(f"clue {clue}").play(f"place {hex}")
    return match, route[len(done) :]
