"""How Landmarks plugs into the shell."""

from typing import Any

from bivouac_engine import Match, Record
from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.boards import Team, Teams
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, State, View, seat_of

from ..device import Device
from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.lines import Result, Side
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.title import Title
from ..screens.window import Window
from ..table.customs import Computer as ComputerPlayer
from ..table.seating import Seating
from ..table.sitting import Sitting
from ..table.table import Table
from . import BOX
from .afar import Afar
from .alone import Alone
from .crews import crews_of, keeps_a_secret, team_and_role
from .ending import boast
from .guide import Guide, guided_record, scripted_seat
from .notes import IslandNotes
from .own_phone import OwnPhone
from .play import Play
from .review import Retrospect
from .rules import Rules
from .setup import Setup
from .wording import who


def result_of(match: Match[State, View]) -> Result:
    mode, board, outcome = match.state.mode, match.state.board, match.summary["outcome"]
    crews = crews_of(typed(IslandNotes, match.record.notes), mode)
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
    carried = (*Title.carried, "first_blue", *Aids._fields)
    partners, partnered = (SCOUT, PARTY), {"sure_footing": True}
    named, seated = ("names", "first_blue"), ("words",)
    shared = ("first_blue", "thoughts", *Aids._fields, "aims", "counts", "chosen")

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        page = {"alone": Alone, "afar": Afar}.get("/".join(path))
        return page(window, dealer) if page else None

    def own_phone(self, window: Window, dealer: Dealer, table: Table) -> Screen:
        return OwnPhone(window, dealer, Sitting(table))

    def guided(self) -> Title:
        return _Guided()

    def guide(self, language: str) -> Record:
        return guided_record(language)

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "normal", "language": language}, {"computer": [SCOUT], **self.partnered}

    def computer(self, device: Device, setup: JsonObject) -> ComputerPlayer:
        return self.play.partner(device, setup["language"]).move

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """A party takes the phone back only from a scout who had it."""
        return keeps_a_secret(seating) and seat_of(SCOUT, team_and_role(seat)[0]) in seating.here

    def has_secrets(self, seat: Seat) -> bool:
        return seat.endswith(SCOUT)

    def may_leave(self, seat: Seat) -> bool:
        return seat.endswith(SCOUT)

    def by_code(self, match: Match[State, View], notes: IslandNotes, seat: Seat) -> JsonObject:
        landmarks = match.state.landmarks
        return {
            "words": [landmark.word for landmark in landmarks[:STARTING_WORDS]],
            "ticked": {str(landmark.hex): landmark.word for landmark in landmarks[STARTING_WORDS:]},
        }

    def seat_name(self, seat: Seat, seating: Seating, notes: IslandNotes, say: Translator) -> str:
        team, role = team_and_role(seat)
        return who(role, team, crews_of(notes, Mode.VERSUS if team else Mode.NORMAL)[team].named(role), say)

    def implied(self, match: Match[Any, Any], notes: IslandNotes, slot: str) -> JsonObject:
        if slot == "own":
            return {"away": [seat for seat in match.seats if seat.endswith(PARTY)]}
        if notes.afar:
            return {"waiting": _waits(match, notes) or None}
        if notes.second_phone:
            away = [seat for seat in match.seats if seat.endswith(SCOUT)]
            return {"away": away, "lobby": not notes.paired or None, "second_phone": None, "paired": None}
        return {}

    def result(self, match: Match[State, View]) -> Result:
        return result_of(match)._replace(by_computer=_computer_stood_in(match))

    def boast(self, match: Match[Any, Any], say: Translator) -> list[str]:
        return boast(match.view(match.seats[0]), typed(IslandNotes, match.record.notes), say)


def _waits(match: Match[Any, Any], notes: IslandNotes) -> bool:
    """By message, the ending is the party's to send."""
    return (match.state.to_play or SCOUT) in notes.away


def _computer_stood_in(match: Match[State, View]) -> bool:
    """It made every move, or took over a seat from a person."""
    notes, people = typed(IslandNotes, match.record.notes), set()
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

    def implied(self, match: Match[Any, Any], notes: IslandNotes, slot: str) -> JsonObject:
        return {"computer": [scripted_seat(match.view(PARTY))]}


TITLE = Landmarks()
