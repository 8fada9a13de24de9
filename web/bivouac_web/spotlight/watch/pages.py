"""Before and after a night watch: how it goes, the player's best, and the score."""

from bivouac_engine import DealCode
from bivouac_engine.spotlight.watch.rules import FIND_GAIN, MISS_COST, Tally, WatchView

from ...kit.actions import Tap
from ...kit.icons import icon
from ...kit.parts import sprite, top_bar
from ...kit.tags import Node, b, div, h2, li, p, span, ul
from ...kit.translator import Translator
from ...saves.notes import ModeNotes
from ...saves.stored_notes import notes_of
from ...screens.dealer import Dealer
from ...screens.window import Window
from ..parts import Dark, aside, caption, lamp, onward, pawn, portrait, spread, target_name

_SLOT = "watch"


async def best_so_far(dealer: Dealer) -> int | None:
    """That of whoever is playing alone, or else this phone's. Only a first try at a deal counts."""
    overview, playing = await dealer.history.overview(), dealer.roster.playing(await dealer.roster.read())
    figures = overview.of(playing[0]) if len(playing) == 1 else overview
    standing = figures.standings(dealer.game, _SLOT).get(_SLOT)
    return standing.best if standing else None


async def start_watch(dealer: Dealer) -> None:
    await dealer.new({"watch": True}, mode=ModeNotes(slot=_SLOT))


class WatchPage(Dark):
    """With a `code`, it is a friend's watch that is on offer."""

    def __init__(self, window: Window, dealer: Dealer, code: DealCode | None = None) -> None:
        super().__init__(window, dealer.box)
        self._dealer, self._code = dealer, code
        self._best: int | None = None
        self._under_way = False

    async def open(self) -> None:
        self._best, record = await best_so_far(self._dealer), await self._dealer.history.saved(_SLOT)
        if record and (not self._code or record.code == str(self._code)):
            self._under_way = notes_of(record).finished is None

    def draw(self) -> Node:
        say = self.say
        how = ul(".watch-how")[
            li[span[sprite("hourglass"), b[f"+{FIND_GAIN}"]], say("watch-gain", count=FIND_GAIN)],
            li[span[sprite("hourglass"), b(".lost")[f"−{MISS_COST}"]], say("watch-loss", count=MISS_COST)],
            li[span[lamp(True)], say("watch-harder")],
            self._best is not None and li("#best")[sprite("star"), say("watch-best", count=self._best)],
        ]
        text, action = (say("watch-resume"), "resume") if self._under_way else (say("watch-start"), "start")
        return [
            top_bar(say("watch"), say),
            spread(
                "watch-page",
                how,
                caption(None, say("watch-pitch"), str(self._code or say("watch-ours"))),
                self._under_way and not self._code and aside(say("watch-anew"), "start", icon("plus")),
                onward(text, action, sprite("torch")),
            ),
        ]

    async def on_resume(self, tap: Tap) -> None:
        await self.window.go(f"/spotlight/play/{_SLOT}", replace=True)

    async def on_start(self, tap: Tap) -> None:
        if self._code:
            await self._dealer.from_code(self._code, mode=ModeNotes(slot=_SLOT))
        else:
            await start_watch(self._dealer)


def watch_ending(view: WatchView, best: int | None, beaten: bool, actions: Node, say: Translator) -> Node:
    sky = "dawn" if view.outcome == "dawn" or beaten else "midnight"
    return [
        div(".page.ending", data_at="watch-ending")[
            div(class_=["finale", sky])[sprite(sky, "sky"), div[pawn(0)]],
            div(".last-words", role="status")[
                h2[say("mode-name-watch-score", count=view.score)],
                beaten and p(".new-best")[say("watch-new-best")],
                p[say("watch-dawn") if view.outcome == "dawn" else say("watch-dark", count=view.card + 1)],
                _figures(view, say),
                not beaten and best is not None and p("#best")[say("watch-best", count=best)],
            ],
            ul(".watched", aria_label=say("recap"))[(_tally(each, say) for each in view.tallies)],
        ],
        div(".dock")[actions],
    ]


def _tally(tally: Tally, say: Translator) -> Node:
    return li(class_={"cleared": tally.found == tally.copies})[
        portrait(tally.target),
        span(".unseen")[target_name(tally.target, say)],
        f"{tally.found}/{tally.copies}",
    ]


def _figures(view: WatchView, say: Translator) -> Node:
    return ul(".sum")[
        li[sprite("card"), b[view.card + 1], span[say("watch-cards", count=view.card + 1)]],
        li[icon("close"), b[view.misses], span[say("watch-misses", count=view.misses)]],
        li("#score")[sprite("star"), b[view.score], span[say("score-points", count=view.score)]],
    ]
