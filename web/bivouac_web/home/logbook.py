"""Past games: how the players stand, and each game to review, replay or delete."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from bivouac_engine import BadRecord, Match, NewerRecord, Record

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import sprite, top_bar
from ..kit.tags import Element, Node, a, button, div, h2, h3, li, p, section, small, span, strong, ul
from ..kit.text import isolated
from ..saves.keepsakes import Keepsakes, read_keepsakes
from ..saves.lines import Line, Result
from ..saves.logbook import Logbook
from ..saves.players import Players
from ..saves.roster import Roster, read_players
from ..saves.shelf import Shelf
from ..saves.tally import PAGE, Figures, Overview
from ..saves.upgrades import with_earlier_stickers
from ..screens.postcards import Postcards, thumbnail
from ..screens.results import lead_text, marks_text, score_text, victory_text
from ..screens.screen import Screen
from ..screens.window import Window
from .figures import game_card, named, player_badge

if TYPE_CHECKING:
    # They would bring the whole table with them, before the page is drawn.
    from ..screens.dealer import Dealer
    from ..screens.mode import Mode


class Shelves(NamedTuple):
    """All that the logbook's pages are made with."""

    boxes: Mapping[str, Box]
    shelf: Shelf
    logbook: Logbook
    dealer: "Callable[[str], Dealer]"
    mode_of: "Callable[[Record], Mode]"


class LogbookScreen(Screen):
    def __init__(self, window: Window, shelves: Shelves) -> None:
        super().__init__(window)
        self.shelves, self.roster = shelves, Roster(shelves.shelf, window.device)
        self._boxes, self._logbook, self._dealer = shelves.boxes, shelves.logbook, shelves.dealer
        self.tally, self.players = Overview(), Players()
        self.lines: list[Line] = []
        self.more = False
        self._postcards = Postcards(self, shelves.logbook)
        self.parts.append(self._postcards)
        self._keepsakes: dict[str, Keepsakes] = {}

    async def open(self) -> None:
        count = max(len(self.lines), PAGE)
        self.tally = await (self._logbook.tally() if count > PAGE else self._logbook.overview())
        self.players = await read_players(self.shelves.shelf)
        kept = await read_keepsakes(self.shelves.shelf, self._boxes)
        self._keepsakes = await with_earlier_stickers(kept, self.shelves.shelf, self.tally.unfinished)
        found = await self._page(count + 1, None)
        self.lines, self.more = found[:count], len(found) > count

    async def _page(self, count: int, before: str | None) -> list[Line]:
        return await self._logbook.page(count, before)

    def shown(self) -> None:
        if not self.window.sheet:
            self.spawn(self.open())

    def draw(self) -> Node:
        say, tally = self.say, self.tally
        family = [player for player in self.players.regulars if tally.of(player.name).finished]
        family.sort(key=lambda player: (-tally.of(player.name).finished, player.name))
        players = {player.name: tally.of(player.name) for player in family}
        badges = (player_badge(player, players[player.name], say) for player in family)
        kept = {
            game: dict.fromkeys(names, 1) | tally.feats.get(game, {})
            for game, names in self._keepsakes.items()
        }
        everyone = Figures(feats=tally.feats | kept)
        everyone.games = tally.games
        return [
            top_bar(say("logbook"), say),
            div(".page.logbook")[
                bool(players) and ul(".family", aria_label=say("regulars"))[badges],
                (
                    game_card(game, everyone, players, box.translator(say.language))
                    for game, box in self._boxes.items()
                ),
                self._past()
                if self.lines
                else div(".centred.trouble")[sprite("open-book", "huge"), p[say("logbook-empty")]],
            ],
        ]

    def _past(self) -> Element:
        say, device = self.say, self.window.device
        days = groupby(
            self.lines, lambda line: line.started > 0 and device.date_text(line.started, say.language)
        )
        return section[
            h2[say("logbook-past")],
            ([day and h3(".day")[day], ul(".lines")[map(self._line, lines)]] for day, lines in days),
            self.more and button("#more.btn.wide", do("more"))[say("logbook-more")],
        ]

    def _result_of(self, line: Line) -> Result | None:
        return line.result

    def _line(self, line: Line) -> Element:
        line = line.among(self.players)
        say, result = self._boxes[line.game].translator(self.window.language), self._result_of(line)
        outcome = "unfinished" if result is None else {True: "won", False: "lost", None: "played"}[result.won]
        facts = [
            say("daily") if line.daily else line.mode and named(f"mode-name-{line.mode}", say),
            not line.daily and named(line.about, say),
            line.by_message and say("message-game"),
            result and result.role and say(result.role),
            line.hinted and say("logbook-hinted"),
        ]
        marks = marks_text(self.tally.marks_of(line), say) if result and not line.mode else ""
        detail = (
            lead_text(line.result, say) or score_text(line.result, say)
            if line.result
            else " · ".join(filter(None, [say("logbook-moves", count=line.moves), line.code[:9]]))
        )
        victory = line.result and outcome != "won" and victory_text(line.result, say)
        return li(id=f"line-{line.key}")[
            button(".line", do("choose", line.key))[
                thumbnail(line, self._boxes[line.game], say),
                span(".about")[
                    strong[say("box-name")],
                    small[" · ".join(fact for fact in facts if fact)],
                    bool(line.players)
                    and small(".by", translate="no")[", ".join(map(isolated, line.players))],
                    marks and small(".marks")[marks],
                ],
                span(".outcome")[
                    small(".victory")[icon("cup"), victory]
                    if victory
                    else span(class_=["chip", {"good": outcome == "won"}])[say(f"outcome-{outcome}")],
                    detail and small[detail],
                ],
            ]
        ]

    async def on_more(self, tap: Tap) -> None:
        self.tally = await self._logbook.tally()
        found = await self._page(PAGE + 1, self.lines[-1].key if self.lines else None)
        self.lines += found[:PAGE]
        self.more = len(found) > PAGE

    def on_choose(self, tap: Tap) -> None:
        line = self._find(tap.arg)
        box = self._boxes[line.game]
        self._postcards.open(line.among(self.players), box)
        self.window.show_sheet(box.name(self.window.language), lambda: self._menu(line))

    def _menu(self, line: Line) -> Node:
        say = self.say
        first = (
            a(".btn.primary", href=f"#/{line.game}/review/{line.key}")[icon("review"), say("review")]
            if line.result
            else button(".btn.primary", do("resume", line.key))[icon("play"), say("continue")]
        )
        return div(".menu.line-menu")[
            self._postcards.shown,
            first,
            button(".btn", do("replay", line.key))[icon("again"), say("same-deal")],
            line.can_be_signed and button(".btn", do("who", line.key))[icon("players"), say("who-played")],
            bool(line.by_message and line.result and line.code)
            and button(".btn", do("send-ending", line.key))[icon("letter"), say("message-send-ending")],
            button(".btn.danger", do("delete", line.key))[icon("trash"), say("delete")],
        ]

    def _find(self, key: str) -> Line:
        return next(line for line in self.lines if line.key == key)

    async def _match(self, key: str) -> Match[Any, Any] | None:
        """A line's game. If it is no longer there, the player is told, and the page is read again."""
        self.window.close_sheet()
        try:
            if match := await self._logbook.match(key):
                return match
            self.window.notify(self.say("other-tab"))
        except NewerRecord:
            raise
        except BadRecord:
            self.window.notify(self.say("damaged-kept"))
        await self.open()
        return None

    async def on_resume(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self._dealer(match.record.game).start(match.record)

    async def on_replay(self, tap: Tap) -> None:
        if match := await self._match(tap.arg):
            await self.shelves.mode_of(match.record).play_again(self._dealer(match.record.game), match)

    async def on_send_ending(self, tap: Tap) -> None:
        from ..screens.sharing import Boast, share
        from ..table.game_links import turn_link

        if match := await self._match(tap.arg):
            adapter = self._dealer(match.record.game).adapter
            say, route = (
                adapter.box.translator(self.window.language),
                f"/game/{turn_link(match, adapter.notes)}",
            )
            boast = Boast(f"Bivouac · {say('box-name')}", [say("message-ending")], route)
            share(self.window, self.roster, say, boast, say("message-send-ending"))

    async def on_who(self, tap: Tap) -> None:
        from ..screens.who import ask_who

        async def sign(names: list[str]) -> None:
            if match := await self._match(tap.arg):
                await self._logbook.sign(match.record, names, self.window.device.now())
                await self.open()

        line = self._find(tap.arg)
        say = self._boxes[line.game].translator(self.window.language)
        await ask_who(self.window, self.roster, say, line.by, sign, title=say("who-played"))

    def on_delete(self, tap: Tap) -> None:
        async def delete() -> None:
            with suppress(BadRecord):
                match = await self._logbook.match(tap.arg)
                kept.update(self.shelves.mode_of(match.record).keepsakes(match) if match else {})
            await self._logbook.delete(tap.arg, kept)
            await self.open()

        say, line = self.say, self._find(tap.arg)
        kept: Keepsakes = {}
        stars = line.result and any(name.startswith("stars/") for name in line.result.feats)
        losses = [
            say("delete-text"),
            bool(line.daily and not self.tally.marks_of(line)) and say("delete-daily"),
            stars and say("delete-stars"),
        ]
        text = " ".join(loss for loss in losses if loss)
        self.window.ask(say("delete-title"), text, yes=say("delete"), no=say("keep"), then=delete)
