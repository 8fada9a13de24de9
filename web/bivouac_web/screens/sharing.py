"""Passing a deal to another phone: as a code, a QR code or a few lines of text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from bivouac_engine import DealCode, Match
from bivouac_engine.deals import code_of

from ..kit.actions import Tap, do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, div, label, p, pre, span
from ..kit.translator import Translator
from ..saves.players import tidy_name
from ..saves.rivals import Rival
from ..saves.roster import Roster
from ..saves.stored_notes import notes_of
from ..saves.upgrades import earlier_sender
from .dailies import challenge_of
from .dealer import Dealer
from .names import name_input, settle
from .results import marks_text
from .rivals import as_rival, written
from .window import Window

_QUIET_ZONE = 4


@lru_cache(maxsize=4)
def qr_code(link: str, label: str) -> Markup:
    """A link as a QR code. The latest are kept, as one takes longer than a whole screen."""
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
    """A link as a QR code, with its code to type: on iOS a link opens in Safari, not in the installed app."""
    return div(".code-card", data_link=link)[
        qr_code(link, say("qr-code")), p(".code", translate="no")[code], p(".soft")[say("code-how")]
    ]


class Boast(NamedTuple):
    """A message that tells of finished games."""

    heading: str
    lines: list[str]
    route: str | None
    """Where the same deals are played."""
    results: Sequence[Rival] = ()
    code: DealCode | None = None


def boast_of(window: Window, dealer: Dealer, match: Match[Any, Any]) -> Boast:
    """A game's result, with the way to play the same deal."""
    adapter, code, line = dealer.adapter, code_of(match.record), dealer.history.line_of(match)
    say = adapter.box.translator(window.language)
    daily = code and challenge_of(code, adapter, window.device.today())
    heading = ["Bivouac", say("box-name")]
    heading += [say("daily-of", day=window.device.date_text(daily.day, say.language))] if daily else []
    lines = list(filter(None, [*adapter.boast(match, say), marks_text(line.marks, say)]))
    route = daily.route if daily else f"/code/{code}" if code else None
    computer = [seat for seat in notes_of(match.record).computer if seat in adapter.partners]
    partner = tuple(name for name in adapter.partner_notes if match.record.notes.get(name) is True)
    result = replace(
        as_rival(line, say),
        code=str(code),
        partner=partner,
        computer=computer[0] if len(computer) == 1 else "",
    )
    return Boast(" · ".join(heading), lines, route, [result], code)


def share(window: Window, roster: Roster, say: Translator, boast: Boast, title: str = "") -> None:
    sheet = _Sheet(window, roster, say, boast)
    window.show_sheet(title or say("share-title"), sheet.draw, sheet)


class _Sheet:
    def __init__(self, window: Window, roster: Roster, say: Translator, boast: Boast) -> None:
        self._window, self._roster, self._say, self._boast = window, roster, say, boast
        self._players = next((result.name for result in boast.results if result.name), "")
        self._usual = say.listed(roster.said_to_be_playing)
        self._sender = self._players or self._usual or earlier_sender(window.device)

    def draw(self) -> Node:
        say, name, (heading, lines, route, results, code) = self._say, tidy_name(self._sender), self._boast
        signed = f"/{written(*(replace(result, name=name) for result in results))}" if results else ""
        link = self._window.device.history.link(route + signed) if route else ""
        last = filter(None, [link, say("share-code", code=code) if code else ""])
        text = "\n".join([heading, *[name] * bool(name and results), *lines, *last])
        return [
            code_card(str(code), link, say) if code else None,
            bool(results)
            and label(".field")[
                span[say("share-sender")], name_input("sender", self._sender, left="sender-typed")
            ],
            pre(".share-text")[text],
            div(".buttons")[
                button(".btn", do("copy", text))[icon("copy"), say("copy")],
                button(".btn.primary", do("send", text))[icon("share"), say("share")],
            ],
        ]

    def on_sender(self, tap: Tap) -> None:
        self._sender = tap.value

    async def on_sender_typed(self, tap: Tap) -> None:
        """On a game that has no players' names, it says who is playing."""
        window, sheet = self._window, self._window.sheet

        async def playing(names: list[str]) -> None:
            self._sender = self._usual = names[0]
            await self._roster.welcome(names)
            self._roster.now_playing(names)
            if sheet:
                window.show_sheet(*sheet, self)

        self._sender = tap.value
        if not self._players and tidy_name(tap.value) not in ("", self._usual):
            await settle(window, self._roster, self._say, [tap.value], playing)
