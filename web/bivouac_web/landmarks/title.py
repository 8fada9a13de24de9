"""How Landmarks plugs into the shell."""

from typing import Any

from bivouac_engine import Match, Record
from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.landmarks.boards import Team, Teams
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, State, View, seat_of

from ..device import Device
from ..kit.translator import Translator
from ..saves.lines import Result, Side
from ..saves.stored_notes import notes_of
from ..screens.dealer import Dealer
from ..screens.mode import TableContext
from ..screens.screen import Screen
from ..screens.title import Title
from ..screens.window import Window
from ..table.adapter import Computer as ComputerPlayer
from ..table.seating import Seating
from . import BOX
from .alone import Alone
from .by_message import ByMessageSetup
from .crews import crews_of, keeps_a_secret, team_and_role
from .ending import boast
from .guide import Guide, guided_record, scripted_seat
from .notes import IslandNotes
from .own_phone import OwnPhone
from .play import Play
from .rescue import next_turn, reworded
from .review import Retrospect
from .rules import Rules
from .setup import Setup
from .wording import who


def result_of(match: Match[State, View]) -> Result:
    mode, board, outcome = match.state.mode, match.state.board, match.summary["outcome"]
    crews = crews_of(notes_of(match.record, IslandNotes), mode)
    if isinstance(board, Teams):
        teams = [
            Side(crew.named(SCOUT) + crew.named(PARTY), team == outcome, called=f"team-{team}")
            for team, crew in crews.items()
        ]
        return Result(mode.value, None, reached=board.side(Team(outcome)).treasures, sides=teams)
    won, crew = outcome == "won", crews[None]
    roles = [role for role in (SCOUT, PARTY) if role not in crew.computer]
    return Result(
        mode.value,
        won,
        board.treasures if won else None,
        reached=board.treasures,
        role=roles[0] if len(roles) == 1 else "",
        sides=[Side(names, won, role) for role in roles if (names := crew.named(role))],
    )


class Landmarks(Title):
    box, notes, setup, rules, review = BOX, IslandNotes, Setup, Rules, Retrospect
    play: type[Play] = Play
    partners, partnered = (SCOUT, PARTY), {"sure_footing": True}
    partner_notes = ("bold",)
    can_rescue = True

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        page = {"alone": Alone, "afar": ByMessageSetup}.get("/".join(path))
        return page(window, dealer) if page else None

    def by_code_screen(self, context: TableContext[Any, Any], match: Match[Any, Any]) -> Screen:
        return OwnPhone(context)

    def guided(self) -> Title:
        return _Guided()

    def guide(self, language: str) -> Record:
        return guided_record(language)

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "normal", "language": language}, {"computer": [SCOUT], **self.partnered, "bold": True}

    def computer(self, device: Device, setup: JsonObject) -> ComputerPlayer:
        return self.play.partner(device, setup["language"]).move

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """A party takes the phone back only from a scout who had it."""
        return keeps_a_secret(seating) and seat_of(SCOUT, team_and_role(seat)[0]) in seating.here

    def has_secrets(self, seat: Seat) -> bool:
        return seat.endswith(SCOUT)

    def may_leave(self, seat: Seat) -> bool:
        return seat.endswith(SCOUT)

    def by_code(self, match: Match[State, View], seat: Seat, pending: str | None) -> JsonObject:
        landmarks = match.state.landmarks
        return {
            "words": [landmark.word for landmark in landmarks[:STARTING_WORDS]],
            "ticked": {str(landmark.hex): landmark.word for landmark in landmarks[STARTING_WORDS:]},
        }

    def seat_name(self, seat: Seat, seating: Seating, notes: IslandNotes, say: Translator) -> str:
        team, role = team_and_role(seat)
        return who(role, team, crews_of(notes, Mode.VERSUS if team else Mode.NORMAL)[team].named(role), say)

    def player_in(self, seat: Seat, seating: Seating, notes: IslandNotes) -> str:
        team, role = team_and_role(seat)
        return "".join(crews_of(notes, Mode.VERSUS if team else Mode.NORMAL)[team].named(role)[:1])

    def own_work(self, notes: IslandNotes) -> bool:
        return bool(notes.ticked)

    def rescued(self, match: Match[State, View], notes: IslandNotes) -> Record:
        match, ticks = Match.replay(reworded(match.record, match.state.mode, notes)), dict(notes.ticked)
        while ticks and not match.over:
            clue, place = next_turn(ticks, list(map(str, match.view(match.to_play[0]).frontier)))
            match = match.play(clue).play(place)
        return match.noted(words=None).record

    def level(self, match: Match[State, View]) -> str:
        return match.state.mode.value

    def result(self, match: Match[State, View]) -> Result:
        return result_of(match)._replace(by_computer=_computer_stood_in(match))

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        return boast(match.view(match.seats[0]), notes_of(match.record, IslandNotes), say)


def _computer_stood_in(match: Match[State, View]) -> bool:
    """It made every move, or took over a seat from a person."""
    notes, people = notes_of(match.record, IslandNotes), set()
    for number, step in enumerate(match.steps[:-1]):
        if not notes.thought_at(number):
            people.add(step.state.to_play)
        elif step.state.to_play in people:
            return True
    return not people or set(match.seats) <= set(notes.computer)


class _Guided(Landmarks):
    play = Guide

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """A player alone would get the map at once; this one is shown the hand-over of a real table."""
        return seat == SCOUT

    def implied(self, match: Match[Any, Any]) -> JsonObject:
        return {"computer": [scripted_seat(match.view(PARTY))]}


TITLE = Landmarks()
