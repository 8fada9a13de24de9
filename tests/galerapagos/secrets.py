from bivouac_engine.galerapagos.chief.rounds import ChiefIsland, Task
from bivouac_engine.galerapagos.luck import PAIRS, shuffle
from bivouac_engine.galerapagos.pieces import BAG


def disguise(state, seat, chance):
    """The same game so far, with the cards to come and every undrawn ball drawn afresh."""
    if isinstance(state, ChiefIsland):
        return _chiefs(state, chance)
    past, ahead = state.days[: state.round - 1], state.days[state.round :]
    today = state.today if state.ending else state.today._replace(coffee=chance.pick(PAIRS))
    if ahead:
        ahead = shuffle(chance, [day.weather for day in ahead[:-1]], [c for day in ahead for c in day.wreck])
    return state._replace(days=(*past, today, *ahead))


def _chiefs(state, chance):
    """Tomorrow's weather is known, and today's wreck is not until it has been searched."""
    number, days = state.island.round, list(state.island.days)
    first = number - (state.task is not Task.WRECK)
    cards = iter(chance.shuffled(card for day in days[first:] for card in day.wreck))
    skies = iter(chance.shuffled(day.weather for day in days[number + 1 : -1]))
    draws = list(state.draws)
    for place in range(number - 1, 12):
        days[place] = days[place]._replace(
            wreck=(next(cards), next(cards), next(cards)) if place >= first else days[place].wreck,
            weather=next(skies) if number < place < 11 else days[place].weather,
            coffee=chance.pick(PAIRS),
        )
        drawn = state.drawn if place < number else ()
        draws[place] = draws[place]._replace(
            fish=tuple(chance.sample(PAIRS, 3)),
            wood=tuple(chance.sample(BAG, 3)),
            deeper=(*drawn, *chance.shuffled(draws[place].deeper[len(drawn) :])),
        )
    return state._replace(island=state.island._replace(days=tuple(days)), draws=tuple(draws))
