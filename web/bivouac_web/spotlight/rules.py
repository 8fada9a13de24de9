"""The illustrated rules, and our rulings."""

from collections.abc import Iterable

from bivouac_engine.spotlight.pieces import Face, Level

from ..kit.parts import sprite
from ..kit.tags import Node, b, div, li, p, span, ul
from ..screens.rules import RulesScreen, chapter
from .dial import dial_face, star_row
from .difficulty import eyes_key
from .ending import BANDS, rating_title
from .parts import die, lamp, level_effect, pawn, portrait, quadrant_key, search_card, token_row
from .solution import result_badge, verdict

_EXAMPLE, _GUESSES = 5, (4, 5, 6)
_BAND_SCORES = ("0–2", "3–5", "6–8", "9+")


def _figure(*pieces: Node) -> Node:
    return div(".figure", aria_hidden="true")[pieces]


def _path(*spaces: Node) -> Node:
    return span(".path")[(span[standing] for standing in spaces)]


class Rules(RulesScreen):
    def chapters(self) -> Node:
        say = self.say
        guesses = [
            span(".guess")[pawn(seat), dial_face(seat, number), result_badge(number, _EXAMPLE)]
            for seat, number in enumerate(_GUESSES)
        ]
        return [
            chapter(
                say("rule-aim"),
                _figure(_path(sprite("moon"), None, None, pawn(0), pawn(1))),
                p[say("rule-aim-text")],
            ),
            chapter(
                say("rule-search"),
                _figure(search_card("owl", say), lamp(False), sprite("hourglass")),
                p[say("rule-search-text")],
                p[say("rule-search-lamp")],
            ),
            chapter(
                say("rule-dial"),
                _figure(span(".guess")[dial_face(1, _EXAMPLE), star_row(_EXAMPLE, say)]),
                p[say("rule-dial-text")],
            ),
            chapter(
                say("rule-pawns"),
                _figure(span(".herd")[portrait("owl") * _EXAMPLE], guesses),
                p[say("rule-pawns-text")],
                p[say("rule-example", count=_EXAMPLE)],
                ul[(li[verdict(number, _EXAMPLE, say)] for number in _GUESSES)],
            ),
            chapter(
                say("stay-together"),
                _figure(_path(pawn(1), b["+1"], None, b["−1"], pawn(0))),
                p[say("rule-help-text")],
            ),
            chapter(
                say("rule-moon"),
                _figure(sprite("moon"), [die(face) for face in Face]),
                p[say("rule-moon-text")],
            ),
            chapter(
                say("rule-rush"),
                _figure(_path(sprite("moon"), pawn(2)), token_row(3, 4, say)),
                p[say("rule-rush-text")],
            ),
            chapter(
                say("rule-score"),
                _figure(sprite("star") * BANDS),
                p[say("rule-score-text")],
                ul[
                    (
                        li[say("said", name=scores, text=rating_title(band, say))]
                        for band, scores in enumerate(_BAND_SCORES)
                    )
                ],
            ),
            chapter(
                say("rule-levels"),
                None,
                ul[
                    (
                        li[say("said", name=say(f"level-{level}"), text=level_effect(level, say))]
                        for level in Level
                    )
                ],
                p[say("rule-young-text")],
            ),
            chapter(
                say("mode-versus"),
                _figure(span(".guess")[pawn(3), lamp(False)], span(".guess")[pawn(4), lamp(True)]),
                p[say("rule-versus-text")],
            ),
            chapter(
                say("setup-covered"),
                _figure(quadrant_key("circle")),
                p[say("rule-covered-text")],
            ),
            chapter(say("rule-eyes"), None, p[say("rule-eyes-text")], eyes_key(say)),
            chapter(say("setup-phones"), _figure(sprite("phones")), p[say("rule-phones-text")]),
            chapter(say("watch"), _figure(sprite("hourglass"), lamp(True)), p[say("rule-watch-text")]),
            chapter(
                say("hunt"),
                _figure(sprite("firefly"), sprite("album"), sprite("sun")),
                p[say("rule-hunt-text")],
                p[say("rule-stories-text")],
            ),
        ]

    def rulings(self) -> Iterable[str]:
        say = self.say
        return (
            say("ruling-reported"),
            say("ruling-copies"),
            say("ruling-young"),
            say("ruling-dial"),
            say("ruling-moons"),
            say("ruling-die"),
            say("ruling-lamp"),
            say("ruling-sand"),
            say("ruling-help"),
            say("ruling-level"),
            say("ruling-bands"),
            say("ruling-tie"),
        )
