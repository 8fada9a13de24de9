"""A finished game, one dial or one help at a time."""

from bivouac_engine import Match
from bivouac_engine.spotlight.events import Dialled, Solved
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.rules import Night
from bivouac_engine.spotlight.view import TABLE, NightView

from ..kit.tags import Node, div, li, ul
from ..kit.typed import typed
from ..screens.dealer import Dealer
from ..screens.mode import Mode
from ..screens.review import Review
from ..screens.window import Window
from .boards import Boards
from .notes import NightNotes
from .parts import caption, player_names, portrait, round_title, target_name, token_row
from .race import places_of, told
from .solution import lit_board, verdict
from .track import track


class NightReview(Review[Night, NightView]):
    def __init__(self, window: Window, dealer: Dealer, match: Match[Night, NightView], mode: Mode) -> None:
        super().__init__(window, dealer, match, mode)
        self._boards = Boards(self)

    def picture(self, shown: Match[Night, NightView]) -> Node:
        say, view, end = self.say, shown.view(TABLE), self.match.view(TABLE)
        notes = typed(NightNotes, shown.record.notes)
        kit = kit_of(
            shown.state, shown.record.deal, [notes.eyes_at(seat) for seat in range(end.setup.players)]
        )
        names, last = player_names(notes.names, say), view.outcome is not None
        moves = len(shown.record.moves)
        round = shown.after(moves - 1).view(TABLE).round
        solved, target = end.solved[round], kit.targets[round]
        seat = next((event.seat for event in shown.events if isinstance(event, Dialled)), 0)

        def words(event: object) -> str | None:
            if isinstance(event, Dialled):
                return say("said", name=names[seat], text=verdict(solved.dials[seat], solved.solution, say))
            return say("dials-turned") if isinstance(event, Solved) else told(event, names, say, last=last)

        lines = [line for event in shown.events if (line := words(event))] or [say("review-start")]
        about = say("said", name=target_name(target, say), text=say("solution", count=solved.solution))
        dialled = any(isinstance(event, Dialled) for event in shown.events)
        moved = shown.events != (Dialled(seat),)
        return div(".night-review", data_at="review")[
            caption(portrait(target), round_title(round, say), about),
            ul(".story", aria_live="polite")[(li[line] for line in lines)],
            moved and view.setup.tokens > 0 and token_row(view.tokens, view.setup.tokens, say),
            div(".pictures")[
                moved and track(places_of(view), names, say, furthest=max(*end.pawns, end.moon)),
                dialled
                and lit_board(
                    self._boards, kit.pictures[seat], target, view.setup.covered, names[seat], say, whole=True
                ),
            ],
        ]
