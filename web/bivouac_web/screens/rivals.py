"""A result at the end of a link, and beside the player's own."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, fields, replace

from bivouac_engine import DealCode
from bivouac_engine.deals import daily_seed
from bivouac_engine.games import LETTERS

from ..device import StorageError
from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.tags import Element, Node, b, bdi, button, div, li, p, small, span, strong, ul
from ..kit.translator import Translator, translator
from ..saves.filing import digest
from ..saves.lines import Line, Result
from ..saves.logbook import Logbook
from ..saves.rivals import Rival, all_rivals, keep_rivals, rivals_on
from ..table.packing import BadLink, packed, unpacked
from .results import lead_text, score_text, winners
from .screen import Screen
from .window import Window

_SHOWN = 3


def written(*rivals: Rival) -> str:
    """The last part of a link."""
    rows = list(map(astuple, rivals))
    return "vs-" + packed(json.dumps(rows, separators=(",", ":"), ensure_ascii=False).encode())


def read(part: str) -> list[Rival]:
    """The results in the last part of a link."""
    try:
        rows = json.loads(unpacked(part.removeprefix("vs-")))
    except (BadLink, ValueError, RecursionError):
        return []
    rows = [row for row in rows[: len(LETTERS)] if isinstance(row, list)] if isinstance(rows, list) else []
    names = [field.name for field in fields(Rival)]
    return [rival for row in rows if (rival := Rival.of(dict(zip(names, row, strict=False))))]


async def receive(window: Window, logbook: Logbook, part: str) -> None:
    """Keep the results at the end of a link, unless they are this phone's own."""
    rivals = read(part)
    others = []
    for rival in rivals:
        with suppress(StorageError):
            if rival.id and await logbook.has_game(rival.id):
                continue
        others.append(rival)
    keep_rivals(window.device, [*others, *all_rivals(window.device)])
    if not rivals:
        window.notify(translator(window.language)("rival-unread"))


def as_rival(line: Line, say: Translator) -> Rival:
    """A finished game of this phone's. Between players, it is the winners'."""
    result = line.result
    assert result
    name = say.listed(winners(result, say) if result.sides_differ else line.players)
    return Rival(
        line.code,
        name,
        result.won,
        result.score,
        result.reached,
        not line.marks,
        line.hinted,
        id=line.key.split("-")[1],
        lead=tuple(result.lead),
    )


def side_by_side(rivals: Sequence[Rival], ours: Rival | None, say: Translator) -> Element:
    """A tile for each result. With none of `ours`, the deal is yet to be played."""
    tiles = [replace(rival, name=rival.name or say("rival-unnamed")) for rival in rivals[:_SHOWN]]
    tiles += [replace(ours, name=ours.name or say("rival-you"))] if ours else []
    led = all(tile.lead for tile in tiles)
    ranks = [
        (tile.lead[:2] if led else (), bool(tile.won), tile.score or 0, tile.reached or 0) for tile in tiles
    ]
    keys = [*map(_key, rivals[:_SHOWN]), ""]
    # Two tables that each played among themselves were in no contest.
    contest = ours and ours.won is not None and len(set(ranks)) > 1
    return ul("#rivals.rivals", aria_label=say("rival-results"))[
        (
            _tile(tile, key, say, ahead=bool(contest) and rank == max(ranks))
            for tile, rank, key in zip(tiles, ranks, keys, strict=False)
        ),
        not ours and li(".to-play")[strong[say("rival-you")], b["?"], span[say("rival-your-turn")]],
    ]


def _key(rival: Rival) -> str:
    return digest(astuple(rival))


def _tile(rival: Rival, key: str, say: Translator, *, ahead: bool) -> Element:
    """A friend's has a `key`, by which it can be removed."""
    outcome, score = _worded(rival, say)
    remarks = [rival.hinted and say("logbook-hinted"), not rival.counted and say("rival-uncounted")]
    return li(class_={"ahead": ahead})[
        strong[ahead and [icon("cup"), span(".unseen")[say("rival-ahead")]], bdi(translate="no")[rival.name]],
        b[outcome],
        span[score],
        (small[remark] for remark in remarks if remark),
        key
        and button(".remove", do("remove-rival", key), aria_label=say("rival-remove", name=rival.name))[
            icon("close")
        ],
    ]


def _worded(rival: Rival, say: Translator) -> tuple[str, str]:
    result = Result("", rival.won, rival.score, reached=rival.reached, lead=rival.lead)
    outcome = say("rival-lost" if rival.won is False else "rival-won")
    return (lead, outcome) if (lead := lead_text(result, say)) else (outcome, score_text(result, say))


def sent_for_the_day(window: Window, box: Box, day: str) -> Node:
    """A line for each result that was sent for a daily challenge."""
    say = box.translator(window.language)
    return [
        small(".sent")[
            b(translate="no")[rival.name or say("rival-unnamed")],
            [f" · {part}" for part in _worded(rival, say) if part],
        ]
        for rival in rivals_on(window.device, str(DealCode.new(box.game, {}, daily_seed(day))))[:_SHOWN]
    ]


class Rivals:
    """A part of a screen that shows the results that friends have sent for a deal."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._device = screen, screen.window.device

    def beside(self, code: str, ours: Rival | None, say: Translator) -> Node:
        return side_by_side(rivals, ours, say) if (rivals := rivals_on(self._device, code)) else None

    def challenge(self, code: str, first_try: Line | None) -> Node:
        """For the page that offers a deal."""
        say = self._screen.say
        tiles = self.beside(code, first_try and as_rival(first_try, say), say)
        return (
            tiles
            and div(".menu.challenge")[
                tiles, p(".soft")[say("rival-played" if first_try else "rival-invites")]
            ]
        )

    def on_remove_rival(self, tap: Tap) -> None:
        async def remove() -> None:
            keep_rivals(self._device, (rival for rival in all_rivals(self._device) if _key(rival) != tap.arg))

        say = self._screen.say
        self._screen.window.ask(
            say("rival-remove-title"),
            say("rival-remove-text"),
            yes=say("rival-remove-yes"),
            no=say("leave-as-is"),
            then=remove,
        )
