"""Passing a deal to another phone: as a code, a QR code or a few lines of text."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from markupsafe import Markup

from bivouac_engine import Match
from bivouac_engine.deals import code_of

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, div, p, pre
from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.notes import Notes
from ..table.customs import Customs
from .dailies import challenge_of
from .window import Window

_QUIET_ZONE = 4


@lru_cache(maxsize=4)
def qr_code(link: str, label: str) -> Markup:
    """The latest are kept, as encoding one takes longer than drawing a whole screen."""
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


def marks_of(match: Match[Any, Any], customs: Customs, say: Translator) -> str:
    """Why a finished game counts for nothing, as far as its own record tells."""
    marks = typed(Notes, match.record.notes).marks + ["computer"] * customs.result(match).by_computer
    return marks_text(marks, say)


def marks_text(marks: list[str], say: Translator) -> str:
    return say("not-counted", why=", ".join(say(f"mark-{mark}") for mark in marks)) if marks else ""


def share_game(window: Window, customs: Customs, match: Match[Any, Any]) -> None:
    device, say, code = window.device, customs.box.translator(window.language), code_of(match.record)
    daily = code and challenge_of(code, customs, device.today())
    link = device.history.link(daily.route if daily else f"/code/{code}")
    heading = ["Bivouac", say("box-name")]
    heading += [say("daily-of", day=device.date_text(daily.day, say.language))] if daily else []
    lines = [" · ".join(heading), *customs.boast(match, say), marks_of(match, customs, say)]
    text = "\n".join(filter(None, [*lines, *([link, say("share-code", code=code)] if code else [])]))

    def content() -> Node:
        return [
            code_card(str(code), link, say) if code else None,
            pre(".share-text")[text],
            div(".buttons")[
                button(".btn", do("copy", text))[icon("copy"), say("copy")],
                button(".btn.primary", do("send", text))[icon("share"), say("share")],
            ],
        ]

    window.show_sheet(say("share-title"), content)
