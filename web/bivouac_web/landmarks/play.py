"""The table: which phase a turn is at, how a move is shown, and the taps on the island."""

from collections.abc import Iterator

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, Explored, View

from ..device import Cue, Shared
from ..kit.actions import Tap
from ..kit.parts import icon_button
from ..kit.tags import Node
from ..screens.mode import TableContext
from ..screens.playback import Beat
from ..screens.table_screen import TableScreen
from ..table.sitting import Turn
from .aids import placing_move, told
from .computer import Computer
from .crews import by_message_notes, crew_notes, crews_of, people_as
from .desk import Desk
from .journal import journal
from .notes import IslandNotes
from .own_words import under
from .pairing import Pairing
from .phases import Finding, Musing, Phase, Scene, table_at
from .pico import Commentary, spoken
from .readings import footing
from .retelling import Retelling
from .scout_choice import ScoutChoice
from .wording import exploration, few_tiles, sentences

_EMPTY_SECONDS, _LANDING_SECONDS, _FIND_SECONDS, _LAST_SECONDS = 0.6, 0.25, 1.8, 2.6
_WAVERING_SECONDS, _REASON_SECONDS = 1.7, 1.6
_CUES: dict[Find | None, Cue] = {
    Find.EMPTY: "step",
    Find.WATER: "good",
    Find.AMULET: "good",
    Find.TRAP: "bad",
    Find.CURSE: "alarm",
}


class Play(TableScreen[View, IslandNotes, Musing | Finding]):
    partner, desk_kind = Computer, Desk

    def __init__(self, context: TableContext[View, IslandNotes]) -> None:
        super().__init__(context)
        self.chosen: Hex | None = None
        computer = self.partner(self.window.device, self.sitting.setup["language"])
        self.desk = self.desk_kind(self, self.sitting, computer, lambda: self.chosen, guided=self.mode.guided)
        self._scout = ScoutChoice(self.dealer, self.window.device)
        self.pairing = Pairing(self, self.sitting, self.seats, computer, self._scout)
        self.retelling = Retelling(self)
        self.parts += [self.desk, self.pairing, self.retelling]
        self._commentary: tuple[object, Commentary] | None = None

    @property
    def commentary(self) -> Commentary:
        """Kept, as it goes through the whole game and changes only with a move."""
        sitting = self.sitting
        key = (sitting.moves, sitting.view.clue, sitting.notes.thoughts, sitting.seating, self.say)
        if not self._commentary or self._commentary[0] != key:
            no_party = not people_as(PARTY, sitting.seating)
            self._commentary = key, Commentary(sitting.view, sitting.notes, self.say, marks_are_open=no_party)
        return self._commentary[1]

    @property
    def phase(self) -> Phase:
        sitting, seat = self.sitting, self.sitting.view.to_play
        if isinstance(self.playback.now, Musing):
            return Phase.COMPUTER
        if seat is None:
            return Phase.LAST_TILE if self.playback.now else Phase.OVER
        if self.seats.inviting:
            return Phase.PAIRING
        if seat in sitting.seating.computer or self.desk.trouble:
            return Phase.COMPUTER
        if sitting.phones.pending is not None or seat not in (*sitting.seating.here, *sitting.phones.by_code):
            return Phase.WAITING
        if not seat.endswith(SCOUT):
            return Phase.TO_PARTY if sitting.awaited else Phase.PLACING
        if seat in sitting.seating.away:
            return Phase.DICTATING
        return Phase.TO_SCOUT if sitting.awaited else Phase.SCOUTING

    def scenery(self) -> Scene:
        return Scene(
            self.phase,
            self.sitting,
            self.mode,
            self.playback.now,
            self.chosen,
            self.desk,
            self.say,
            self.commentary,
            self.retelling.turn,
        )

    def draw(self) -> Node:
        scene, say = self.scenery(), self.say
        if scene.phase is Phase.PAIRING:
            return [self.bar(), self.pairing.page()]
        fixed = scene.phase is Phase.OVER or self.mode.fixed_seats
        tools = [
            not fixed
            and icon_button(
                "players", say("seats"), "guest-menu" if self.sitting.phones.private else "seats"
            ),
            icon_button("list", say("journal"), "journal"),
        ]
        return table_at(scene, self.bar(not self.mode.guided and tools), self.end_actions)

    def changed(self, turn: Turn[View] | None) -> None:
        self.chosen = None
        self.desk.clear()
        super().changed(turn)

    def beats(self, turn: Turn[View]) -> Iterator[Beat[Musing | Finding]]:
        say, notes, after, [event] = self.say, self.sitting.notes, turn.after, turn.events
        low = after.last_tiles
        warning = "" if low is None else sentences(few_tiles(low, say), say("last-tiles-advice"))
        if not isinstance(event, Explored):
            count = told(after, notes)
            heard = say("clue-given", word=after.clue), say("plays-on", count=count) if count else ""
            hand = self.commentary.hands.get(len(after.landmarks) - STARTING_WORDS)
            yield Beat(None, 0, "flip", sentences(*heard, spoken(hand, say), warning))
            return
        said, number = self.commentary, len(turn.before.landmarks) - STARTING_WORDS
        calm = self.window.device.page.reduced_motion
        if thought := notes.thought_at(turn.number - 1):
            if thought.rivals:
                yield Beat(Musing(turn.before, thought, torn=True), _WAVERING_SECONDS)
            yield Beat(
                Musing(turn.before, thought), _REASON_SECONDS, None, spoken(said.reasons.get(number), say)
            )
        find, reaction = event.landmark.find, spoken(said.reactions.get(number), say)
        text = sentences(footing(after, notes, say), exploration(event, turn.before, say), reaction, warning)
        if after.outcome and calm:
            yield Beat(None, 0, None, text)
            return
        acted = find is not Find.EMPTY or after.outcome
        seconds = _LANDING_SECONDS if acted else _EMPTY_SECONDS
        yield Beat(Finding(event.landmark), seconds, _CUES.get(find, "great"), text, unmissable=True)
        if acted:
            yield Beat(
                Finding(event.landmark, landed=True), _LAST_SECONDS if after.outcome else _FIND_SECONDS
            )

    def hurry(self) -> bool:
        return super().hurry() or self.retelling.stop()

    def drawn(self) -> None:
        if (
            self.phase is Phase.OVER
            and self.sitting.notes.unseen
            and not self.window.device.page.reduced_motion
        ):
            self.retelling.start(self.sitting.view)
        super().drawn()

    async def on_take(self, tap: Tap) -> None:
        await super().on_take(tap)
        self.chosen = None
        self.window.cue("flip")

    def on_put_down(self, tap: Tap) -> None:
        super().on_put_down(tap)
        self.chosen = None

    def on_hex(self, tap: Tap) -> None:
        if not isinstance(self.playback.now, Musing):
            hex = HEX_NAMED[tap.arg]
            self.chosen = None if hex == self.chosen and self.phase is not Phase.PLACING else hex
            self.desk.reminder = None
            if self.phase is Phase.OVER:
                self.retelling.show_tile(self.sitting.view, hex)
                self.chosen = self.chosen if self.retelling.turn is None else None
            self.window.cue("tap")

    def on_offer(self, tap: Tap) -> None:
        if thought := self.desk.take(tap.arg):
            self.chosen = thought.at

    async def on_place(self, tap: Tap) -> None:
        if self.chosen:
            move, notes = placing_move(self.sitting.view, self.sitting.notes, self.chosen)
            await self.sitting.play(move, **notes)

    def on_journal(self, tap: Tap) -> None:
        self.window.show_sheet(
            self.say("journal"), lambda: journal(self.sitting.view, self.sitting.notes, self.say)
        )

    async def on_rematch(self, tap: Tap) -> None:
        """A new map, with the next player as scout. The players' own words stay."""
        view, setup = self.sitting.view, self.sitting.setup
        crews = {team: crew.rotated() for team, crew in crews_of(self.sitting.notes, view.mode).items()}
        words = (
            [landmark.word for landmark in view.landmarks[:STARTING_WORDS]] if setup["own_words"] else None
        )
        seating = self.sitting.seating
        if self.sitting.phones.post:
            notes = by_message_notes(crews[None], own_role=seating.away[0])
        else:
            await self._scout.read()
            scouts = any(SCOUT in crew.computer for crew in crews.values())
            aids = self._scout.aids(self.sitting.notes.aids, scouts=scouts)
            notes = crew_notes(crews, second_phone=bool(seating.away)) | aids._asdict()
        await self.dealer.rematch(self.sitting.notes, setup, under(words, view.mode), **notes)

    async def on_suggest(self, tap: Tap) -> None:
        await self.give_hint(self.desk.suggest)

    def on_send_turn(self, tap: Tap) -> None:
        say, device, moves = self.say, self.window.device, self.sitting.moves
        link = device.history.link(f"/game/{self.sitting.phones.turn_link()}")
        text = (
            say("message-link-ending")
            if self.sitting.finished
            else say("message-link-turn")
            if moves
            else say("message-link-first")
        )

        async def shared(how: Shared) -> None:
            if how in ("shared", "copied"):
                await self.sitting.phones.sent()
            if how == "copied":
                self.window.notify(say("message-link-copied"))
            elif how == "failed":
                await self.on_show_turn(tap)

        self.window.share(f"{text}\n{link}", shared)

    async def on_show_turn(self, tap: Tap) -> None:
        """The friend will look at this screen: the move then stands, and the map is put away."""
        await self.sitting.phones.sent()
        self.on_put_down(tap)
        self.window.show_sheet(
            self.say("send-turn"),
            self.seats.link_card(self.sitting.phones.turn_link(), self.say("message-link-how")),
        )
