"""What the rules pages of all games share."""

from collections.abc import Iterable

from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, top_bar
from ..kit.tags import Element, Node, a, div, h2, li, p, section, ul
from .screen import Screen


def chapter(title: str, picture: Node, *content: Node) -> Element:
    """One idea of the rules, beside its picture."""
    return section(".card.chapter")[h2[title], picture and div(".chapter-picture")[picture], content]


class RulesScreen(Screen):
    """A game provides `chapters`, `rulings`, and the string `box-authors`."""

    box: Box

    def chapters(self) -> Node:
        raise NotImplementedError

    def rulings(self) -> Iterable[str]:
        return ()

    def draw(self) -> Node:
        say, game, rulings = self.say, self.box.game, list(self.rulings())
        return [
            top_bar(say("rules"), say, parent=f"/{game}"),
            div(".page.rules")[
                div(".setup-cover")[cover(game), p[say("box-name")]],
                a(".btn.wide", href=f"#/{game}/guide")[icon("guide"), say("guide")],
                self.chapters(),
                rulings
                and section(".card.chapter")[
                    h2[say("rulings")],
                    p(".soft")[say("rulings-why")],
                    ul(".rulings")[(li[ruling] for ruling in rulings)],
                ],
                p(".soft.small-print")[say("box-authors"), " ", say("unofficial")],
            ],
        ]
