"""Landmarks, for one person and the computer: a route across the map, then clues that are understood."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from heapq import nlargest
from itertools import islice

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.aids import Aids, landing
from bivouac_engine.landmarks.boards import FULL_PACK, Party
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.game import place
from bivouac_engine.landmarks.hexes import HEX_NAMED, NEIGHBOURS, Hex, frontier
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.landmarks.partner.shortlist import allowed
from bivouac_engine.landmarks.routes import SPARE_TILES, Route, fewest_tiles
from bivouac_engine.landmarks.state import PARTY, SCOUT, State, View
from bivouac_engine.voyages import Voyage
from bivouac_engine.work import finish

from ..associate import shipped_lexicon

Game = Match[State, View]
_lexicon = cache(shipped_lexicon)
_GOALS = (Find.TREASURE, Find.WATER, Find.AMULET, Find.EXIT)
_COUNTED = {"treasures": Find.TREASURE, "waters": Find.WATER, "traps": Find.TRAP}
_LONGEST_ROUTE, _LONGEST_LEG = 20, 5
_ROUTES, _PATIENCE, _CLUES_TRIED, _CLUES_FOLLOWED = 20, 40, 40, 2
_LISTED = 6
_MISREAD = 8


def proof(voyage: Voyage, match: Game) -> list[str] | None:
    if voyage.notes["computer"] == [SCOUT]:
        games = iter([understood(match)])
    else:
        found = sorted(islice(routes(voyage, match.state), _ROUTES), key=partial(_crowding, match.state))
        games = (game for route in found for game in islice(_guided(match, route), _PATIENCE))
    return next((list(game.record.moves) for game in games if all(voyage.met(game))), None)


def understood(match: Game) -> Game:
    """The rest of the game, for a party that reads each of the computer's clues as it is meant."""
    lexicon, aids = _lexicon(match.record.setup["language"]), Aids.read(match.record.notes)
    while not match.over:
        (advice,) = finish(advising(lexicon, match.view(SCOUT), aids=aids))
        match = match.play(f"clue {advice.clue}").play(f"place {advice.hex}")
    return match


def placed(match: Game, meant: Hex) -> Hex:
    """Where the computer's tile lands, with sure footing, once it is told how many words that hex touches."""
    view, lexicon = match.view(PARTY), _lexicon(match.record.setup["language"])
    chosen = finish(placing(lexicon, view, len(view.touching(meant)))).hex
    return landing(view, chosen, meant).hex


def routes(voyage: Voyage, state: State) -> Iterator[Route]:
    """Those that meet every goal and are made of direct legs. The ones that forgive a slip come first."""
    for spare in range(SPARE_TILES, -1, -1):
        yield from _routes(voyage, state, Party(FULL_PACK - spare, FULL_PACK - spare))


def _routes(voyage: Voyage, state: State, start: Party) -> Iterator[Route]:
    waiting: dict[int, dict[tuple[frozenset[Hex], Party], Route]] = {0: {(frozenset(), start): ()}}
    for length in range(_LONGEST_ROUTE + 1):
        for (_, party), route in waiting.pop(length, {}).items():
            finds = [state.map.get(hex) for hex in route]
            reached = {name: finds.count(find) for name, find in _COUNTED.items()} | {
                "tiles": length,
                "wins": 1,
            }
            missed = {goal.bound for goal in voyage.goals if not goal.is_met(reached)}
            if Find.EXIT in finds and not missed:
                yield route
            elif Find.EXIT not in finds and "most" not in missed and _in_reach(voyage, state, route):
                for leg, after in _legs(state, route, party):
                    waiting.setdefault(length + len(leg), {})[frozenset(route + leg), after] = route + leg


def _in_reach(voyage: Voyage, state: State, route: Route) -> bool:
    """False only if the tiles allowed can't join all that is still wanted."""
    asked = {goal.measure: goal.amount for goal in voyage.goals}
    treasures = [hex for hex, find in state.map.items() if find is Find.TREASURE]
    if "tiles" not in asked or asked.get("treasures") != len(treasures):
        return True
    wanted = [
        hex for hex, find in state.map.items() if find in (Find.TREASURE, Find.EXIT) and hex not in route
    ]
    left = asked["tiles"] - len(route)
    return fewest_tiles([*state.words, *route], wanted, (), left) <= left


def _legs(state: State, route: Route, party: Party) -> Iterator[tuple[Route, Party]]:
    """Each way that leads ever further out, to something worth finding."""
    seen = {*state.words, *route}
    ways: list[tuple[Route, Party]] = [((hex,), party) for hex in frontier(seen)]
    for _ in range(_LONGEST_LEG):
        seen |= {leg[-1] for leg, _ in ways}
        longer: list[tuple[Route, Party]] = []
        for leg, before in ways:
            find = state.map.get(leg[-1], Find.EMPTY)
            after = before.spend_tile().explore(find)
            if (outcome := after.outcome(find)) and outcome.result == "lost":
                continue
            if find in _GOALS:
                yield leg, after
            else:
                longer += [((*leg, hex), after) for hex in NEIGHBOURS[leg[-1]] if hex not in seen]
        ways = longer


def _crowding(state: State, route: Route) -> int:
    """A clue has to suit every word that its hex touches."""
    return sum(len({*state.words, *route[:at]} & {*NEIGHBOURS[hex]}) ** 2 for at, hex in enumerate(route))


def _guided(match: Game, route: Route) -> Iterator[Game]:
    """Each position on the way to its end, trying other clues where one leads nowhere."""
    yield match
    if route:
        hex = route[0]
        clued = (match.play(f"clue {clue}") for clue in _clues(match, hex))
        for heard in islice((one for one in clued if placed(one, hex) == hex), _CLUES_FOLLOWED):
            yield from _guided(heard.play(f"place {hex}"), route[1:])


def _clues(match: Game, hex: Hex) -> Iterator[str]:
    """Words that the computer itself might say, close to all those beside a hex."""
    lexicon, state = _lexicon(language := match.record.setup["language"]), match.state
    beside = [_closeness(language, landmark.word) for landmark in state.touching(hex)]
    fits = [min(ties) for ties in zip(*beside, strict=True)]
    best = (lexicon.sayable[entry] for entry in nlargest(_CLUES_TRIED, range(len(fits)), fits.__getitem__))
    return (word for word in best if allowed(lexicon, word, [*state.words.values()]))


@cache
def _closeness(language: str, word: str) -> list[float]:
    closeness = _lexicon(language).closeness_of_sayable(word)
    for entry, weight in _lexicon(language).circle(word).items():
        closeness[entry] += _LISTED * weight
    return closeness


def casual_game(match: Game, proof: Sequence[str], chance: Chance) -> Game:
    """It keeps to the proof's route, but one tile in eight lands on any free hex."""
    route = [HEX_NAMED[move.removeprefix("place ")] for move in proof[1::2]]
    step = match.steps[-1]
    while not (state := step.state).outcome:
        free = state.frontier
        meant = next((hex for hex in route if hex in free), None)
        hex = meant if meant and chance.below(_MISREAD) else chance.pick(free)
        step = place(replace(state, clue="", board=state.board.spend_tile()), str(hex))
    return replace(match, steps=(step,))
