"""Text that players type, in any script."""

import re
import unicodedata

_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]*$")
_CONTINUES = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def cut(text: str, limit: int) -> str:
    """At most `limit` code points, and never part of an accented letter, an emoji or a flag."""
    while 0 < limit < len(text) and _splits(text[:limit], text[limit]):
        limit -= 1
    return text[:limit]


def _splits(before: str, sign: str) -> bool:
    if _CONTINUES.match(sign) or before[-1] == _JOINER or unicodedata.category(sign)[0] == "M":
        return True
    halves = _FLAG_HALF.search(before + sign)
    return halves is not None and halves[0] != "" and len(halves[0]) % 2 == 0


def undirected(text: str) -> str:
    """Without the controls that would turn the text after it round."""
    return _DIRECTION_CONTROLS.sub("", text)
