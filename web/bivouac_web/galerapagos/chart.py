"""Water, food and raft at the end of each round: a table that is drawn as bars."""

from bivouac_engine.galerapagos.camp import Need
from bivouac_engine.galerapagos.events import Event
from bivouac_engine.galerapagos.pieces import CASTAWAYS, ROUNDS

from ..kit.parts import sprite
from ..kit.tags import Node, caption, span, table, tbody, td, th, thead, tr
from ..kit.translator import Translator
from .tokens import GOODS


def chart(story: tuple[Event, ...], shown: int, say: Translator) -> Node:
    camps = {0: story[0].before} | {event.round: event.after for event in story}

    def marks(number: int) -> dict[str, bool]:
        return {"shown": number == shown}

    def row(need: Need) -> Node:
        amounts = {number: camp.amount(need) for number, camp in camps.items()}
        top = max(*amounts.values(), CASTAWAYS)
        return tr(class_=f"of-{need}", style=f"--goal:{CASTAWAYS / top:.2f}")[
            th(scope="row")[sprite(GOODS[need]), span(".unseen")[say(f"good-{need}")]],
            (
                td(class_=marks(n))[
                    n in amounts and span(style=f"--share:{amounts[n] / top:.2f}")[amounts[n]]
                ]
                for n in range(ROUNDS + 1)
            ),
        ]

    numbers = (th(scope="col", class_=marks(number))[number] for number in range(ROUNDS + 1))
    return table("#chart.by-round")[
        caption[say("chart-caption")],
        thead[tr[th(scope="col")[span(".unseen")[say("chart-round")]], numbers]],
        tbody[map(row, Need)],
    ]
