"""A finished game, tile by tile, with the whole map in view."""

from bivouac_engine import Match
from bivouac_engine.landmarks.state import ClueGiven, Explored, State, View

from ..kit.tags import Node, div, h2, p, section
from ..kit.typed import typed
from ..screens.review import Review
from .crews import crews_of
from .ending import verdict
from .island import Sight, island
from .journal import journal
from .notes import IslandNotes
from .tracking import tracking_board
from .wording import exploration, meaning, reason


class Retrospect(Review[State, View]):
    def picture(self, shown: Match[State, View]) -> Node:
        say, notes = self.say, typed(IslandNotes, self.match.record.notes)
        view, thought = shown.view(shown.seats[0]), notes.thought_at(len(shown.record.moves) - 1)
        sight = Sight(view.landmarks, view.map, with_route=True, still=True)
        match shown.events:
            case [ClueGiven(word)]:
                lines = [say("clue-given", word=word), meaning(thought, say) if thought else ""]
                sight = sight._replace(meant=thought.at if thought else None)
            case [Explored(landmark) as event]:
                lines = [reason(thought, landmark.word, say) if thought else "", exploration(event, say)]
                sight = sight._replace(chosen=landmark.hex)
            case _:
                lines = [say("review-start")]
        return div(".lm-retrospect")[
            tracking_board(view, crews_of(notes, view.mode), say),
            island(sight, say),
            p("#review-step", role="status")[
                " ".join(filter(None, [*lines, verdict(view, say)[1] if view.outcome else ""]))
            ],
        ]

    def analysis(self) -> Node:
        view, notes = self.match.view(self.match.seats[0]), typed(IslandNotes, self.match.record.notes)
        return section(".card")[h2[self.say("journal")], journal(view, notes, self.say)]
