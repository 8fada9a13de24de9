"""A game's result in words, and the buttons under it."""

from markupsafe import Markup

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.tags import Node, button
from ..kit.translator import Translator
from ..saves.lines import Result

_LEAD = ("count", "part", "whole")
STAR = Markup(
    '<svg class="gold-star" viewBox="0 0 32 32" aria-hidden="true">'
    '<path d="m16 2.5 4.4 8.4 9.4 1.6-6.6 6.8 1.3 9.4-8.5-4.2-8.5 4.2 1.3-9.4-6.6-6.8 9.4-1.6z"/></svg>'
)


def share_and_more(say: Translator) -> Node:
    """What follows the main button of an ending."""
    return [
        button("#share-game.btn.half", do("share-game"))[icon("share"), say("share")],
        button("#more-ways.btn.half", do("more-ways"))[icon("more"), say("more")],
    ]


def score_text(result: Result, say: Translator) -> str:
    """Its score; or else how far the players got."""
    if result.score is not None:
        key, count = f"mode-name-{result.mode}-score" if result.mode else "logbook-score", result.score
    elif result.reached is not None and not result.mode and (result.reached or result.won is not None):
        key, count = "reached-by-winners" if result.won is None else "reached", result.reached
    else:
        return ""
    return say(key, count=count) if say.knows(key) else ""


def lead_text(result: Result, say: Translator) -> str:
    """What says more than won or lost, in a game that has such a thing."""
    if len(result.lead) != len(_LEAD) or not say.knows(key := "lead"):
        return ""
    return say(key, **dict(zip(_LEAD, result.lead, strict=True)))


def winners(result: Result, say: Translator) -> list[str]:
    """Of a game that the players had against each other."""
    sides = (side for side in result.sides if side.won and result.won is None)
    return [name for side in sides for name in side.names or [say(side.called)]]


def victory_text(result: Result, say: Translator) -> str:
    names = winners(result, say)
    return say("logbook-winners", names=say.listed(names), count=len(names)) if names else ""


def marks_text(marks: list[str], say: Translator) -> str:
    return say("not-counted", why=", ".join(say(f"mark-{mark}") for mark in marks)) if marks else ""
