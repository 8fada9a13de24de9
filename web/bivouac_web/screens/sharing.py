"""Passing a deal to another phone: as a code, a QR code or a few lines of text."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from bivouac_engine import DealCode, Match
from bivouac_engine.deals import code_of

from ..device import Device
from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, div, label, p, pre, span
from ..kit.translator import Translator
from ..kit.typed import typed
from ..saves.filing import log_key
from ..saves.lines import Line
from ..saves.names import tidy_name
from ..saves.notes import Notes
from ..saves.rivals import Rival
from ..table.customs import Customs
from .dailies import challenge_of
from .results import marks_text
from .rivals import as_rival, written
from .who import name_input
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


def line_of(match: Match[Any, Any], customs: Customs) -> Line:
    return Line.of(log_key(match.record), match, customs.result)


class Boast(NamedTuple):
    """A message that tells of finished games."""

    heading: str
    lines: list[str]
    route: str | None
    """Where the same deals are played."""
    results: list[Rival]
    code: DealCode | None = None


def share_game(window: Window, customs: Customs, match: Match[Any, Any]) -> None:
    say, code, line = customs.box.translator(window.language), code_of(match.record), line_of(match, customs)
    daily = code and challenge_of(code, customs, window.device.today())
    heading = ["Bivouac", say("box-name")]
    heading += [say("daily-of", day=window.device.date_text(daily.day, say.language))] if daily else []
    lines = list(filter(None, [*customs.boast(match, say), marks_text(line.marks, say)]))
    route = daily.route if daily else f"/code/{code}" if code else None
    computer = [seat for seat in typed(Notes, match.record.notes).computer if seat in customs.partners]
    result = replace(as_rival(line, say), code=str(code), computer=computer[0] if len(computer) == 1 else "")
    # The code of a kind apart deals an ordinary game, which its result says nothing of.
    results = [] if line.result and line.result.apart else [result]
    share(window, say, say("share-title"), Boast(" · ".join(heading), lines, route, results, code))


def share(window: Window, say: Translator, title: str, boast: Boast) -> None:
    sheet = _Sheet(window.device, say, boast)
    window.show_sheet(title, sheet.draw, sheet)


class _Sheet:
    def __init__(self, device: Device, say: Translator, boast: Boast) -> None:
        self._device, self._say, self._boast = device, say, boast
        self._players = next((result.name for result in boast.results if result.name), "")
        self._sender = self._players or device.recall("sender") or ""

    def draw(self) -> Node:
        say, name, (heading, lines, route, results, code) = self._say, tidy_name(self._sender), self._boast
        signed = f"/{written(*(replace(result, name=name) for result in results))}" if results else ""
        link = self._device.history.link(route + signed) if route else ""
        last = filter(None, [link, say("share-code", code=code) if code else ""])
        text = "\n".join([heading, *filter(None, [name]), *lines, *last])
        return [
            code_card(str(code), link, say) if code else None,
            label(".field")[span[say("share-sender")], name_input("sender", self._sender)],
            pre(".share-text")[text],
            div(".buttons")[
                button(".btn", do("copy", text))[icon("copy"), say("copy")],
                button(".btn.primary", do("send", text))[icon("share"), say("share")],
            ],
        ]

    def on_sender(self, tap: Tap) -> None:
        self._sender = tap.value
        if not self._players:
            self._device.remember("sender", tidy_name(tap.value) or None)
