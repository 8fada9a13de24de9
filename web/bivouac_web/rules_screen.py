"""What the rules pages of all games share."""

from __future__ import annotations

from collections.abc import Iterable

from .box import box_of
from .icons import icon
from .parts import cover, top_bar
from .screen import Screen
from .tags import Element, Node, a, div, h2, li, p, section, ul


def chapter(title: str, picture: Node, *content: Node) -> Element:
    """One idea of the rules, beside its picture."""
    return section(".card.chapter")[h2[title], picture and div(".chapter-picture")[picture], content]


class RulesScreen(Screen):
    """A game provides `chapters`, `rulings`, and the string `box-authors`."""

    game: str

    def chapters(self) -> Node:
        raise NotImplementedError

    def rulings(self) -> Iterable[str]:
        raise NotImplementedError

    def draw(self) -> Node:
        say, game = self.say, self.game
        return [
            top_bar(say("rules"), say, parent=f"/{game}"),
            div(".page.rules")[
                div(".setup-cover")[cover(game), p[box_of(game).name(say.language)]],
                a(".btn.wide", href=f"#/{game}/guide")[icon("guide"), say("guide")],
                self.chapters(),
                section(".card.chapter")[
                    h2[say("rulings")],
                    p(".soft")[say("rulings-why")],
                    ul(".rulings")[(li[ruling] for ruling in self.rulings())],
                ],
                p(".soft.small-print")[say("box-authors"), " ", say("unofficial")],
            ],
        ]
