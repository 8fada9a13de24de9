"""What a seat can't see in Landmarks."""

from dataclasses import replace

from bivouac_engine.landmarks.hexes import ISLAND


def disguise(state, seat, chance):
    """The same game, with the finds that are still hidden from a party moved about."""
    if seat.endswith("scout") or state.outcome:
        return state
    words = state.words
    found = {hex: find for hex, find in state.map.items() if hex in words}
    hidden = [find for hex, find in state.map.items() if hex not in words]
    places = chance.sample([hex for hex in ISLAND if hex not in words], len(hidden))
    return replace(state, map=found | dict(zip(places, hidden, strict=True)))
