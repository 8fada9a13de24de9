"""Results that others have sent to this phone. Anyone can write one, so they are shown and never counted."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from bivouac_engine import BadCode, DealCode

from ..device import Device
from ..kit.typed import parsed, plain, typed
from .notes import Id
from .players import tidy_name

_KEPT = 30
Count = Annotated[int, range(1000)]


@dataclass(frozen=True)
class Rival:
    """Someone's result on a deal. Links list these fields in order, so a new one goes last."""

    code: str = ""
    name: str = ""
    won: bool | None = None
    score: Count | None = None
    reached: Count | None = None
    counted: bool = True
    hinted: bool = False
    computer: str = ""
    """The seat that the computer had."""
    id: Id = ""
    """Of the game, so that a phone knows its own."""
    lead: tuple[Count, ...] = ()
    partner: tuple[str, ...] = ()
    """The notes that said how the computer played."""

    @classmethod
    def of(cls, data: object) -> "Rival | None":
        rival = typed(cls, data)
        name, seat = ("".join(filter(str.isprintable, text)) for text in (rival.name, rival.computer))
        return replace(rival, name=tidy_name(name), computer=tidy_name(seat)) if _deal(rival.code) else None


def _deal(code: str) -> tuple[str, int] | None:
    """A code's game and seed, without its setup, as a daily challenge is the same in every language."""
    with suppress(BadCode):
        read = DealCode.read(code)
        return read.game, read.seed
    return None


def same_deal(code: str, other: str) -> bool:
    return (deal := _deal(code)) is not None and deal == _deal(other)


def all_rivals(device: Device) -> list[Rival]:
    """Latest first."""
    kept = parsed(device.recall("rivals")).get("all")
    return list(filter(None, map(Rival.of, kept))) if isinstance(kept, list) else []


def keep_rivals(device: Device, rivals: Iterable[Rival]) -> None:
    """These, in place of those that were kept."""
    device.remember("rivals", json.dumps({"all": plain(list(dict.fromkeys(rivals))[:_KEPT])}))


def rivals_on(device: Device, code: str) -> list[Rival]:
    return [rival for rival in all_rivals(device) if same_deal(code, rival.code)]
