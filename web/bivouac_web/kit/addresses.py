"""An address as a chat or a mail delivers it, put back as it was sent."""

import re
from urllib.parse import unquote

_SLASH = "(?:/|%2[fF])"
_FREE_TEXT = re.compile(rf"{_SLASH}?(logbook|code{_SLASH}[\w-]+){_SLASH}(?!vs?(?![^\W_]))(.+)", re.DOTALL)
"""A player's name, or the words that follow a code. They are escaped by whoever wrote the link."""
_FOLD = re.compile(r"[ \t]*\r?\n[ \t>]*|[\u00ad\u200b-\u200f]")
_PACKED = re.compile(r"^(?:game|join|answer)/|/vs-")
_TRAILING = ".,;:!?…)]}>»”’\"'*`|~_ \u00a0"


def delivered(address: str) -> str:
    """Without its folds, escapes, tracking and whatever came after it. A clean one is left as it is."""
    if free := _FREE_TEXT.fullmatch(_FOLD.sub("", address)):
        text = re.split("[?&]", free[2], maxsplit=1)[0].rstrip(_TRAILING)
        return f"/{unquote(free[1])}/{text}".rstrip("/")
    first, slash, rest = _FOLD.sub("", unquote(address)).lstrip("/").partition("/")
    path = first.lower() + slash + rest
    if first.lower() == "code" and slash:
        code, slash, rest = re.split("[?&]", rest, maxsplit=1)[0].partition("/")
        signs = "".join(re.findall(r"[^\W_]", code))[:12]
        path = f"code/{'-'.join(filter(None, (signs[:4], signs[4:8], signs[8:])))}{slash}{rest}"
    # Its checksum tells where packed text ends, so a space in it may be a fold too.
    path = path.replace(" ", "") if _PACKED.search(path) else path
    return "/" + re.split(r"[^\w/-]", path, maxsplit=1)[0].rstrip("_-/")
