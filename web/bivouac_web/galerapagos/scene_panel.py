"""One scene, shown happening where the cards usually lie."""

from bivouac_engine.galerapagos.events import Ate, Ended, Kept, Raided, Searched, Ventured, Worked
from bivouac_engine.galerapagos.luck import Balls
from bivouac_engine.galerapagos.pieces import Card

from ..kit.parts import sprite
from ..kit.tags import Node, div, p, span
from ..kit.translator import Translator
from .cards import face, turning
from .castaways import HANDS, portrait
from .posts import Posts
from .show import Scene
from .tokens import amounts, ball, brought, card_art, sky_art, taken
from .words import choice_name, counted, sentence


def scene_panel(scene: Scene, posts: Posts, say: Translator) -> Node:
    """Screen readers hear the whole move at once, so this is for the eyes alone."""
    shown = div(
        ".stage",
        id=f"stage-{scene.act}-{scene.end}",
        aria_hidden="true",
        style=f"--beat:{scene.seconds:.2f}s",
    )
    return shown[_picture(scene, posts, say), p(".caption")[_caption(scene, say)]]


def _caption(scene: Scene, say: Translator) -> str:
    if scene.act == "chores":
        goods = say.listed([counted(good, count, say) for good, count in brought(scene.events).items()])
        told = say("told-chores", goods=goods) if goods else say("told-chores-nothing")
        return f"{told} {say('told-seat')}" if scene.after.seats > scene.before.seats else told
    if scene.act == "keep":
        # The cards say the rest.
        kept = tuple(event.pick for event in scene.events if isinstance(event, Kept))
        return say("scene-keep", cards=choice_name(kept, say))
    if scene.act in ("hurricane", "launch") or (
        scene.act == "spirits" and scene.before.basket == scene.after.basket
    ):
        return say(f"scene-{scene.act}")
    return " ".join(sentence(event, say) for event in scene.events)


def _picture(scene: Scene, posts: Posts, say: Translator) -> Node:
    shown: Node
    gained = taken(scene.events)
    match event := scene.events[0]:
        case Searched():
            return turning(event.wreck, say)
        case Worked():
            work = [event for event in scene.events if isinstance(event, Worked)]
            workers = [
                HANDS[n]
                for chore in dict.fromkeys(e.chore for e in work)
                for n, post in enumerate(posts)
                if post is chore
            ]
            return div(".happening")[
                [_chore(portrait(who), done, say) for who, done in zip(workers, work, strict=True)]
            ]
        case Ventured():
            shown, gained = (
                [_bag((event.ball,)), event.bitten and _emblem(sprite("snake"))],
                brought(scene.events),
            )
        case Kept(balls=()):
            kept = (event.pick.card for event in scene.events if isinstance(event, Kept))
            shown = [span(".wreck-card.kept")[face(card, say)] for card in kept]
        case Kept():
            shown = _bag(event.balls)
        case Raided():
            shown = _emblem(sprite("loner"), event.stopped and card_art(Card.PLATE))
        case Ate():
            meal = card_art(Card.BASKET) if event.from_basket else sprite("pot-of-food")
            shown = _emblem(meal, scene.act == "spirits" and sprite("ghost"))
        case Ended():
            shown = _emblem(sprite("anchor"))
        case _:
            shown = _emblem(sprite("hurricane"))
    return div(".happening")[shown, div(".gains")[amounts(gained, say)]]


def _chore(who: Node, done: Worked, say: Translator) -> Node:
    luck = map(ball, done.balls) if done.balls else sky_art(done.round, done.weather)
    return span(".chore-done")[who, span(".found")[luck], span(".gains")[amounts(brought([done]), say)]]


def _emblem(*pictures: Node) -> Node:
    return span(".emblem")[pictures]


def _bag(balls: Balls) -> Node:
    return span(".draw")[span[map(ball, balls)], sprite("bag")]
