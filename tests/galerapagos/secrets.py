from bivouac_engine.galerapagos.luck import PAIRS, shuffle


def disguise(state, seat, chance):
    """The same game so far, with the cards to come and every undrawn ball drawn afresh."""
    past, ahead = state.days[: state.round - 1], state.days[state.round :]
    today = state.today if state.ending else state.today._replace(coffee=chance.pick(PAIRS))
    if ahead:
        ahead = shuffle(chance, [day.weather for day in ahead[:-1]], [c for day in ahead for c in day.wreck])
    return state._replace(days=(*past, today, *ahead))
