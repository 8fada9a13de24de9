"""A finished game, tile by tile, with the whole map in view."""

from functools import cached_property

from markupsafe import Markup

from bivouac_engine import Match
from bivouac_engine.landmarks.state import ClueGiven, Explored, State, View

from ..review import Review
from ..tags import Node, div, h2, p, section
from .ending import verdict
from .island import Sight, island
from .journal import journal
from .seating import Seating
from .thoughts import thought_at
from .tracking import tracking_board
from .wording import exploration


class Retrospect(Review[State, View]):
    def picture(self, shown: Match[State, View]) -> Node:
        say, record = self.say, self.match.record
        view, thought = shown.view(shown.seats[0]), thought_at(record, len(shown.record.moves) - 1)
        sight = Sight(view.landmarks, view.map, with_route=True, still=True)
        match shown.events:
            case [ClueGiven(word)]:
                lines = [say("clue-given", word=word), thought and thought.as_meaning(say)]
                sight = sight._replace(meant=thought.hex if thought else None)
            case [Explored(landmark) as event]:
                lines = [thought and thought.as_reason(landmark.word, say), exploration(event, say)]
                sight = sight._replace(chosen=landmark.hex)
            case _:
                lines = [say("review-start")]
        return div(".lm-retrospect")[
            tracking_board(view, Seating.of(record), say),
            island(sight, say),
            p("#review-step", role="status")[
                " ".join(filter(None, [*lines, view.outcome and verdict(view, say)[1]]))
            ],
        ]

    def analysis(self) -> Node:
        return self._journal

    @cached_property
    def _journal(self) -> Markup:
        view = self.match.view(self.match.seats[0])
        return Markup(section(".card")[h2[self.say("journal")], journal(view, self.match.record, self.say)])
