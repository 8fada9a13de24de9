"""The rules, with pictures made of the game's own pieces."""

from bivouac_engine.landmarks.boards import Party
from bivouac_engine.landmarks.finds import CONTENTS, Find, Mode

from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, br, div, li, p, span, table, tbody, td, th, thead, tr, ul
from ..screens.rules import RulesScreen, chapter
from .island import FLAT, written
from .tracking import pack
from .wording import picture


def _hex(x: int, y: int, looks: str, *content: Node) -> Element:
    return span(class_=["lm-hex", looks], style=f"--x:{x};--y:{y}")[FLAT, content]


class Rules(RulesScreen):
    def chapters(self) -> Node:
        say = self.say
        goal = [sprite("world-map"), picture(Find.TREASURE), picture(Find.EXIT)]
        return [
            chapter(say("rules-goal"), goal, p[say("rules-goal-text")], p[say("rules-roles")]),
            chapter(
                say("rules-turn"),
                [self._example("word-crown", both=False), self._example("word-sleigh", both=True)],
                p[say("rules-turn-clue")],
                p[say("rules-turn-place")],
                p[say("rules-turn-explore")],
            ),
            chapter(say("tiles"), pack(Party(tiles=4, capacity=6), say), p[say("rules-tiles")]),
            chapter(say("rules-finds"), None, self._finds(Mode.NORMAL)),
            chapter(say("rules-end"), None, p[say("rules-win")], p[say("rules-lose")], self._ratings()),
            chapter(
                say("rules-clues"),
                None,
                ul(".rulings")[
                    li[say("rules-clue-word")], li[say("rules-clue-root")], li[say("rules-clue-meaning")]
                ],
            ),
            chapter(
                say("level-versus"),
                [picture(find) for find in (Find.GREEN, Find.GOLD, Find.BLUE)],
                p[say("rules-teams")],
                p[say("rules-teams-treasure")],
                p[say("rules-teams-curse")],
            ),
            chapter(say("rules-maps"), None, self._contents()),
            chapter(say("rules-phones"), None, p[say("rules-phones-text")], p[say("rules-computer")]),
            chapter(
                say("aids"),
                None,
                p[say("aids-ours")],
                [
                    p[b[say(f"aid-{aid}")], br, say(f"rules-{aid}")]
                    for aid in ("sure-footing", "say-how-many")
                ],
                [p[b[say(f"scout-{kind}")], br, say(f"rules-{kind}")] for kind in ("gentle", "bold")],
            ),
        ]

    def _example(self, clue: str, *, both: bool) -> Element:
        """A clue beside the king alone, or between the snow and the horse."""
        say = self.say

        def tile(x: int, y: int, word: str, lit: bool) -> Element:
            return _hex(x, y, "tile start lit" if lit else "tile start", written(say(word), say.language))

        word = written(say(clue), say.language)
        return div(".lm-example", aria_hidden="true")[
            tile(0, 1, "word-snow", both),
            tile(1, 2, "word-horse", both),
            tile(2, 3, "word-king", not both),
            _hex(1, 0, "free chosen ghost" if both else "free", both and word),
            _hex(3, 2, "free" if both else "free chosen ghost", not both and word),
        ]

    def _finds(self, mode: Mode) -> Element:
        say = self.say
        return ul(".lm-journal")[
            [li[picture(find), p[b[say(f"find-{find}")], br, say(f"rule-{find}")]] for find in CONTENTS[mode]]
        ]

    def _ratings(self) -> Element:
        return ul(".lm-ratings")[
            [
                li[
                    span(role="img", aria_label=self.say("logbook-score", count=stars))[
                        [sprite("star")] * stars
                    ],
                    self.say(f"rating-{stars}"),
                ]
                for stars in range(1, CONTENTS[Mode.HARD][Find.TREASURE] + 1)
            ]
        ]

    def _contents(self) -> Element:
        say = self.say
        rows = (
            tr[
                th(scope="row")[picture(find), " ", say(f"find-{find}")],
                [td[str(CONTENTS[mode].get(find, "–"))] for mode in Mode],
            ]
            for find in Find
            if find is not Find.EMPTY
        )
        heads = tr[td, [th(scope="col")[say(f"level-{mode}")] for mode in Mode]]
        return div(".lm-contents", tabindex=0, role="group", aria_label=say("rules-maps"))[
            table[thead[heads], tbody[rows]]
        ]

    def rulings(self) -> list[str]:
        say = self.say
        return [
            say("ruling-shape"),
            say("ruling-judge"),
            say("ruling-counts"),
            say("ruling-team-map"),
            say("ruling-green"),
            say("ruling-cursed"),
            say("ruling-lasting-curse"),
        ]
