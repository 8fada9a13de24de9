"""Finding where a code leads, in whatever was typed or pasted."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from urllib.parse import unquote

from bivouac_engine import BadCode, DealCode
from bivouac_engine.codes import LENGTH

from ..kit.addresses import delivered
from ..table.packing import BadLink, unpacked

_LONGEST_PASTE = 20_000
_SHELL = "code game join answer today voyages logbook settings about scan"
_WRITTEN_CODE = re.compile(r"\b\w{4}-\w{4}-\w{4}\b")
# A link goes on over a line's end, unless the next line is another link or starts as a sentence does.
_REST = r"(?:\S|\r?\n[ \t>]*(?!https?:|[A-ZÀ-Ý][a-zà-ÿ]+\b[^\w/%-]|[A-ZÀ-Ý][a-zà-ÿ]+$)(?=[\w/%-]))*"


def route_for(text: str, games: Iterable[str]) -> str:
    """Where a code, a link or a whole message leads. Raises `BadCode`."""
    text = _unwrapped(unescape(text[:_LONGEST_PASTE]))
    found = (_address_at(text[start.end() :]) for start in re.finditer(r"#(?=[\s>]*(/|%2[fF]))", text))
    links = [link for link in found if link.split("/")[1] in (*_SHELL.split(), *games)]
    if turns := [link for link in links if link.startswith("/game/")]:
        return _furthest(turns)
    link = next(iter(links), "")
    if link.startswith("/code/"):
        DealCode.read(link.split("/")[2])
    # A daily's link may not tell the language of its words, which its code does.
    if link and not re.fullmatch(r"/\w+/daily/[\d-]+(/vs-.*)?", link):
        return link
    for candidate in _candidates(text):
        with suppress(BadCode):
            return f"/code/{DealCode.read(candidate)}{''.join(re.findall('/vs-.*', link))}"
    if link:
        return link
    if re.search(r"https?://|www\.", text, re.IGNORECASE):
        raise BadCode("link-foreign")
    return f"/code/{DealCode.read(next(iter(_WRITTEN_CODE.findall(text)), text))}"


def _address_at(text: str) -> str:
    """Packed text may have any letters after a fold, and can bear whatever follows it."""
    packed = re.match(r"(/|%2f)(game|join|answer)\b|\S*/vs-", text, re.IGNORECASE)
    found = re.match(r"(?:\S|\r?\n[ \t>]*(?!https?:)(?=[\w-]))*" if packed else _REST, text)
    return delivered(re.split(r"\]\(", found[0] if found else "", maxsplit=1)[0])


def _unwrapped(text: str) -> str:
    """With any link that a mail scanner or a redirection has put inside its own."""

    def proofpoint(found: re.Match[str]) -> str:
        return " " + unquote(found[1].replace("_", "/").replace("-", "%"))

    text = re.sub(r"\S*urldefense\S*?/v2/url\?u=([^&\s]+)\S*", proofpoint, text)
    text = re.sub(
        r"\S*urldefense\S*?/v3/__(\S+?)__;\S*", lambda found: " " + found[1].replace("*/", "#/"), text
    )
    for _ in range(2):
        text = re.sub(
            r"\S*?[?&]\w+=(https?(?::|%(?:25)?3A)[^&\s]+)\S*",
            lambda found: " " + unquote(found[1]),
            text,
            flags=re.IGNORECASE,
        )
    return text.replace("/%23", "/#")


def _furthest(turns: list[str]) -> str:
    """Of the last game that a whole link holds, the link with the most moves."""
    read = {}
    for turn in turns:
        with suppress(BadLink):
            head, _, moves = unpacked(turn.removeprefix("/game/")).partition(b"\n")
            read[turn] = head[: LENGTH + 2], len(moves)
    if not read:
        return turns[-1]
    last_deal = list(read.values())[-1][0]
    return max(read, key=lambda turn: (read[turn][0] == last_deal, read[turn][1]))


def _candidates(text: str) -> Iterator[str]:
    """One word of twelve signs, or three of four. A code's own checks tell it from a sentence's words."""
    yield from _WRITTEN_CODE.findall(text)
    words = re.findall(r"[^\W_]+", text)
    for at, word in enumerate(words):
        if len(word) == LENGTH:
            yield word
        elif [len(group) for group in words[at : at + 3]] == [LENGTH // 3] * 3:
            yield "".join(words[at : at + 3])
