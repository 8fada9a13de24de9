"""Where a word may be broken, by TeX's patterns and Liang's method."""

import json
import re
import sys
from functools import cache
from typing import Any

_SHORTEST_START = 2
_LONGEST_PATTERN = 16


@cache
def _patterns(language: str) -> dict[str, str]:
    """By their letters: `hy3ph` says that a break between `hy` and `ph` scores 3."""
    package: Any = sys.modules[__name__]
    data = package.__spec__.loader.get_data(f"{package.__path__[0]}/{language}.json")
    text = " ".join(json.loads(data)["patterns"])
    return dict(zip(re.sub(r"\d", "", text).split(), text.split(), strict=True))


def breaks(word: str, language: str) -> list[int]:
    """The places in a run of letters before which a hyphen may go: those whose highest score is odd."""
    dotted, patterns = f".{word.lower()}.", _patterns(language)
    scores = [0] * (len(dotted) + 1)
    for start in range(len(dotted)):
        for end in range(start + 1, min(start + _LONGEST_PATTERN, len(dotted)) + 1):
            for at, digit in enumerate(re.split(r"\D", patterns.get(dotted[start:end], "")), start):
                scores[at] = max(scores[at], int(digit or 0))
    # The patterns were made to leave three letters for the next line.
    return [at for at in range(_SHORTEST_START, len(word) - 2) if scores[at + 1] % 2]
