"""From a picture in the making to a board."""

from ...chance import Chance
from .board import Board, Character, Layer, Prop, quarter_at
from .drawing import drawing_of
from .manners import MOVEMENTS, VOICES, Movement, Voice
from .picture import Actor, Picture
from .sprite import FLAT, Sprite

PART_OF_THE_RIDER = ("ripple", "tether", "mooring", "dive-hole", "snow-hole", "star-basket")
"""The rides that are nothing by themselves."""


def board_of(picture: Picture, quadrants: tuple[str, ...], sparks: int, chance: Chance) -> Board:
    props = {
        sprite: _prop(id, sprite, picture.locked.get(sprite))
        for id, sprite in enumerate(filter(_answers, picture.scenery))
    }
    layers = [Layer(sprite, props.get(sprite.host or sprite)) for sprite in picture.scenery]
    characters = []
    for id, actor in enumerate(picture.actors, len(props)):
        inside = props[actor.hideout].id if actor.hideout else None
        characters.append(_character(id, actor, quadrants, inside))
        layers += [Layer(sprite, characters[-1]) for sprite in actor.sprites]
    layers.sort(key=lambda layer: layer.sprite.depth)
    drawing = drawing_of(picture, layers, sparks, chance)
    solid = tuple(layer for layer in layers if layer.owner or "soft" not in layer.sprite.shape.traits)
    return Board(quadrants, tuple(characters), tuple(props.values()), drawing, solid)


def _answers(sprite: Sprite) -> bool:
    stands = sprite.depth > FLAT and "soft" not in sprite.shape.traits
    return not sprite.host and (stands or sprite.shape.has_parts)


def _prop(id: int, sprite: Sprite, wants: str | None) -> Prop:
    art, shape = sprite.art, sprite.shape
    movement = Movement.PARTS if shape.has_parts else MOVEMENTS.get(art, Movement.JIGGLE)
    opens = "opens" in shape.traits and not wants
    return Prop(id, art, sprite.x, sprite.y, movement, VOICES.get(art, Voice.KNOCK), opens, wants)


def _character(id: int, actor: Actor, quadrants: tuple[str, ...], inside: int | None) -> Character:
    body, movement = actor.body, MOVEMENTS[actor.body.art]
    x, y = round((body.left + body.right) / 2, 1), round((body.top + body.bottom) / 2, 1)
    radius, symbol = round(body.width * 0.62, 1), quadrants[quarter_at(x, y)]
    ride = None
    if actor.pose.ride and actor.pose.ride not in PART_OF_THE_RIDER:
        # It has its rider's id, since it is the rider who is jolted.
        ride = _prop(id, actor.sprites[0], None)._replace(movement=movement)
    return Character(
        id, body.art, x, y, radius, movement, VOICES[body.art], symbol, inside, ride, actor.wants
    )
