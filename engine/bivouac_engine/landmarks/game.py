"""The turn: a clue, then a place for it."""

import re
from dataclasses import replace

from ..chance import Chance
from ..game import Game, JsonObject, Option, Seat, Step
from ..refusals import IllegalMove, MalformedMove
from ..work import Work
from .boards import Party, Teams
from .finds import Find, Mode
from .hexes import HEX_NAMED
from .layout import Layout
from .state import PARTY, SCOUT, ClueGiven, Explored, Landmark, State, View, seat_of, seats_of
from .text import checked_word

LANGUAGES = ("en", "fr")


def give_clue(state: State, text: str) -> Step[State]:
    if state.clue is not None:
        raise IllegalMove("clue-waiting")
    word = checked_word(text, state.words.values())
    return Step(replace(state, clue=word, board=state.board.spend_tile()), (ClueGiven(word, state.team),))


def place(state: State, name: str) -> Step[State]:
    if state.clue is None:
        raise IllegalMove("place-no-clue")
    hex = HEX_NAMED.get(name)
    if hex is None:
        raise IllegalMove("place-off-island")
    if hex in state.words:
        raise IllegalMove("place-taken")
    if not state.touching(hex):
        raise IllegalMove("place-too-far")
    find = state.map.get(hex, Find.EMPTY)
    landmark = Landmark(hex, state.clue, find, state.team)
    board = state.board.explore(find)
    after = State(state.mode, (*state.landmarks, landmark), board, None, board.outcome(find), state.map)
    return Step(after, (Explored(landmark, state.board, board),), reveals=True)


class Landmarks(Game[State, View]):
    name = "landmarks"
    options = (
        Option("mode", tuple(mode.value for mode in Mode), Mode.NORMAL.value),
        Option("language", LANGUAGES, "en"),
        # The players replace the dealt words. A code can't hold theirs, but tells a second phone to ask.
        Option("own_words", (False, True), False),
    )

    def deal(self, setup: JsonObject, chance: Chance, generator: int) -> Work[JsonObject]:
        from .maps import draw_map
        from .starting_words import draw_words

        words = draw_words(setup["language"], chance.fork())
        camp, finds = yield from draw_map(Mode(setup["mode"]), chance.fork())
        return Layout(dict(zip(camp, words, strict=True)), finds).to_json()

    def start(self, setup: JsonObject, deal: JsonObject) -> Step[State]:
        mode = Mode(setup["mode"])
        layout = Layout.read(deal, mode)
        landmarks = tuple(Landmark(hex, word) for hex, word in layout.words.items())
        board = Teams() if mode is Mode.VERSUS else Party()
        return Step(State(mode, landmarks, board, None, None, layout.map))

    def play(self, state: State, move: str) -> Step[State]:
        verb, _, rest = move.partition(" ")
        if verb == "clue":
            return give_clue(state, rest)
        if verb == "place" and re.fullmatch(r"-?[0-9]+,-?[0-9]+", rest):
            return place(state, rest)
        raise MalformedMove("landmarks-move")

    def seats(self, state: State) -> tuple[Seat, ...]:
        return seats_of(state.mode)

    def onlooker(self, state: State) -> Seat:
        return seat_of(PARTY, state.team)

    def secret(self, deal: JsonObject) -> object:
        """The map. Other words on it do not make it new."""
        return deal.get("map")

    def view(self, state: State, seat: Seat) -> View:
        is_scout = seat.endswith(SCOUT)
        moves: tuple[str, ...] = ()
        if seat == state.to_play:
            moves = ("clue *",) if is_scout else tuple(f"place {hex}" for hex in state.frontier)
        known = state.map if is_scout or state.outcome else {}
        return View(state.mode, state.landmarks, state.board, state.clue, state.outcome, known, moves)

    def summary(self, state: State) -> JsonObject:
        outcome, board = state.outcome and state.outcome.result, state.board
        if isinstance(board, Teams):
            treasures = {"green": board.green.treasures, "blue": board.blue.treasures}
            return {"outcome": outcome, "treasures": treasures}
        return {
            "outcome": outcome,
            "treasures": board.treasures,
            "tiles": board.tiles,
            "capacity": board.capacity,
            "curses": board.curses,
        }


GAME = Landmarks()
