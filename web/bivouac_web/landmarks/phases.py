"""How the table looks at each phase of a turn."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import HEX_NAMED, Hex
from bivouac_engine.landmarks.layout import STARTING_WORDS
from bivouac_engine.landmarks.state import PARTY, SCOUT, Explored, Landmark, Table, View

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import icon_button, waiting
from ..kit.tags import Element, Node, button, div, h2, p
from ..kit.translator import Translator
from ..saves.connections import Post
from ..screens.mode import Mode
from ..table.sitting import Sitting
from .aids import clue_number, told
from .crews import Crew, Crews, crews_of, keeps_a_secret
from .desk import Desk
from .ending import verdict_card
from .island import Sight, island
from .moments import flight, moment
from .notes import IslandNotes, Thought
from .panels import (
    about_hex,
    action,
    big_clue,
    line,
    news,
    panel,
    send_turn,
    take_back,
    turn_heading,
)
from .pico import Commentary, Mood, Remark, bubble, face
from .readings import footing, spared, tally
from .retelling import chain
from .tracking import tracking_board
from .wording import who


class Phase(Enum):
    PAIRING = auto()
    TO_SCOUT = auto()
    SCOUTING = auto()
    DICTATING = auto()
    """The scout reads the map on a second phone, and the clue is typed on this one."""
    TO_PARTY = auto()
    PLACING = auto()
    WAITING = auto()
    """For a player whose move will come by a live link, or by message."""
    COMPUTER = auto()
    LAST_TILE = auto()
    """It is seen to land, and its find acted out, before the verdict and the whole map."""
    OVER = auto()


class Musing(NamedTuple):
    """The island just before the computer's tile lands, and why it goes there."""

    view: View
    thought: Thought
    torn: bool = False
    """It has yet to make up its mind."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.thought.at, *(HEX_NAMED[name] for name in self.thought.rivals if self.torn)


class Finding(NamedTuple):
    """A tile that has just been placed."""

    tile: Landmark
    landed: bool = False
    """Its find is acted out only then, so that the tap does not wait for the actors."""


class Scene(NamedTuple):
    phase: Phase
    sitting: Sitting[View, IslandNotes]
    mode: Mode
    shown: Musing | Finding | None
    chosen: Hex | None
    desk: Desk
    say: Translator
    commentary: Commentary
    retold: int | None
    """The turn that the ending is retelling."""
    tip: Node = None
    pointed: Hex | None = None
    """What the guided game says, and the hex that it wants tapped."""

    @property
    def view(self) -> View:
        return self.shown.view if isinstance(self.shown, Musing) else self.sitting.view

    @property
    def turn(self) -> int:
        return len(self.view.landmarks) - STARTING_WORDS

    @property
    def reason(self) -> Remark:
        return self.commentary.reasons.get(self.turn, Remark())

    @property
    def crews(self) -> Crews:
        return crews_of(self.sitting.notes, self.view.mode)

    @property
    def crew(self) -> Crew:
        return self.crews[self.view.team]


def table_at(scene: Scene, bar: Node, end_actions: Callable[[Node], Node]) -> Element:
    say, view, phase, shown = scene.say, scene.view, scene.phase, scene.shown
    below = [_verdict(scene), end_actions(_rematch(scene))] if phase is Phase.OVER else _PANELS[phase](scene)
    crowded = bool(
        scene.tip
        or (phase in (Phase.SCOUTING, Phase.DICTATING) and (scene.desk.doubt or scene.desk.offers))
        or (phase is Phase.PLACING and scene.turn and _keeps_the_find(scene))
    )
    acting: Node = None
    if isinstance(shown, Musing):
        acting = flight(shown.hexes, Mood.THINKING if shown.torn else scene.reason.mood)
    elif shown and shown.landed:
        acting = moment(shown.tile, sails=_light(view) == "sunset" and not view.team)
    return div("#table.lm-table", data_stage=phase.name.lower())[
        bar,
        tracking_board(view, scene.crews, say),
        div(".lm-scene")[island(_sight(scene), say, acting)],
        panel(scene.tip, below, crowded=crowded),
    ]


def _sight(scene: Scene) -> Sight:
    view, notes, shown, chosen = scene.view, scene.sitting.notes, scene.shown, scene.chosen
    whole_map = {} if scene.phase is Phase.LAST_TILE else view.map
    sight = Sight(
        view.landmarks,
        scene.sitting.setup["language"],
        whole_map or spared(notes),
        pointed=scene.pointed,
        light=_light(view),
        as_chart=bool(view.map) and not view.outcome,
    )
    if isinstance(shown, Musing):
        chosen = None if shown.torn else shown.thought.at
        sight = sight._replace(weighed=shown.hexes if shown.torn else ())
    elif shown:
        put = notes.chosen.get(str(clue_number(view) - 1))
        shaken = shown.landed and shown.tile.find is Find.TRAP
        sight = sight._replace(fresh=shown.tile.hex, slid_from=HEX_NAMED[put] if put else None, shaken=shaken)
    elif scene.retold is not None:
        chosen = view.landmarks[STARTING_WORDS + scene.retold].hex
    return sight._replace(chosen=chosen, ghost=view.clue if chosen in view.frontier else None)


def _light(table: Table) -> str:
    if table.outcome:
        return "night" if table.outcome.result == "lost" else "sunset"
    return "cursed" if table.cursed else "day"


def _heading(scene: Scene, *tools: Node) -> Element:
    role, team, say = SCOUT if scene.view.clue is None else PARTY, scene.view.team, scene.say
    computer = role in scene.crew.computer
    title = who(role, team, [say("pico")] if computer else scene.crew.named(role), say)
    title = say(f"turn-pico-{role}") if computer and not team else title
    return div(".lm-heading")[turn_heading(title, role, team, computer=computer), tools]


def _latest(scene: Scene) -> Node:
    """The tapped hex; or else the last find, and what Pico has to say."""
    view, sitting, say, said = scene.view, scene.sitting, scene.say, scene.commentary
    if scene.chosen:
        return about_hex(scene.chosen, view.landmarks, view.map, say)
    remark = said.hands.get(scene.turn) or said.after(scene.turn - 1)
    pico = bubble(remark) if remark and remark.text and not scene.tip else None
    match sitting.turn(clue_number(view)).events:
        case [Explored() as event]:
            found = news(event, footing(view, sitting.notes, say), said.empties.get(scene.turn - 1, ""), say)
            return div(".lm-latest")[found, pico]
    return pico


def _clue(scene: Scene) -> Element:
    say, notes = scene.say, scene.sitting.notes
    count, meant = told(scene.view, notes), notes.meant_at(clue_number(scene.view))
    words = f"{count} {say('words-unit', count=count)}" if count else ""
    hand = say("hand") if meant and meant.hand else ""
    return big_clue(scene.view.clue or "", words, hand, news=SCOUT in scene.crew.computer)


def _to_scout(scene: Scene) -> Node:
    say, sitting, scout = scene.say, scene.sitting, scene.crew.named(SCOUT)
    # Someone who typed a friend's code comes straight here, and may have no one to pass the phone to.
    may_be_alone = not (sitting.moves or sitting.notes.names or scene.view.team or sitting.seating.away)
    prompt = say("pass-to-named", name=scout[0]) if scout else say("pass-to-scout")
    return [
        _heading(scene, may_be_alone and button("#alone.btn.small", do("computer", SCOUT))[say("box-alone")]),
        _latest(scene),
        p(".lm-prompt")[say("scout-only") if sitting.phones.private else prompt],
        div(".lm-actions")[
            action("take", icon("eye"), say("show-map"), pointed=scene.mode.guided, held=True)
        ],
    ]


def _scouting(scene: Scene) -> Node:
    say, guided = scene.say, scene.mode.guided
    how = say("scout-how-marking" if scene.sitting.notes.aids.sure_footing else "scout-how")
    note = waiting(say("thinking")) if scene.desk.suggesting else _latest(scene) or line(how)
    hide = button("#hide.btn.small", do("put-down", harmless=True), type="button")[say("hide-map")]
    tools = [icon_button("hint", say("suggest"), "suggest"), keeps_a_secret(scene.sitting.seating) and hide]
    return [
        _heading(scene, not guided and tools),
        scene.desk.form(note, pointed=guided and not scene.pointed),
    ]


def _dictating(scene: Scene) -> Node:
    return [_heading(scene), scene.desk.form(_latest(scene) or line(scene.say("dictate-how")))]


def _to_party(scene: Scene) -> Node:
    say = scene.say
    return [
        _heading(scene),
        _clue(scene),
        p(".lm-prompt")[say("pass-to-party")],
        div(".lm-actions")[take_back(say), action("take", say("party-ready"))],
    ]


def _keeps_the_find(scene: Scene) -> bool:
    """The computer's clue follows a find at once, so the find stays until the party turns to the island."""
    return SCOUT in scene.crew.computer and not (scene.chosen or scene.tip)


def _placing(scene: Scene) -> Node:
    say, view, chosen = scene.say, scene.view, scene.chosen
    allowed = f"place {chosen}" in view.moves and scene.pointed is None
    strict = scene.sitting.notes.aids.bold and scene.turn not in scene.commentary.hands
    prompt = p(".lm-prompt")[say("party-how-bold" if strict else "party-how")]
    return [
        _heading(scene),
        _keeps_the_find(scene) and _latest(scene),
        _clue(scene),
        about_hex(chosen, view.landmarks, view.map, say) if chosen else prompt,
        div(".lm-actions")[
            scene.sitting.undoable and take_back(say),
            action(
                "place",
                icon("check"),
                say("place"),
                disabled=not allowed,
                pointed=allowed and scene.mode.guided,
            ),
        ],
    ]


def _waiting(scene: Scene) -> Node:
    say, view, sitting, phones = scene.say, scene.view, scene.sitting, scene.sitting.phones
    own_map = any(seat.endswith(SCOUT) for seat in sitting.seating.here) and phones.private
    hide = button("#hide.btn.small", do("put-down", harmless=True))[say("hide-map")]
    show = button("#peek.btn.small", do("take", held=True))[icon("eye"), say("peek")]
    undo = sitting.undoable and icon_button("undo", say("take-back"), "undo")
    clue = view.clue or (phones.pending or "").removeprefix("clue ")
    if phones.post:
        sent = phones.post is Post.SENT
        send = send_turn(say("send-again") if sent else say("send-turn"), main=not sent)
        below: Node = [
            p(".lm-prompt")[say("message-waiting") if sent else say("message-to-send")],
            div(".lm-actions")[icon_button("scan", say("show-turn"), "show-turn"), send],
        ]
    else:
        below = waiting(
            say("clue-on-its-way")
            if phones.pending is not None
            else say("wait-party")
            if clue
            else say("wait-scout")
        )
    return [
        _heading(scene, undo, own_map and (hide if view.map else show)),
        big_clue(clue) if clue and not scene.chosen else _latest(scene),
        below,
    ]


def _computer(scene: Scene) -> Node:
    say, clue, sitting = scene.say, scene.view.clue, scene.sitting
    if trouble := sitting.trouble or scene.desk.trouble:
        return [
            h2("#turn.lm-turn")[face(Mood.SORRY), say("pico")],
            p("#computer-trouble.lm-trouble", role="alert")[say.refusal(trouble)],
            div(".lm-actions")[
                button("#without.btn", do("without-computer"))[say("without-computer")],
                action("retry" if sitting.trouble else "retry-reading", say("retry")),
            ],
        ]
    if clue is None:
        return [_heading(scene), _latest(scene), waiting(say("thinking"))]
    return [
        _heading(scene),
        _clue(scene),
        bubble(scene.reason)
        if isinstance(scene.shown, Musing) and not scene.shown.torn
        else [
            waiting(say("thinking")),
            not scene.shown and sitting.undoable and not scene.mode.guided and take_back(say),
        ],
    ]


def _last_tile(scene: Scene) -> Node:
    return [
        div(".lm-heading")[turn_heading(scene.say("journeys-end"), PARTY, None)],
        _latest(scene),
        div(".lm-actions")[action("skip", scene.say("to-verdict"))],
    ]


def _verdict(scene: Scene) -> Node:
    say, view = scene.say, scene.view
    understood = "" if scene.mode.guided else tally(view, scene.sitting.notes, say)
    return [
        verdict_card(view, understood, say),
        about_hex(scene.chosen, view.landmarks, view.map, say)
        if scene.chosen
        else not scene.tip and chain(view, scene.sitting.notes, scene.retold, say),
        scene.sitting.phones.post is Post.SENT
        and button("#send-turn.btn.small", do("send-turn"))[icon("letter"), say("send-again")],
    ]


def _rematch(scene: Scene) -> Node:
    say, now = scene.say, list(scene.crews.values())
    if scene.sitting.phones.post is Post.TO_SEND:
        return send_turn(say("send-ending"), main=True, wide=True)
    then = [crew.rotated() for crew in now]
    if scouts := [name for crew in then for name in crew.named(SCOUT)]:
        text = say("rematch-named", names=say.listed(scouts), count=len(scouts))
    elif any(not crew.computer for crew in then):
        text = say("rematch-next")
    else:
        same = [crew.computer for crew in then] == [crew.computer for crew in now]
        text = say("rematch" if same else "rematch-swap")
    return not scene.mode.fixed_seats and button("#rematch.btn.primary.wide", do("rematch"))[text]


_PANELS = {
    Phase.TO_SCOUT: _to_scout,
    Phase.SCOUTING: _scouting,
    Phase.DICTATING: _dictating,
    Phase.TO_PARTY: _to_party,
    Phase.PLACING: _placing,
    Phase.WAITING: _waiting,
    Phase.COMPUTER: _computer,
    Phase.LAST_TILE: _last_tile,
}
