"""Things that can be said in several ways. Each game hears them in an order of its own."""

from collections import Counter
from functools import cache
from itertools import count, takewhile

from bivouac_engine.chance import Chance

from ..kit.translator import Translator


@cache
def _keys(kind: str, say: Translator) -> tuple[str, ...]:
    return tuple(takewhile(say.knows, (f"{kind}-{number}" for number in count(1))))


class Lines:
    """A stock of lines. Those of one kind are the strings `<kind>-1`, `<kind>-2` and so on."""

    def __init__(self, seed: int, say: Translator) -> None:
        self._seed, self._say = seed, say
        self._used: Counter[str] = Counter()

    def next(self, kind: str, **details: str) -> str:
        """One that has not been said yet; or nothing, once they all have."""
        keys, used = Chance(self._seed).shuffled(_keys(kind, self._say)), self._used[kind]
        self._used[kind] += 1
        return self._say(keys[used], **details) if used < len(keys) else ""
