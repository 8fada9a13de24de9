"""Ways to choose without looking ahead."""

from collections import Counter
from collections.abc import Generator, Iterator
from functools import cache

from . import camp as rules
from .camp import Camp
from .choices import MOST_KEPT, Choice, Pick, choices_from, offer_in
from .lookahead import Line, Shortfall, Stage, Stages, dusk, morning, night, shortfalls, survives
from .pieces import CASTAWAYS, RATIONS, ROUNDS, SAILING, SPIRIT_ROUNDS, WOOD_A_SEAT, Card, Chore
from .preview import outdoes, preview, takings
from .view import CampView

_LIKED = (
    Card.FLASK,
    Card.AXE,
    Card.PLANK,
    Card.PLATE,
    Card.ROD,
    Card.COCONUT,
    Card.COFFEE,
    Card.BASKET,
    Card.SARDINES,
    Card.BOTTLE,
    Card.MILL,
    Card.SANDWICH,
)
_SPARE_FOOD = 8
_WORTH_HELD = 3


def worth(view: CampView, choice: Choice) -> float:
    """The water, food and wood that a choice leaves before rations, counting a card that is held as three."""
    draws = Counter(takings(view, choice))
    worths = {camp: camp.rations + camp.wood + _WORTH_HELD * len(camp.held) for camp in draws}
    return sum(worths[camp] * count for camp, count in draws.items()) / draws.total()


def greedy(view: CampView) -> Choice:
    """The choice that is worth the most at once."""
    return max(view.choices, key=lambda choice: worth(view, choice))


def plain_choice(view: CampView) -> Choice | None:
    """The choice that is plainly best, if there is one: it leaves no less of anything than any other does.

    A choice that loses on the spot is no rival to one that does not.
    """
    sensible = sensible_choices(view.wreck) if view.choices else ()
    rivals = [choice for choice in sensible if not preview(view, choice).loses] or sensible
    left = {choice: takings(view, choice) for choice in rivals}
    for choice, mine in left.items():
        if all(mine == theirs or outdoes(mine, theirs) for theirs in left.values()):
            return choice
    return None


@cache
def sensible_choices(wreck: tuple[Card, ...]) -> tuple[Choice, ...]:
    """The choices that waste nothing, favourites first: no good card left for nothing, no bad one kept.

    The mill is neither good nor bad. Each pair comes in its better order alone.
    """
    offer = offer_in(wreck)
    good = [card for card in offer if card in _LIKED and card is not Card.MILL]
    if not good:
        return tuple(choice for choice in choices_from(offer) if len(choice) < MOST_KEPT)
    choices = [
        choice
        for choice in choices_from(offer)
        if all(pick.card in _LIKED for pick in choice)
        and (len(choice) == MOST_KEPT or [choice[0].card] == good)
        and choice == in_order(choice)
    ]
    return tuple(sorted(choices, key=lambda choice: (-len(choice), sum(_liking(pick) for pick in choice))))


def in_order(choice: Choice) -> Choice:
    """A tool before the coffee that uses it, and food before the mill that grinds it."""
    return tuple(sorted(choice, key=lambda pick: (pick.card is Card.MILL, _liking(pick))))


def _liking(pick: Pick) -> int:
    return _LIKED.index(pick.card) if pick.card in _LIKED else len(_LIKED)


def _rule_of_thumb(stage: Stage, camp: Camp) -> Choice:
    """The favourite cards, with coffee for what presses most, and the mill if there is food to spare."""
    wreck = stage.day.wreck
    chore = _most_pressing(stage, camp) if Card.COFFEE in wreck else None
    return _favourites(wreck, chore, Card.MILL in wreck and camp.food >= _SPARE_FOOD)


def _most_pressing(stage: Stage, camp: Camp) -> Chore:
    if camp.food < RATIONS.food:
        return Chore.FISH
    wood_a_round = 3.5 if camp.axe else 2
    raft_is_safe = camp.wood + wood_a_round * (ROUNDS - stage.round) >= (CASTAWAYS + 1) * WOOD_A_SEAT
    water = rules.water_collected(stage.day.weather, camp.flask)
    if water and (raft_is_safe or camp.water < RATIONS.water or water > 2):
        return Chore.WATER
    return Chore.FISH if raft_is_safe else Chore.WOOD


@cache
def _favourites(wreck: tuple[Card, ...], chore: Chore | None, food_to_mill: bool) -> Choice:
    offer = offer_in(wreck)
    liked = [card for card in offer if card in _LIKED and (food_to_mill or card is not Card.MILL)]
    kept = sorted(liked, key=_LIKED.index)[:MOST_KEPT] or sorted(offer)[:1]
    return tuple(Pick(card, chore if card is Card.COFFEE else None) for card in kept)


def play_out(stages: Stages, camp: Camp, line: Line = ()) -> Iterator[Shortfall]:
    """Each shortage in turn, playing `line` and then by rule of thumb. None at all is a win.

    Play goes on after a shortage, to tell a near miss from a rout, and each store's fate from the others'.
    """
    for place, stage in enumerate(stages):
        if place:
            camp = morning(stage, camp)
        camp = yield from play_evening(stage, camp, line[place : place + 1])
    yield from shortfalls(SAILING, camp)


def play_evening(stage: Stage, camp: Camp, given: Line = ()) -> Generator[Shortfall, None, Camp]:
    """End a round with the choice that is `given`, or by rule of thumb. It yields what the rations lack."""
    # Like a player who is warned, the rule of thumb thinks again before it loses on the spot.
    choices = given or (_rule_of_thumb(stage, camp), *sensible_choices(stage.day.wreck))
    for choice in choices:
        if rested := survives(stage, camp, choice):
            return rested
    return (yield from _go_without(stage, camp, choices[0]))


def _go_without(stage: Stage, camp: Camp, choice: Choice) -> Generator[Shortfall, None, Camp]:
    """End a round that is lost, with whatever rations there are."""
    if rested := night(stage, camp, choice):
        return rested
    camp = dusk(stage.day, camp, choice)
    yield from shortfalls(stage.round, camp)
    camp = camp.gain(-RATIONS.water, -RATIONS.food)
    return rules.haunt(camp) if stage.round in SPIRIT_ROUNDS else camp
