"""Spotlight, as the shell sees it."""

from typing import Any

from bivouac_engine import Match, Record
from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.spotlight.counting import counting
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.pieces import ROUNDS, Mode, rating
from bivouac_engine.spotlight.rules import Night, lamp_foretold
from bivouac_engine.spotlight.view import TABLE, NightView

from ..kit.translator import Translator
from ..saves.lines import Result, Side
from ..saves.players import Preferences
from ..saves.stored_notes import notes_of
from ..screens.dealer import Dealer
from ..screens.mode import TableContext
from ..screens.screen import Screen
from ..screens.title import Title
from ..screens.window import Window
from ..table.seating import Seating
from . import BOX
from .difficulty import eyes_name
from .ending import counting_text, rating_title
from .guide import guide_record
from .hunt.mode import Hunt
from .notes import NightNotes, Stage
from .own_phone import Foretold, OwnPhone
from .parts import COLOURS, player_names
from .play import Play
from .review import NightReview
from .rules import Rules
from .setup import Setup
from .watch.mode import NightWatch


class Spotlight(Title):
    box, notes, setup, rules, review = BOX, NightNotes, Setup, Rules, NightReview
    modes = (Hunt, NightWatch)

    def page(self, window: Window, dealer: Dealer, path: list[str]) -> Screen | None:
        if path == ["watch"]:
            from .watch.pages import WatchPage

            return WatchPage(window, dealer)
        if path[0] in ("hunt", "explore"):
            from .hunt.pages import hunt_page

            return hunt_page(window, dealer, path)
        return None

    def play_screen(self, context: TableContext[Any, Any], match: Match[Night, NightView]) -> Screen:
        return Play(context, kit_of(match.state, match.record.deal))

    def by_code_screen(self, context: TableContext[Any, Any], match: Match[Night, NightView]) -> Screen:
        night = match.state
        rounds = [
            Foretold(card.solution(night.setup.covered), lamp_foretold(night, at))
            for at, card in enumerate(night.cards)
        ]
        return OwnPhone(context, kit_of(night, match.record.deal), rounds)

    def hands_over(self, seat: Seat, seating: Seating) -> bool:
        """Every seat does, even a player's who is alone, since taking the phone starts the sand."""
        return True

    def may_leave(self, seat: Seat) -> bool:
        return seat != TABLE

    def by_code(self, match: Match[Night, NightView], seat: Seat, pending: str | None) -> JsonObject:
        view = match.view(seat)
        sent = (pending or "").rpartition(" ")[2]
        number = int(sent) if sent.isdecimal() else view.own_dial
        if view.helpers or view.outcome:
            return {
                "round": ROUNDS if view.outcome else len(view.solved),
                "stage": None,
                "weak": None,
            }
        stage = None if number is None else Stage.LOCKED
        return {
            "round": view.round,
            "stage": stage,
            "number": number,
            "weak": int(seat) in view.weak_lamps,
        }

    def seat_name(self, seat: Seat, seating: Seating, notes: NightNotes, say: Translator) -> str:
        return player_names(notes.names, say)[int(seat)]

    def preferences(self, notes: NightNotes) -> Preferences:
        return {name: {"eyes": eyes} for name, eyes in zip(notes.names, notes.eyes, strict=False)}

    def own_work(self, notes: NightNotes) -> bool:
        return 0 < notes.round < ROUNDS

    def level(self, match: Match[Night, NightView]) -> str:
        setup = match.state.setup
        return "versus" if setup.mode is Mode.VERSUS else setup.level.value

    def guide(self, language: str) -> Record:
        return guide_record()

    def daily(self, language: str) -> tuple[JsonObject, JsonObject]:
        return {"mode": "coop", "players": 1, "level": "normal"}, {}

    def result(self, match: Match[Night, NightView]) -> Result:
        view = match.view(TABLE)
        if isinstance(view.outcome, tuple):
            names = notes_of(match.record, NightNotes).names
            sides = [
                Side(names[seat : seat + 1], seat in view.outcome, called=f"pawn-{colour}")
                for seat, colour in enumerate(COLOURS[: view.setup.players])
            ]
            return Result("versus", None, reached=max(view.pawns), sides=sides)
        lead = counting(view.solved, 0) if view.setup.players == 1 else ()
        return Result(
            view.setup.level.value, view.outcome == "won", view.score, reached=view.round + 1, lead=lead
        )

    def boast(self, match: Match[Night, NightView], say: Translator) -> list[str]:
        """A full moon for an exact count, a half for too few, a new one for too many. No target or count."""
        view, notes = match.view(TABLE), notes_of(match.record, NightNotes)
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
        alone = [counting_text(counting(view.solved, 0), say)] * (view.setup.players == 1)
        return [*alone, " ".join(rows), news]


def _phase(number: int, solution: int) -> str:
    return "●" if number == solution else "◐" if number < solution else "○"


TITLE = Spotlight()
