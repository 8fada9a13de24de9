"""The players' names, by team and role, as the notes keep them."""

from typing import NamedTuple

from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT, seat_of

from ..saves.connections import ByMessage, OnePhone
from ..table.seating import Seating
from .notes import IslandNotes


def teams_of(mode: Mode) -> tuple[Team | None, ...]:
    return tuple(Team) if mode is Mode.VERSUS else (None,)


def team_and_role(seat: Seat) -> tuple[Team | None, str]:
    colour, _, role = seat.rpartition("-")
    return Team(colour) if colour else None, role


def people_as(role: str, seating: Seating) -> list[Seat]:
    return [seat for seat in seating.people if seat.endswith(role)]


def computer_scouts(seating: Seating) -> bool:
    return any(seat.endswith(SCOUT) for seat in seating.computer)


def keeps_a_secret(seating: Seating) -> bool:
    """Some of the people at the table may see the map, and some may not."""
    return bool(people_as(SCOUT, seating) and people_as(PARTY, seating))


class Crew(NamedTuple):
    """A scout and their party."""

    names: tuple[str, ...] = ()
    """The scout's first. Any may be blank."""
    computer: frozenset[str] = frozenset()
    """The roles that the computer plays."""

    @classmethod
    def of(cls, team: Team | None, names: tuple[str, ...], computer: tuple[Seat, ...]) -> "Crew":
        return cls(names, frozenset(role for role in (SCOUT, PARTY) if seat_of(role, team) in computer))

    def named(self, role: str) -> list[str]:
        names = self.names[:1] if role == SCOUT else self.names[1:]
        return [] if role in self.computer else [name for name in names if name]

    def tidied(self) -> "Crew":
        """Without blank adventurers, or a name for the computer."""
        return self._replace(names=(*(self.named(SCOUT) or [""]), *self.named(PARTY)))

    def rotated(self) -> "Crew":
        """The next player is scout. One who plays with the computer swaps roles with it."""
        if self.computer == {SCOUT}:
            return Crew(tuple(self.named(PARTY)[:1]), frozenset({PARTY})) if len(self.names) <= 2 else self
        if self.computer == {PARTY}:
            return Crew(("", *self.named(SCOUT)), frozenset({SCOUT}))
        return self._replace(names=(*(self.named(PARTY) or [""]), *self.named(SCOUT)))


Crews = dict[Team | None, Crew]


def crews_of(notes: IslandNotes, mode: Mode) -> Crews:
    cut = notes.first_blue if notes.first_blue is not None and mode is Mode.VERSUS else len(notes.names)
    halves = notes.names[:cut], notes.names[cut:]
    return {
        team: Crew.of(team, names, notes.computer)
        for team, names in zip(teams_of(mode), halves, strict=False)
    }


def seating_of(crews: Crews, *, second_phone: bool) -> Seating:
    seats = {
        seat_of(role, team): role in crew.computer for team, crew in crews.items() for role in (SCOUT, PARTY)
    }
    seating = Seating(tuple(seats), tuple(seat for seat in seats if seats[seat]))
    away = second_phone and keeps_a_secret(seating)
    return seating._replace(away=tuple(people_as(SCOUT, seating))) if away else seating


def crew_notes(crews: Crews, *, second_phone: bool) -> JsonObject:
    """The notes of a new game for these players."""
    names = [name for crew in crews.values() for name in crew.names]
    seating = seating_of(crews, second_phone=second_phone)
    return {
        "names": any(names) and names,
        "first_blue": any(names) and Team.GREEN in crews and len(crews[Team.GREEN].names),
        "computer": seating.computer,
        "connection": OnePhone().seating(seating.away).for_next_game(),
    }


def by_message_notes(crew: Crew, own_role: str) -> JsonObject:
    """The notes of a new game by message."""
    return {
        "names": any(crew.names) and crew.names,
        "connection": ByMessage((PARTY if own_role == SCOUT else SCOUT,)),
    }
