"""The night watch as the box sees it. Deal codes depend on the order of every draw here."""

import re

from ...chance import Chance
from ...game import JsonObject, Rules, Seat, Step
from ...refusals import BadRecord, MalformedMove
from ...work import Work
from ..dealing import PICTURE_SEEDS, edition_of, spread
from ..reading import listed, read_card
from ..scenes.catalogue import LATEST
from .rules import (
    CARDS,
    CARDS_A_BOARD,
    FEWEST_COPIES,
    LAMPS,
    MOST_COPIES,
    WATCHER,
    Place,
    Watch,
    WatchView,
    find,
    miss,
    pass_card,
    view_of,
    wait,
)

_COUNTED_MOVE = re.compile(r"(find|wait) (0|[1-9][0-9]{0,5})")


class WatchRules(Rules[Watch, WatchView]):
    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        yield
        edition = edition_of(generator)
        targets = chance.sample(edition.young, CARDS_A_BOARD)
        targets += chance.sample(
            (each for each in edition.targets if each not in targets), CARDS - len(targets)
        )
        themes = chance.shuffled(edition.themes)
        return {
            "cards": [
                {"target": target, "counts": spread(chance.between(FEWEST_COPIES, MOST_COPIES), chance)}
                for target in targets
            ],
            "boards": [
                {"theme": themes[board % len(themes)], "seed": chance.below(PICTURE_SEEDS)}
                for board in range(len(LAMPS))
            ],
        }

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[Watch]:
        cards = tuple(map(read_card, listed(deal, "cards", CARDS)))
        drawable = {card.target for card in cards if card.solution(None) <= MOST_COPIES} & set(LATEST.targets)
        if len(drawable) != CARDS:
            raise BadRecord("record-field", key="cards")
        return Step(Watch(cards, tuple(map(_place, listed(deal, "boards", len(LAMPS))))))

    def play(self, state: Watch, move: str) -> Step[Watch]:
        if move in ("miss", "pass"):
            return miss(state) if move == "miss" else pass_card(state)
        if not (written := _COUNTED_MOVE.fullmatch(move)):
            raise MalformedMove("spotlight-watch-move")
        return (find if written[1] == "find" else wait)(state, int(written[2]))

    def seats(self, state: Watch) -> tuple[Seat, ...]:
        return (WATCHER,)

    def view(self, state: Watch, seat: Seat) -> WatchView:
        return view_of(state)

    def summary(self, state: Watch) -> JsonObject:
        return {
            "outcome": state.outcome,
            "score": state.score,
            "card": state.card + 1,
            "misses": state.misses,
            "sand": state.sand,
        }


def _place(written: object) -> Place:
    match written:
        case {"theme": str(theme), "seed": int(seed)} if theme in LATEST.themes:
            return Place(theme, seed)
        case _:
            raise BadRecord("record-field", key="boards")


WATCH = WatchRules()
