"""Each player's own difficulty, in pictures: to choose it, and to show it."""

from bivouac_engine.spotlight.eyes import Eyes

from ..kit.parts import sprite
from ..kit.tags import Element, Node, div, fieldset, input, label, legend, li, span, ul
from ..kit.translator import Translator
from .parts import explained


def eyes_picture(eyes: Eyes) -> Node:
    return sprite(f"eyes-{eyes}", "eyes")


def eyes_name(eyes: Eyes, say: Translator) -> str:
    return say(f"eyes-{eyes}")


def eyes_badge(eyes: Eyes, say: Translator) -> Element:
    return span(".eyes-badge", role="img", aria_label=eyes_name(eyes, say))[eyes_picture(eyes)]


def unusual_eyes(eyes: Eyes, say: Translator) -> Node:
    """The printed game goes without saying."""
    return eyes is not Eyes.PRINTED and eyes_badge(eyes, say)


def eyes_choice(seat: int, chosen: Eyes, name: str, say: Translator) -> Element:
    """It calls `on_eyes` with the seat, and the choice as the tap's `value`."""
    group = {"type": "radio", "name": f"eyes-{seat}", "data-change": "eyes", "data-arg": str(seat)}
    radios = (
        label[
            input(
                group,
                id=f"eyes-{seat}-{eyes}",
                value=eyes,
                checked=eyes is chosen,
                aria_label=eyes_name(eyes, say),
            ),
            span[eyes_picture(eyes)],
        ]
        for eyes in Eyes
    )
    return fieldset(".options.segments")[legend(".unseen")[say("eyes-of", name=name)], div[radios]]


def eyes_key(say: Translator) -> Element:
    """What each picture stands for."""
    return ul(".eyes-key")[
        (li[eyes_picture(eyes), explained(eyes_name(eyes, say), say(f"eyes-{eyes}-how"))] for eyes in Eyes)
    ]
