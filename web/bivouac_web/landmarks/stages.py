"""How the table looks at each stage of a turn."""

from contextlib import suppress
from functools import lru_cache

from markupsafe import Markup

from bivouac_engine import Refusal
from bivouac_engine.landmarks.state import PARTY, SCOUT, Explored, View, seat_of

from ..icons import icon
from ..locales import Translator
from ..parts import icon_button, sprite, waiting
from ..screen import do
from ..tags import Element, Node, button, div, h2, p
from .desk import Desk
from .island import Sight, island
from .lettering import lettering
from .panels import (
    about_hex,
    action,
    big_clue,
    discovery,
    line,
    news,
    panel,
    take_back,
    tiles_warning,
    turn_heading,
)
from .play import Play, Stage
from .thoughts import thought_at
from .tracking import tracking_board
from .wording import who


def table_at_stage(play: Play) -> Node:
    say, view, stage = play.say, play.view, play.stage
    if stage is Stage.PAIRING:
        from .pairing import pairing_page

        return [play.bar(), pairing_page(play)]
    placing = view.clue is not None and play.chosen in view.frontier
    sight = Sight(
        view.landmarks,
        {} if stage is Stage.LAST_TILE else view.map,
        chosen=play.chosen,
        ghost=view.clue if placing else None,
        fresh=play.fresh.landmark.hex if play.fresh else None,
        pointed=play.pointed_hex,
        as_chart=bool(view.map) and not view.outcome,
        with_route=stage is Stage.OVER,
    )
    play.coming = lambda: _ahead(play, stage, view)
    return div("#table.lm-table", data_stage=stage.name.lower())[
        _bar(play, say, over=stage is Stage.OVER),
        tracking_board(view, play.seating, say),
        div(".lm-scene")[
            island(sight, say),
            tiles_warning(view.last_tiles, say),
            play.fresh and discovery(play.fresh, len(view.landmarks), say),
        ],
        panel(play.tip, _PANELS[stage](play, view), desk=stage is Stage.SCOUTING),
    ]


def _ahead(play: Play, stage: Stage, view: View) -> Node:
    """The next panel, with no secret in it. The rest is only written out, which fills its caches."""
    if stage is Stage.TO_SCOUT:
        island(Sight(view.landmarks, play.view_of(SCOUT).map, as_chart=True), play.say)
        return panel(_scouting(play, view, Desk()), desk=True)
    if stage is Stage.SCOUTING:
        with suppress(Refusal):
            _after(play, f"clue {play.desk.draft}")
        return panel(_hand_back(play, view, play.desk.draft))
    if stage is Stage.PLACING:
        lettering(view.clue or "")
        if (move := f"place {play.chosen}") in view.moves:
            island(Sight(_after(play, move).landmarks, fresh=play.chosen), play.say)
    return None


def _after(play: Play, move: str) -> View:
    view = play.table.foresee(move, seat_of(PARTY, play.view.team))
    tracking_board(view, play.seating, play.say)
    return view


@lru_cache(maxsize=1)
def _bar(play: Play, say: Translator, *, over: bool) -> Markup:
    if play.table.guided:
        return Markup(play.bar())
    seats = None if over or "daily" in play.table.notes else icon_button("players", say("seats"), "seats")
    return Markup(play.bar(seats, icon_button("list", say("journal"), "journal")))


def _heading(play: Play, view: View, *tools: Node, role: str | None = None) -> Element:
    role = role or play.role
    title = who(role, view.team, play.seating, play.say)
    is_computer = role in play.seating.crews[view.team].computer
    return div(".lm-heading")[turn_heading(title, role, view.team, computer=is_computer), tools]


def _latest(play: Play, view: View) -> Node:
    """The tapped hex; or else the last find, after the computer's reason for going there."""
    match, say = play.table.match, play.say
    if play.chosen:
        return about_hex(play.chosen, view.landmarks, view.map, say)
    if match.events and isinstance(event := match.events[0], Explored):
        reason = thought_at(match.record, len(match.record.moves) - 1)
        return div(".lm-latest")[
            reason and p("#reason.lm-reason")[reason.as_reason(event.landmark.word, say)],
            news(event, say),
        ]
    return None


def _to_scout(play: Play, view: View) -> Node:
    say = play.say
    scout = play.seating.crews[view.team].named(SCOUT)
    # Someone who typed a friend's code comes straight here, and may have no one to pass the phone to.
    may_be_alone = not (play.table.match.record.moves or play.table.names or view.team)
    alone = may_be_alone and button("#alone.btn.small", do("computer", SCOUT))[say("box-shortcut")]
    return [
        _heading(play, view, alone),
        _latest(play, view),
        p(".lm-prompt")[say("pass-to-named", name=scout[0]) if scout else say("pass-to-scout")],
        div(".lm-actions")[action("look", icon("eye"), say("show-map"), pointed=play.table.guided)],
    ]


def _scouting(play: Play, view: View, desk: Desk | None = None) -> Node:
    say = play.say
    note = waiting(say("thinking")) if play.suggesting else _latest(play, view) or line(say("scout-how"))
    tools = [
        icon_button("hint", say("suggest"), "suggest"),
        play.seating.keeps_a_secret and button("#hide.btn.small", do("hide"), type="button")[say("hide-map")],
    ]
    return [
        _heading(play, view, None if play.table.guided else tools),
        (desk or play.desk).form(say, note, pointed=play.table.guided and not play.pointed_hex),
    ]


def _dictating(play: Play, view: View) -> Node:
    return [
        _heading(play, view),
        play.desk.form(play.say, _latest(play, view) or line(play.say("dictate-how"))),
    ]


def _to_party(play: Play, view: View) -> Node:
    return _hand_back(play, view, view.clue or "")


def _hand_back(play: Play, view: View, clue: str) -> Node:
    say = play.say
    return [
        _heading(play, view, role=PARTY),
        big_clue(clue),
        p(".lm-prompt")[say("pass-to-party")],
        div(".lm-actions")[take_back(say), action("ready", say("party-ready"))],
    ]


def _placing(play: Play, view: View) -> Node:
    say, chosen = play.say, play.chosen
    allowed = f"place {chosen}" in view.moves and play.pointed_hex is None
    from_computer = SCOUT in play.seating.crews[view.team].computer
    return [
        _heading(play, view),
        big_clue(view.clue or "", news=from_computer),
        about_hex(chosen, view.landmarks, view.map, say) if chosen else p(".lm-prompt")[say("party-how")],
        div(".lm-actions")[
            not from_computer and take_back(say),
            action(
                "place",
                icon("check"),
                say("place"),
                disabled=not allowed,
                pointed=allowed and play.table.guided,
            ),
        ],
    ]


def _computer(play: Play, view: View) -> Node:
    say = play.say
    if play.trouble:
        return [
            h2("#turn.lm-turn")[sprite("robot"), say("computer")],
            p("#computer-trouble.lm-trouble", role="alert")[say.refusal(play.trouble)],
            div(".lm-actions")[
                button("#without.btn", do("without-computer"))[say("without-computer")],
                action("retry", say("retry")),
            ],
        ]
    if view.clue is None:
        return [_heading(play, view), _latest(play, view), waiting(say("thinking"))]
    from_computer = SCOUT in play.seating.crews[view.team].computer
    return [
        _heading(play, view),
        big_clue(view.clue, news=from_computer),
        p("#reason.lm-reason")[play.musing.as_reason(view.clue, say)]
        if play.musing
        else waiting(say("thinking")),
        not from_computer and not play.table.guided and take_back(say),
    ]


def _last_tile(play: Play, view: View) -> Node:
    heading = turn_heading(play.say("journeys-end"), PARTY, None)
    return [
        div(".lm-heading")[heading],
        _latest(play, view),
        div(".lm-actions")[action("verdict", play.say("to-verdict"))],
    ]


def _over(play: Play, view: View) -> Node:
    from .ending import verdict_card

    say, thoughtful = play.say, any(SCOUT in crew.computer for crew in play.seating.crews.values())
    return [
        verdict_card(view, say),
        play.chosen and about_hex(play.chosen, view.landmarks, view.map, say),
        thoughtful
        and not play.table.guided
        and button("#meanings.btn.small", do("journal"))[icon("hint"), say("what-clues-meant")],
        play.end_actions(None if "daily" in play.table.notes else _rematch(play)),
    ]


def _rematch(play: Play) -> Element:
    say, now, then = play.say, play.seating, play.seating.rotated()
    if scouts := [name for crew in then.crews.values() for name in crew.named(SCOUT)]:
        text = say("rematch-named", names=say.listed(scouts), count=len(scouts))
    elif any(not crew.computer for crew in then.crews.values()):
        text = say("rematch-next")
    else:
        text = say("rematch" if then.computer_seats == now.computer_seats else "rematch-swap")
    return button("#rematch.btn.primary.wide", do("rematch"))[text]


_PANELS = {
    Stage.TO_SCOUT: _to_scout,
    Stage.SCOUTING: _scouting,
    Stage.DICTATING: _dictating,
    Stage.TO_PARTY: _to_party,
    Stage.PLACING: _placing,
    Stage.COMPUTER: _computer,
    Stage.LAST_TILE: _last_tile,
    Stage.OVER: _over,
}
