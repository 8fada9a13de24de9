from dataclasses import dataclass
from typing import Annotated

from bivouac_engine.nim.game import SEATS

from bivouac_engine import Record

from ..kit.actions import do
from ..kit.parts import options
from ..kit.tags import button, div, p
from ..kit.typed import typed
from ..saves.lines import Result
from ..screens.playback import Beat
from ..screens.review import Review
from ..screens.rules import RulesScreen, chapter
from ..screens.setup import Choices, SetupScreen
from ..screens.table_screen import TableScreen
from ..screens.title import Title
from . import BOX

PILES = ("small", "large")


def pile(view, say):
    return div(".page.centred")[p(aria_hidden="true")["|" * view.matches], p[say("left", count=view.matches)]]


@dataclass(frozen=True)
class NimChoices(Choices):
    pile: Annotated[str, PILES] = "small"


class Setup(SetupScreen):
    kind = NimChoices

    def choices(self):
        say = self.say
        return [
            options(say("pile"), "pile", [(size, say(f"level-{size}")) for size in PILES], self.chosen.pile),
            [self.name_field(say("player-number", number=place + 1), place) for place in range(2)],
            self.computer_switch(say("against-computer"), SEATS[1]),
        ]

    async def on_start(self, tap):
        chosen = self.chosen
        await self.dealer.new({"pile": chosen.pile}, names=self.tidy_names(2), computer=chosen.computer)


class Play(TableScreen):
    def table(self):
        view = self.sitting.view
        takes = [button(".btn.primary", do("move", move))[move[-1]] for move in view.moves]
        return [pile(view, self.say), div(".dock")[self.end_actions() if self.at_ending else takes]]

    def beats(self, turn):
        yield Beat(turn.after, 0.5, "step", self.say("left", count=turn.after.matches))

    async def on_move(self, tap):
        await self.sitting.play(tap.arg)


class LookBack(Review):
    def picture(self, shown):
        return pile(shown.view(SEATS[0]), self.say)


class Rules(RulesScreen):
    def chapters(self):
        return chapter(self.say("box-name"), None, p[self.say("box-pitch")])


async def perfect_player(view, notes):
    return f"take {view.matches % 4 or 1}", {}


class Nim(Title):
    box, setup, play, review, rules = BOX, Setup, Play, LookBack, Rules

    def computer(self, device, setup):
        return perfect_player

    def guide(self, language):
        return Record("nim", {}, {"matches": 5})

    def result(self, match):
        computer = typed(self.notes, match.record.notes).computer
        won = match.summary["outcome"] not in computer if computer else None
        return Result(match.record.setup.get("pile", "small"), won)


TITLE = Nim()
