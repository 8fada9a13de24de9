"""Each game's rules in brief, for a link to show while Python downloads: see first-launch/brief.js."""

import re
from itertools import takewhile
from types import SimpleNamespace
from typing import Any

from markupsafe import Markup

from bivouac_web.home import before_python
from bivouac_web.kit.tags import markup
from bivouac_web.services import title_of

_MOST_CHAPTERS = 5


def brief(game: str, language: str) -> bytes:
    """The illustrated chapters that its rules begin with."""
    title = title_of(game)
    window: Any = SimpleNamespace(language=language)
    rules = markup(title.rules(window, title.box).chapters())
    chapters = re.split(r'(?=<section class="card chapter)', rules)[1:]
    illustrated = takewhile(lambda chapter: "chapter-picture" in chapter, chapters[:_MOST_CHAPTERS])
    return markup(before_python.brief(title.box, language, Markup("".join(illustrated)))).encode()
