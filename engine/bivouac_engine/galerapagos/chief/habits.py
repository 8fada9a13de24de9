"""A camp chief's rules of thumb, and whole games played by them."""

from collections.abc import Iterator
from math import inf

from ..camp import Camp, fish_caught, raid, water_collected, wood_cut
from ..choices import Move, Orders, Venture
from ..habits import play_evening
from ..lookahead import Shortfall, shortfalls
from ..luck import PAIRS, Balls
from ..pieces import BAG, FULL_STORE, LOOT, ROUNDS, SAILING, Ball, Card, Stores
from .futures import Future, Shift
from .rounds import Task, after_venture, can_go_deeper, hands_after
from .view import ChiefView

_LOW = Stores(water=7, food=4)
"""A store below this comes before all else."""
_MARGIN = Stores(water=2, food=1)
_WORTH_FETCHING = (0, 0.22, 0.55, 2.7)
"""By weather: water is best fetched on the wettest days."""
_PATIENCE = 0.7
"""A chore presses less while its tool is still in the wreck."""
_MORE_WOODCUTTERS = 0.75
"""The first is worth more than the others, as one is enough to go deeper."""
_BITE = 4.5
"""What a day without one hand costs, in wood."""
_CATCH = {rod: sum(fish_caught(pair, rod) for pair in PAIRS) / len(PAIRS) for rod in (False, True)}
_CUT = {axe: sum(wood_cut(ball, axe) for ball in BAG) / len(BAG) for axe in (False, True)}
_WHITE_WOOD = sum(ball.number for ball in BAG if ball is not Ball.BLACK)


def by_habit(view: ChiefView, today: Shift) -> Move | None:
    """The orders, or the word to the woodcutters. It reads nothing of `today` that the chief can't know."""
    if view.task is Task.ORDERS:
        return Orders(*_orders(today, view.camp, view.dawn.hands))
    if view.task is Task.JUNGLE:
        return Venture.DEEPER if _dares(today, view.camp, view.at_stake, view.drawn) else Venture.STOP
    return None


def _orders(shift: Shift, camp: Camp, hands: int) -> tuple[int, int, int]:
    """Each hand goes to the chore that would need the greatest share of the hands still to be sent."""
    (number, day, _), _, ahead = shift
    rain, catch, cut = water_collected(day.weather, camp.flask), _CATCH[camp.rod], _CUT[camp.axe]
    days, gear = SAILING - number, ahead.gear
    all_rain = water_collected(ahead.rain + day.weather, camp.flask) or 1
    per_water = _WORTH_FETCHING[day.weather] / all_rain * (_PATIENCE if Card.FLASK in gear else 1)
    per_food = (_PATIENCE if Card.ROD in gear else 1) / catch / days
    per_wood = (_PATIENCE if Card.AXE in gear else 1) / cut / days
    water_due = ahead.water + _MARGIN.water - LOOT.water * camp.plates
    food_due = ahead.food + _MARGIN.food - LOOT.food * camp.plates
    water, food, wood = camp.water, float(camp.food), float(camp.wood)
    fetching = fishing = cutting = 0
    for _ in range(hands):
        thirst = (water_due - water) * per_water if rain and water + rain <= FULL_STORE else -inf
        hunger = (food_due - food) * per_food if food >= _LOW.food else inf
        raft = (ahead.wood - wood) * per_wood * (_MORE_WOODCUTTERS if cutting else 1)
        if (rain and water < _LOW.water) or hunger < thirst > raft:
            fetching, water = fetching + 1, water + rain
        elif hunger > raft:
            fishing, food = fishing + 1, food + catch
        else:
            cutting, wood = cutting + 1, wood + cut
    return fetching, fishing, cutting


def _dares(shift: Shift, camp: Camp, at_stake: int, drawn: Balls) -> bool:
    """While the raft needs wood, and the bag holds more than the snake would cost or time is up."""
    in_bag = _WHITE_WOOD - sum([ball.number for ball in drawn])
    return camp.wood < shift.ahead.wood and (in_bag > at_stake + _BITE or shift.stage.round == ROUNDS)


def play_out(view: ChiefView, future: Future, move: Move | None = None) -> Iterator[Shortfall]:
    """Each shortage in turn, playing `move` and then by rule of thumb. None at all is a win."""
    camp, task, hands, drawn = view.camp, view.task, view.dawn.hands, view.drawn
    wood_at_dawn = view.dawn.before.wood
    for shift in future:
        stage, draws, _ = shift
        if task is Task.ORDERS:
            water, fish, wood = (
                (move.water, move.fish, move.wood)
                if isinstance(move, Orders)
                else _orders(shift, camp, hands)
            )
            wood_at_dawn, drawn = camp.wood, ()
            camp = camp.gain(
                water * water_collected(stage.day.weather, camp.flask),
                sum([fish_caught(pair, camp.rod) for pair in draws.fish[:fish]]),
                sum([wood_cut(ball, camp.axe) for ball in draws.wood[:wood]]),
            )
            task = Task.JUNGLE if wood else Task.WRECK
        if task is Task.JUNGLE and move is not Venture.STOP:
            told = move is Venture.DEEPER
            while can_go_deeper(drawn) and (told or _dares(shift, camp, camp.wood - wood_at_dawn, drawn)):
                ball, told = draws.deeper[len(drawn)], False
                camp, drawn = after_venture(camp, ball, wood_at_dawn), (*drawn, ball)
        for number in stage.raids:
            camp = raid(camp, number)
        camp = yield from play_evening(stage, camp, (move,) if isinstance(move, tuple) else ())
        task, hands, move = Task.ORDERS, hands_after(drawn), None
    yield from shortfalls(SAILING, camp)
