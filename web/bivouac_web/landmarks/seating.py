"""Who sits where, as the notes of a record keep it."""

from dataclasses import replace
from typing import NamedTuple

from bivouac_engine import BadCode, DealCode, Record
from bivouac_engine.game import JsonObject, Seat
from bivouac_engine.landmarks.boards import Team
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import PARTY, SCOUT, seat_of

SEATING_NOTES = ("names", "first_blue", "computer", "second_phone")


def teams_of(mode: Mode) -> tuple[Team | None, ...]:
    return tuple(Team) if mode is Mode.VERSUS else (None,)


def companion_code(record: Record) -> DealCode | None:
    """What a scout's own phone needs. A record from elsewhere may have no code."""
    try:
        return replace(DealCode.read(record.code or ""), companion=True)
    except BadCode:
        return None


class Crew(NamedTuple):
    """A scout and their party."""

    names: tuple[str, ...] = ()
    """The scout's first. Any may be blank."""
    computer: frozenset[str] = frozenset()
    """The roles that the computer plays."""

    def named(self, role: str) -> list[str]:
        names = self.names[:1] if role == SCOUT else self.names[1:]
        return [] if role in self.computer else [name for name in names if name]

    def tidied(self) -> "Crew":
        """Without stray spaces, blank adventurers, or a name for the computer."""
        trimmed = self._replace(names=tuple(name.strip() for name in self.names))
        return self._replace(names=(*(trimmed.named(SCOUT) or [""]), *trimmed.named(PARTY)))

    def rotated(self) -> "Crew":
        """The next player is scout. One who plays with the computer swaps roles with it."""
        if self.computer == {SCOUT}:
            return Crew(tuple(self.named(PARTY)[:1]), frozenset({PARTY})) if len(self.names) <= 2 else self
        if self.computer == {PARTY}:
            return Crew(("", *self.named(SCOUT)), frozenset({SCOUT}))
        return self._replace(names=(*(self.named(PARTY) or [""]), *self.named(SCOUT)))


class Seating(NamedTuple):
    crews: dict[Team | None, Crew]
    second_phone: bool = False

    @classmethod
    def of(cls, record: Record) -> "Seating":
        notes, teams = record.notes, teams_of(Mode(record.setup.get("mode", Mode.NORMAL)))
        names, cut, seats = tuple(notes.get("names", ())), notes.get("first_blue"), notes.get("computer")
        cut = cut if type(cut) is int and len(teams) > 1 else len(names)
        seats = seats if isinstance(seats, list) else []
        crews = {
            team: Crew(own, frozenset(role for role in (SCOUT, PARTY) if seat_of(role, team) in seats))
            for team, own in zip(teams, (names[:cut], names[cut:]), strict=False)
        }
        return cls(crews, notes.get("second_phone") is True and companion_code(record) is not None)

    def to_notes(self) -> JsonObject:
        names = [name for crew in self.crews.values() for name in crew.names]
        notes = {
            "names": any(names) and names,
            "first_blue": any(names) and Team.GREEN in self.crews and len(self.crews[Team.GREEN].names),
            "computer": self.computer_seats,
            "second_phone": self.second_phone and self.keeps_a_secret,
        }
        return {key: value for key, value in notes.items() if value is not False and value != []}

    @property
    def computer_seats(self) -> list[Seat]:
        return [seat_of(role, team) for team, crew in self.crews.items() for role in sorted(crew.computer)]

    def has_people(self, role: str) -> bool:
        return any(role not in crew.computer for crew in self.crews.values())

    @property
    def keeps_a_secret(self) -> bool:
        """Some of the people at the table may see the map, and some may not."""
        return self.has_people(SCOUT) and self.has_people(PARTY)

    def with_computer(self, seat: Seat, seated: bool) -> "Seating":
        colour, _, role = seat.rpartition("-")
        team = Team(colour) if colour else None
        others = self.crews[team].computer - {role}
        crew = self.crews[team]._replace(computer=others | {role} if seated else others)
        return Seating(self.crews | {team: crew}, self.second_phone)

    def tidied(self) -> "Seating":
        return Seating({team: crew.tidied() for team, crew in self.crews.items()}, self.second_phone)

    def rotated(self) -> "Seating":
        return Seating({team: crew.rotated() for team, crew in self.crews.items()}, self.second_phone)
