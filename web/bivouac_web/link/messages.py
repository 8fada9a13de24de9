"""What linked phones say. Each message tells how things stand, so any may be lost, repeated or late."""

import json
import re
from dataclasses import dataclass

from ..kit.typed import parsed, typed
from .handshake import PROTOCOL

LONGEST_MESSAGE = 32_000
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Message:
    protocol: str = PROTOCOL
    revision: int = 0
    """The table's count of its own changes. A guest gives the last that it has."""

    record: str = ""
    """From the table, to a guest that is behind."""
    unseated: bool = False
    """From the table: its game has no seat for that guest."""
    refused: bool = False
    goodbye: bool = False
    moved: bool = False
    """A guest has taken the table over."""
    seat: str = ""

    moves: str = ""
    """From a guest: a checksum of its moves."""
    move: str | None = None
    """To be played at that revision, and at no other. An empty one takes the seat's last move back."""
    hinted: bool = False

    offer: str = ""
    answer: str = ""
    """For the spares."""

    @classmethod
    def read(cls, text: str) -> "Message | None":
        """`None` for one that is too long, or no message at all."""
        data = parsed(text) if len(text) <= LONGEST_MESSAGE else {}
        message = typed(cls, data) if isinstance(data.get("protocol"), str) else None
        # Half a character could not be saved.
        return None if message and _HALF_CHARACTER.search(f"{message.move}{message.record}") else message

    def __str__(self) -> str:
        return json.dumps(
            {key: value for key, value in vars(self).items() if value != getattr(Message, key)}
            | {"protocol": self.protocol}
        )
