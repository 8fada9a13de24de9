"""Finding where a code leads, in whatever was typed or pasted."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import unquote

from bivouac_engine import BadCode, DealCode
from bivouac_engine.codes import LENGTH

_LONGEST_PASTE = 8000
_CODE_LINK = re.compile(r"#/code/(?P<code>[^\s/]+)(?P<extra>/\S*)?", re.IGNORECASE)
_PACKED_LINK = re.compile(r"#(/(?:game|join|answer)/[A-Za-z0-9_-]*)")
_TODAY_LINK = re.compile(r"#(/today(?:/[0-9-]{10}(?:/[a-z]{2}(?![\w-]))?)?)")
_RESULT = re.compile(r"/vs-[A-Za-z0-9_-]*")
_WRITTEN_CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")


def route_for(text: str, games: Iterable[str]) -> str:
    """Where a code, a link or a whole message leads. Raises `BadCode`."""
    text = text[:_LONGEST_PASTE]
    if packed := _PACKED_LINK.search(text):
        return packed[1]
    if link := _CODE_LINK.search(text):
        return f"/code/{DealCode.read(unquote(link['code']))}{link['extra'] or ''}"
    result = "".join(_RESULT.findall(text)[:1])
    if today := _TODAY_LINK.search(text):
        return today[1] + result
    # A daily's code comes before its link, which may not tell the language of its words.
    for candidate in _candidates(text):
        with suppress(BadCode):
            return f"/code/{DealCode.read(candidate)}{result}"
    if daily := re.search(
        rf"#(/(?:{'|'.join(games)})/daily(?:/[0-9-]{{10}}(?:/[a-z]{{2}}(?![\w-]))?)?)", text.lower()
    ):
        return daily[1] + result
    return f"/code/{DealCode.read(next(iter(_WRITTEN_CODE.findall(text)), text))}"


def _candidates(text: str) -> Iterator[str]:
    """One word of twelve signs, or three of four. A code's own checks tell it from a sentence's words."""
    yield from _WRITTEN_CODE.findall(text)
    words = re.findall(r"[^\W_]+", text)
    for at, word in enumerate(words):
        if len(word) == LENGTH:
            yield word
        elif [len(group) for group in words[at : at + 3]] == [LENGTH // 3] * 3:
            yield "".join(words[at : at + 3])
