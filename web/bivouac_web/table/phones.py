"""The other phones of a sitting: how each is joined, and what can be sent to it."""

from dataclasses import replace

from bivouac_engine import Record
from bivouac_engine.game import Seat

from .customs import SHARED
from .letters import introduction, letter
from .seating import LinkState
from .table import Table


class Phones:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.slot = table.slot.key
        self.unlink = table.unlink

    @property
    def follows(self) -> bool:
        return self._table.follows

    @property
    def linked(self) -> tuple[Seat, ...]:
        """The seats whose moves come by a live link, whether or not it holds just now."""
        table = self._table
        return tuple(seat for seat in table.seating.away if table.follows or seat in table.notes.live)

    @property
    def by_code(self) -> tuple[Seat, ...]:
        """The seats whose moves are called out, and entered here."""
        away = () if self._table.notes.afar else self._table.seating.away
        return tuple(seat for seat in away if seat not in self.linked)

    @property
    def broken(self) -> dict[Seat, LinkState]:
        """No link outlasts a reload."""
        table = self._table
        states, seats = (
            table.link.states if table.link else {},
            table.notes.live if table.follows else self.linked,
        )
        return {
            seat: state
            for seat in seats
            if (state := states.get(seat, LinkState.LOST)) is not LinkState.LINKED
        }

    def introduction(self) -> str:
        """What a code can't hold."""
        table = self._table
        return introduction(table.written_notes(*table.customs.named) | {"table_id": table.notes.id})

    def letter(self) -> str:
        """By message it is for the other seat. Otherwise it is for a phone that takes this one's place."""
        table = self._table
        assert table.code
        if table.notes.afar:
            notes = table.written_notes("id", "started", "afar", "hints", "again", *table.customs.named)
            return letter(table.match, table.code, notes | {"away": table.seating.here})
        return letter(table.match, table.code, table.written_notes("hints", *SHARED, *table.customs.shared))

    def as_the_table(self) -> Record:
        """A guest's copy of the game, to carry on with if the table's phone has gone. Its seats come here."""
        table = self._table
        away = [seat for seat in map(str, table.notes.away) if seat not in table.notes.live]
        return replace(
            table.match.record,
            notes=table.written_notes("hints", *SHARED, *table.customs.shared) | {"away": away},
        )
