"""What earlier releases stored, brought up to date as it is read. Nothing else knows of their formats."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from bivouac_engine.game import JsonObject

from ..device import Device
from ..kit.typed import parsed
from .shelf import Shelf

if TYPE_CHECKING:
    from bivouac_engine import Match


def upgraded(match: "Match[Any, Any]", *, own_phone: bool = False) -> "Match[Any, Any]":
    """With today's notes for own phones, Spotlight's sand and its rounds watched, not 7300e0c's."""
    notes, changes = match.record.notes, dict[str, object]()
    if notes.get("second_phone") is True and not own_phone:
        scouts = [seat for seat in match.seats if seat.endswith("scout")]
        changes |= {"away": scouts, "lobby": not notes.get("paired") or None}
    if notes.get("stage") == "lobby":
        changes |= {"lobby": not match.record.moves or None, "stage": None}
    if match.record.game == "spotlight" and (notes.get("sand") or notes.get("last_sand")):
        changes |= {"sands": _sands_by_seat(match, own_phone)}
    if type(notes.get("watched")) is not int and hasattr(match.state, "solved"):
        changes |= {"watched": len(match.state.solved)}
    retired = dict.fromkeys(notes.keys() & {"second_phone", "paired", "sand", "last_sand"})
    return match.noted(**changes | retired) if changes or retired else match


def _sands_by_seat(match: "Match[Any, Any]", own_phone: bool) -> JsonObject:
    """It kept the sand of the next player to dial, and of the last, and did not say whose they were."""
    notes, moves = match.record.notes, match.record.moves
    away = list(map(str, notes["away"])) if isinstance(notes.get("away"), list) else []
    searching = next((seat for seat in match.to_play if seat.isdecimal() and seat not in away), None)
    dialled = moves[-1].split()[1] if moves and moves[-1].startswith("dial") else None
    round = getattr(match.state, "round", 0)
    if own_phone:
        round, searching = notes.get("round", 0), notes.get("seat")
    sands = (dialled, notes.get("last_sand")), (searching, notes.get("sand"))
    return {f"{round}/{seat}": sand for seat, sand in sands if sand}


def earlier_own_phone_key(game: str) -> str:
    return f"companion/{game}"


def earlier_own_phone(saves: dict[str, str], device: Device, game: str) -> JsonObject:
    """A player's own phone as 7300e0c kept it: its code, and what are now its notes."""
    return parsed(saves.get(earlier_own_phone_key(game)) or device.recall(f"{game}/companion"))


def forget_earlier_own_phone(device: Device, game: str) -> dict[str, None]:
    """It gives the write that does the rest."""
    device.remember(f"{game}/companion", None)
    return {earlier_own_phone_key(game): None}


def earlier_choices(device: Device, game: str) -> JsonObject:
    """Of a set-up. 7300e0c kept only a level."""
    return {"level": level} if (level := device.recall(f"{game}/level")) else {}


def earlier_sender(device: Device) -> str:
    """Release 73a8f58 kept the name on a shared result apart from who was playing."""
    return device.recall("sender") or ""


async def with_earlier_stickers(
    kept: dict[str, dict[str, str]], shelf: Shelf, unfinished: Mapping[str, list[str]]
) -> dict[str, dict[str, str]]:
    """Keepsakes by game, with the finds of unfinished hunts, which 73a8f58 kept in their saves alone."""
    from .slots import beside_table

    records = await beside_table(shelf, "spotlight", unfinished)
    hunts = (record for record in records.values() if record.setup.get("hunt"))
    finds = {f"stickers/{move.removeprefix('find ')}": "" for hunt in hunts for move in hunt.moves}
    return kept | {"spotlight": kept.get("spotlight", {}) | finds}


def is_earlier_key(key: str, log_key: str) -> bool:
    """7300e0c's keys, and the links to its reviews, stop at the game's id."""
    return f"{log_key}-".startswith(f"{key}-")
