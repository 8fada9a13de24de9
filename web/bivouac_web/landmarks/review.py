"""A finished game, tile by tile, with the whole map in view."""

from bivouac_engine import Match
from bivouac_engine.landmarks.state import ClueGiven, Explored, State, View

from ..kit.tags import Node, div, h2, p, section
from ..saves.stored_notes import notes_of
from ..screens.review import Review
from .crews import crews_of
from .ending import verdict
from .island import Sight, island
from .journal import journal
from .notes import IslandNotes
from .pico import Commentary, spoken
from .readings import comparison, latest_reading, meaning, table_before, tally
from .tracking import tracking_board
from .wording import exploration, sentences


class Retrospect(Review[State, View]):
    def picture(self, shown: Match[State, View]) -> Node:
        say, notes = self.say, notes_of(self.match.record, IslandNotes)
        view, number = shown.view(shown.seats[0]), len(shown.record.moves) - 1
        sight = Sight(view.landmarks, shown.setup["language"], view.map, with_route=True, still=True)
        match shown.events:
            case [ClueGiven(word)]:
                meant, count = notes.meant_at(number), notes.counts.get(str(number))
                lines = [say("clue-given", word=word), say("plays-on", count=count) if count else ""]
                if meant:
                    thinking_of = meant.words if notes.thought_at(number) else ()
                    lines.append(meaning([mark.word for mark in view.touching(meant.at)], thinking_of, say))
                    sight = sight._replace(meant=meant.at)
            case [Explored(landmark) as event]:
                turn, read = number // 2, latest_reading(view, notes)
                lines = [
                    spoken(Commentary(view, notes, say, marks_are_open=False).reasons.get(turn), say),
                    comparison(read, say) if read else "",
                    exploration(event, table_before(view, turn), say),
                ]
                sight = sight._replace(
                    chosen=read.chosen if read else landmark.hex, meant=read.meant.at if read else None
                )
            case _:
                lines = [say("review-start")]
        return div(".lm-retrospect")[
            tracking_board(view, crews_of(notes, view.mode), say),
            island(sight, say),
            p("#review-step", role="status")[
                sentences(*lines, verdict(view, say)[1] if view.outcome else "")
            ],
        ]

    def analysis(self) -> Node:
        view, notes = self.match.view(self.match.seats[0]), notes_of(self.match.record, IslandNotes)
        understood = tally(view, notes, self.say)
        return section(".card")[
            h2[self.say("journal")],
            understood and p("#tally.lm-tally")[understood],
            journal(view, notes, self.say),
        ]
