"""The rules of Bivouac's games. `__all__` is the public surface; submodules may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from .games import GAMES
from .refusals import BadCode, BadRecord, IllegalMove, MalformedMove, NewerRecord, Refusal

__all__ = [
    "GAMES",
    "BadCode",
    "BadRecord",
    "DealCode",
    "IllegalMove",
    "MalformedMove",
    "Match",
    "NewerRecord",
    "Record",
    "Refusal",
    "deal",
    "read_records",
    "write_records",
]

if TYPE_CHECKING:
    from .codes import DealCode
    from .deals import deal
    from .match import Match
    from .record import Record
    from .record_file import read_records, write_records
else:
    # The home screen needs none of these, and its start-up should not pay for them.
    _ON_FIRST_USE = {
        "DealCode": "codes",
        "deal": "deals",
        "Match": "match",
        "Record": "record",
        "read_records": "record_file",
        "write_records": "record_file",
    }

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)
