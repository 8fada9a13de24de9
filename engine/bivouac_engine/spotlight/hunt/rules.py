"""A hunt, find by find."""

from dataclasses import dataclass, replace

from ...game import Step
from ...refusals import IllegalMove

THINGS = 5
SEEKER = "0"
"""The only seat."""


@dataclass(frozen=True)
class Hunt:
    """A hunt so far."""

    theme: str
    seed: int
    things: tuple[str, ...]
    hidden: tuple[str, ...]
    """Those of the things that are inside something that opens."""
    found: tuple[str, ...] = ()

    @property
    def left(self) -> tuple[str, ...]:
        return tuple(thing for thing in self.things if thing not in self.found)

    @property
    def outcome(self) -> str | None:
        return None if self.left else "won"


@dataclass(frozen=True)
class Found:
    thing: str
    count: int
    """Of the finds so far, with this one."""


@dataclass(frozen=True)
class HuntView:
    """What to look for, but not where."""

    theme: str
    things: tuple[str, ...]
    found: tuple[str, ...]
    left: tuple[str, ...]
    outcome: str | None
    moves: tuple[str, ...]


def find(hunt: Hunt, thing: str) -> Step[Hunt]:
    """A find can't be taken back, as nobody forgets where the thing was."""
    if thing not in hunt.things:
        raise IllegalMove("spotlight-hunt-not-sought")
    if thing in hunt.found:
        raise IllegalMove("spotlight-hunt-found")
    found = (*hunt.found, thing)
    return Step(replace(hunt, found=found), (Found(thing, len(found)),), reveals=True)


def view_of(hunt: Hunt) -> HuntView:
    moves = tuple(f"find {thing}" for thing in hunt.left)
    return HuntView(hunt.theme, hunt.things, hunt.found, hunt.left, hunt.outcome, moves)
