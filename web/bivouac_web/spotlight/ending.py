"""The end of the night: the score and its rating, or the winners."""

from collections.abc import Sequence

from bivouac_engine.spotlight.counting import Counting, counting
from bivouac_engine.spotlight.pieces import rating
from bivouac_engine.spotlight.view import NightView

from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, div, h2, li, p, span, table, tbody, td, th, thead, tr, ul
from ..kit.translator import Translator
from .difficulty import unusual_eyes
from .notes import NightNotes
from .parts import pawn, player_names, portrait, target_name
from .solution import result_badge, verdict

BANDS = 4


def rating_title(band: int, say: Translator) -> str:
    return (say("rating-0"), say("rating-1"), say("rating-2"), say("rating-3"))[band]


def counting_text(counted: Counting, say: Translator) -> str:
    return say("lead", count=counted.exact, part=counted.found, whole=counted.copies)


def ending(
    view: NightView, targets: Sequence[str], notes: NightNotes, actions: Node, say: Translator
) -> Node:
    players, names = view.setup.players, player_names(notes.names, say)
    seats: Sequence[int] = range(players)
    if isinstance(view.outcome, tuple):
        sky, seats, words = "dawn", view.outcome, _winners(view, view.outcome, names, say)
    else:
        sky, words = "midnight" if view.score is None else "dawn", _against_the_moon(view, say)
    return [
        div(".page.ending", data_at="ending")[
            div(class_=["finale", sky])[sprite(sky, "sky"), div[(pawn(seat) for seat in seats)]],
            div(".last-words", role="status")[words],
            _recap(view, targets, notes, say),
        ],
        div(".dock")[actions],
    ]


def _winners(view: NightView, winners: tuple[int, ...], names: Sequence[str], say: Translator) -> Node:
    tie_broken = view.pawns.count(max(view.pawns)) > len(winners)
    return [
        h2[say("winners", count=len(winners), names=say.listed([names[seat] for seat in winners]))],
        p[say("won-on-space", space=max(view.pawns)), tie_broken and f" {say('won-tie')}"],
    ]


def _against_the_moon(view: NightView, say: Translator) -> Node:
    """Alone, the Moon can be beaten without looking, so the counting comes first."""
    players, score = view.setup.players, view.score
    title = say("lost-title", count=players) if score is None else say("won-title", count=players)
    return [
        [h2("#counting")[counting_text(counting(view.solved, 0), say)], p[b[title]]]
        if players == 1
        else h2[title],
        p[say("lost-why", count=players, round=view.round + 1)]
        if score is None
        else _score(view, score, say),
    ]


def _score(view: NightView, score: int, say: Translator) -> Node:
    band, lead = rating(score), score - view.tokens
    stars = (sprite("star", "" if place <= band else "unearned") for place in range(BANDS))
    return [
        p(".rank")[
            span(".rating", role="img", aria_label=say("rating-of", band=band + 1, bands=BANDS))[stars],
            rating_title(band, say),
        ],
        ul(".sum")[
            li[sprite("token"), b[view.tokens], span[say("score-tokens", count=view.tokens)]],
            li[
                sprite("moon"),
                [b[f"+{lead}"], span[say("score-lead", count=lead)]] if lead else span[say("score-just")],
            ],
            li("#score")[sprite("star"), b[score], span[say("score-points", count=score)]],
        ],
    ]


def _recap(view: NightView, targets: Sequence[str], notes: NightNotes, say: Translator) -> Element:
    def player(seat: int) -> Node:
        return [
            pawn(seat),
            hidden(player_names(notes.names, say)[seat]),
            unusual_eyes(notes.eyes_at(seat), say),
        ]

    def hidden(text: str) -> Element:
        return span(".unseen")[text]

    cards = (
        th(scope="col")[portrait(target), hidden(target_name(target, say)), b[solved.solution]]
        for target, solved in zip(targets, view.solved, strict=False)
    )
    rows = (
        tr[
            th(scope="row")[player(seat)],
            (
                td[
                    div(aria_hidden="true")[
                        b[solved.dials[seat]], result_badge(solved.dials[seat], solved.solution)
                    ],
                    hidden(verdict(solved.dials[seat], solved.solution, say)),
                ]
                for solved in view.solved
            ),
            td[b(".reached")[view.pawns[seat]]],
        ]
        for seat in range(view.setup.players)
    )
    head = tr[th(scope="col")[hidden(say("player"))], cards, th(scope="col")[say("space")]]
    return table(".recap", aria_label=say("recap"))[thead[head], tbody[rows]]
