"""Spotlight, as the shell sees it."""

from typing import Any

from bivouac_engine import DealCode, Match, Record
from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.spotlight.events import Dialled
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.hunt.record import is_hunt
from bivouac_engine.spotlight.hunt.rules import Hunt
from bivouac_engine.spotlight.kit import kit_of, picture_of
from bivouac_engine.spotlight.pieces import ROUNDS, rating
from bivouac_engine.spotlight.rules import Night, lamp_foretold
from bivouac_engine.spotlight.view import TABLE, NightView

from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.lines import Result, Side
from ..saves.names import Preferences
from ..screens.dealer import Dealer
from ..screens.screen import Screen
from ..screens.title import Title
from ..screens.window import Window
from ..table.seating import Seating
from ..table.sitting import Sitting
from ..table.table import Table
from . import BOX
from .difficulty import eyes_name
from .ending import rating_title
from .explore import explore_screen
from .guide import guide_record
from .hunt.album import hunt_result
from .notes import NightNotes, Stage
from .own_phone import Foretold, OwnPhone
from .parts import COLOURS, player_names
from .play import Play
from .review import NightReview
from .rules import Rules
from .setup import Setup


class Spotlight(Title):
    box, notes, setup, rules, review = BOX, NightNotes, Setup, Rules, NightReview
    seated, shared = ("seat",), ("eyes", "stage", "watched", "called")
    named, carried = (*Title.named, "eyes"), (*Title.carried, "eyes")

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        if path[0] == "hunt":
            from .hunt.pages import hunt_page

            return hunt_page(window, dealer, path[1:])
        return explore_screen(window, path[1:]) if path[0] == "explore" else None

    def invitation(self, window: Window, dealer: Dealer, code: DealCode) -> Screen | None:
        if code.setup.get("hunt"):
            from .hunt.pages import HuntInvitation

            return HuntInvitation(window, dealer, code)
        return None

    def reviewed(self, window: Window, dealer: Dealer, match: Match[Any, Any]) -> Screen:
        if is_hunt(match.record):
            from .hunt.review import HuntReview

            return HuntReview(window, dealer, match)
        return super().reviewed(window, dealer, match)

    def table(self, window: Window, dealer: Dealer, table: Table) -> Screen:
        if is_hunt(table.match.record):
            from .hunt.play import Hunting

            return Hunting(window, dealer, Sitting(table), picture_of(table.match.state))
        return Play(window, dealer, Sitting(table), kit_of(table.match.state, table.match.record.deal))

    def own_phone(self, window: Window, dealer: Dealer, table: Table) -> Screen:
        night = table.match.state
        rounds = [
            Foretold(card.solution(night.setup.covered), lamp_foretold(night, at))
            for at, card in enumerate(night.cards)
        ]
        return OwnPhone(window, dealer, Sitting(table), kit_of(night, table.match.record.deal), rounds)

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """Even a player alone, since taking the phone starts the sand."""
        return True

    def may_leave(self, seat: Seat) -> bool:
        return seat != TABLE

    def by_code(self, match: Match[Night, NightView], notes: NightNotes, seat: Seat) -> JsonObject:
        view = match.view(seat)
        sent = (notes.pending or "").rpartition(" ")[2]
        number = int(sent) if sent.isdecimal() else view.own_dial
        if view.helpers or view.outcome:
            return {
                "seat": int(seat),
                "round": ROUNDS if view.outcome else len(view.solved),
                "stage": None,
                "weak": None,
            }
        stage = None if number is None else Stage.LOCKED
        return {
            "seat": int(seat),
            "round": view.round,
            "stage": stage,
            "number": number,
            "weak": int(seat) in view.weak_lamps,
        }

    def seat_name(self, seat: Seat, seating: Seating, notes: NightNotes, say: Translator) -> str:
        return player_names(notes.names, say)[int(seat)]

    def preferences(self, notes: NightNotes) -> Preferences:
        return {name: {"eyes": eyes} for name, eyes in zip(notes.names, notes.eyes, strict=False)}

    def implied(self, match: Match[Night, NightView], notes: NightNotes, slot: str) -> JsonObject:
        if isinstance(match.state, Hunt):
            return {"corner": match.state.theme}
        implied = _earlier_sands(match, notes, slot)
        if slot == "own":
            return implied | {
                "away": [seat for seat in range(match.state.setup.players) if seat != notes.seat]
            }
        if notes.watched is not None:
            return implied
        if notes.stage is Stage.LOBBY and not match.record.moves:
            implied |= {"lobby": True, "stage": None}
        return implied | {"watched": len(match.state.solved)}

    def guide(self, language: str) -> Record:
        return guide_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "coop", "players": 1, "level": "normal"}, {}

    def result(self, match: Match[Night, NightView]) -> Result:
        if isinstance(match.state, Hunt):
            return hunt_result(match.state)
        view = match.view(TABLE)
        if isinstance(view.outcome, tuple):
            names = typed(NightNotes, match.record.notes).names
            sides = [
                Side(names[seat : seat + 1], seat in view.outcome, called=f"pawn-{colour}")
                for seat, colour in enumerate(COLOURS[: view.setup.players])
            ]
            return Result("versus", None, reached=max(view.pawns), sides=sides)
        return Result(view.setup.level.value, view.outcome == "won", view.score, reached=view.round + 1)

    def boast(self, match: Match[Night, NightView], say: Translator) -> list[str]:
        """A full moon for an exact count, a half for too few, a new one for too many. No target or count."""
        if is_hunt(match.record):
            return [say("hunt-invitation")]
        view, notes = match.view(TABLE), typed(NightNotes, match.record.notes)
        rows = (
            "".join(_phase(solved.dials[seat], solved.solution) for solved in view.solved)
            + ("" if notes.eyes_at(seat) is Eyes.PRINTED else f" ({eyes_name(notes.eyes_at(seat), say)})")
            for seat in range(view.setup.players)
        )
        if isinstance(view.outcome, tuple):
            news = say("boast-versus", space=max(view.pawns))
        elif view.score is None:
            news = say("boast-lost", round=view.round + 1)
        else:
            news = say("boast-won", count=view.score, title=rating_title(rating(view.score), say))
        return [" ".join(rows), news]


def _earlier_sands(match: Match[Night, NightView], notes: NightNotes, slot: str) -> JsonObject:
    """The first release did not say whose they were."""
    if not (notes.sand or notes.last_sand):
        return {}
    view, away = match.view(TABLE), set(map(str, notes.away))
    searching = next((seat for seat in view.waiting if str(seat) not in away), None)
    dialled = next((event.seat for event in match.events if isinstance(event, Dialled)), None)
    round, searching = (notes.round, notes.seat) if slot == "own" else (view.round, searching)
    sands = {
        f"{round}/{seat}": sand
        for seat, sand in ((dialled, notes.last_sand), (searching, notes.sand))
        if sand
    }
    return {"sands": sands, "sand": None, "last_sand": None}


def _phase(number: int, solution: int) -> str:
    return "●" if number == solution else "◐" if number < solution else "○"


TITLE = Spotlight()
