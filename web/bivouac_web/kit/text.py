"""Text that players type, in any script."""

import re
import unicodedata

_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]*$")
_CONTINUES = re.compile("[\u200d\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]")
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


def isolated(text: str) -> str:
    """Fit to stand in a sentence: right-to-left letters would otherwise pull their neighbours round."""
    return f"\u2068{undirected(text)}\u2069" if _RIGHT_TO_LEFT.search(text) and "\u2068" not in text else text


def undirected(text: str) -> str:
    """Without the controls that would turn the text after it round."""
    return _DIRECTION_CONTROLS.sub("", text)
