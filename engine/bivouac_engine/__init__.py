"""The rules of Bivouac's games. `__all__` is the public surface; submodules may change."""

from .codes import DealCode
from .deals import deal
from .games import GAMES
from .match import Match
from .record import Record
from .record_file import read_records, write_records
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
