"""A result at the end of a link, and beside the player's own."""

import json
import re
from collections.abc import Sequence
from dataclasses import astuple, fields, replace

from bivouac_engine import DealCode
from bivouac_engine.deals import daily_seed
from bivouac_engine.games import LETTERS

from ..kit.box import Box
from ..kit.icons import icon
from ..kit.tags import Element, Node, b, div, li, p, small, span, strong, ul
from ..kit.translator import Translator, translator
from ..saves.lines import Line, Result
from ..saves.rivals import Rival, keep, rivals_on
from ..table.packing import BadLink, packed, unpacked
from .dealer import Dealer
from .results import score_text, winners
from .window import Window

_SHOWN = 3


def written(*rivals: Rival) -> str:
    """The last part of a link."""
    rows = list(map(astuple, rivals))
    return "vs-" + packed(json.dumps(rows, separators=(",", ":"), ensure_ascii=False).encode())


def read(part: str) -> list[Rival]:
    """What follows it, as in a sentence, is ignored."""
    try:
        rows = json.loads(unpacked(re.split(r"[^\w-]", part.removeprefix("vs-"), maxsplit=1)[0]))
    except (BadLink, ValueError, RecursionError):
        return []
    rows = [row for row in rows[: len(LETTERS)] if isinstance(row, list)] if isinstance(rows, list) else []
    names = [field.name for field in fields(Rival)]
    return [rival for row in rows if (rival := Rival.of(dict(zip(names, row, strict=False))))]


def receive(window: Window, part: str) -> None:
    for rival in (rivals := read(part)):
        keep(window.device, rival)
    if not rivals:
        window.notify(translator(window.language)("rival-unread"))


def as_rival(line: Line, say: Translator) -> Rival:
    """A finished game of this phone's. Between players, it is the winners'."""
    result = line.result
    assert result
    name = say.listed(winners(result, say) if result.won is None else line.players)
    return Rival(line.code, name, result.won, result.score, result.reached, not line.marks, line.hinted)


def side_by_side(rivals: Sequence[Rival], ours: Rival | None, say: Translator) -> Element:
    """With none of `ours`, the deal is yet to be played."""
    tiles = [replace(rival, name=rival.name or say("rival-unnamed")) for rival in rivals[:_SHOWN]]
    tiles += [replace(ours, name=ours.name or say("rival-you"))] if ours else []
    ranks = [(bool(tile.won), tile.score or 0, tile.reached or 0) for tile in tiles]
    # Two tables that each played among themselves were in no contest.
    contest = ours and ours.won is not None and len(set(ranks)) > 1
    return ul("#rivals.rivals", aria_label=say("rival-results"))[
        (
            _tile(tile, say, ahead=bool(contest) and rank == max(ranks))
            for tile, rank in zip(tiles, ranks, strict=True)
        ),
        not ours and li(".to-play")[strong[say("rival-you")], b["?"], span[say("rival-your-turn")]],
    ]


def _tile(rival: Rival, say: Translator, *, ahead: bool) -> Element:
    outcome, score = _worded(rival, say)
    remarks = [rival.hinted and say("logbook-hinted"), not rival.counted and say("rival-uncounted")]
    return li(class_={"ahead": ahead})[
        strong[ahead and [icon("cup"), span(".unseen")[say("rival-ahead")]], rival.name],
        b[outcome],
        span[score],
        (small[remark] for remark in remarks if remark),
    ]


def _worded(rival: Rival, say: Translator) -> tuple[str, str]:
    score = score_text(Result("", rival.won, rival.score, reached=rival.reached), say)
    return say("rival-lost" if rival.won is False else "rival-won"), score


def sent_for_the_day(window: Window, box: Box, day: str) -> Node:
    """A line for each result that was sent for a daily challenge."""
    say = box.translator(window.language)
    return [
        small(".sent")[
            b[rival.name or say("rival-unnamed")], [f" · {part}" for part in _worded(rival, say) if part]
        ]
        for rival in rivals_on(window.device, str(DealCode.new(box.game, {}, daily_seed(day))))[:_SHOWN]
    ]


async def challenge(window: Window, dealer: Dealer, code: str) -> Node:
    """For the page that offers a deal: what was sent for it, beside this phone's result if it has one."""
    if not (rivals := rivals_on(window.device, code)):
        return None
    say, line = dealer.box.translator(window.language), await dealer.first_try(code)
    return div(".card.challenge")[
        side_by_side(rivals, line and as_rival(line, say), say),
        p(".soft")[say("rival-played" if line else "rival-invites")],
    ]
