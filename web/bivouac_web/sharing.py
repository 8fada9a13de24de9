"""Passing a deal to another phone: as a code, a QR code or a few lines of text."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from bivouac_engine import BadCode, DealCode, Match

from .box import box_of
from .icons import icon
from .locales import Translator
from .saves.keys import daily_of
from .screen import Screen, do
from .tags import Element, Node, button, div, p, pre
from .title import title_of

_QUIET_ZONE = 4


@lru_cache(maxsize=4)
def qr_code(link: str, label: str) -> Markup:
    # The encoder alone: segno's writers would bring much of the standard library with them.
    from segno.encoder import encode

    rows = encode(link, error="l", mask=0, micro=False).matrix  # type: ignore[no-untyped-call]
    strokes = "".join(
        f"M0 {y}.5"
        + "".join(f"h{len(list(run))}" if dark else f"m{len(list(run))} 0" for dark, run in groupby(row))
        for y, row in enumerate(rows)
    )
    return Markup(
        '<svg class="qr" viewBox="-{0} -{0} {1} {1}" role="img" aria-label="{2}"><path d="{3}"/></svg>'
    ).format(_QUIET_ZONE, len(rows) + 2 * _QUIET_ZONE, label, strokes)


def code_card(code: str, link: str, say: Translator) -> Element:
    """A link opens in Safari and not in the installed app, so its code is always shown too."""
    return div(".code-card", data_link=link)[
        qr_code(link, say("qr-code")), p(".code", translate="no")[code], p(".soft")[say("code-how")]
    ]


def _code_of(match: Match[Any, Any]) -> str | None:
    try:
        return str(DealCode.read(match.record.code or ""))
    except BadCode:
        return None


def share_text(screen: Screen, match: Match[Any, Any]) -> str:
    record, device = match.record, screen.app.device
    say = box_of(record.game).translator(screen.app.language)
    day, code = daily_of(record), _code_of(match)
    heading = f"Bivouac · {say('box-name')}"
    lines = [f"{heading} · {say('daily-of', day=device.date_text(day, say.language))}" if day else heading]
    if match.over:
        lines += title_of(record.game).boast(match, say)
    if code:
        route = f"/{record.game}/daily/{day}" if day else f"/code/{code}"
        lines += [device.history.link(route), say("share-code", code=code)]
    return "\n".join(lines)


def share_game(screen: Screen, match: Match[Any, Any]) -> None:
    say, code, text = screen.say, _code_of(match), share_text(screen, match)

    def content() -> Node:
        return [
            code and code_card(code, screen.app.device.history.link(f"/code/{code}"), say),
            pre(".share-text")[text],
            div(".buttons")[
                button(".btn", do("copy", text))[icon("copy"), say("copy")],
                button(".btn.primary", do("send", text))[icon("share"), say("share")],
            ],
        ]

    screen.show_sheet(say("share-title"), content)
