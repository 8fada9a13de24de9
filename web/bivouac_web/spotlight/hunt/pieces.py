"""What the hunt's screens are made of."""

from collections.abc import Sequence

from bivouac_engine.spotlight.hunt.rules import THINGS

from ...kit.tags import Element, img, span
from ...kit.translator import Translator

PLACES = "/spotlight/hunt"
ALBUM = "/spotlight/hunt/album"
FREE_PLAY = "/spotlight/explore"


def emblem(theme: str) -> Element:
    return img(".emblem", src=f"art/themes/{theme}.svg", alt="", draggable="false")


def so_far(found: Sequence[str], say: Translator) -> str:
    return say("hunt-so-far", count=len(found), things=THINGS)


def pips(found: Sequence[str], say: Translator) -> Element:
    """How far a hunt has come, for those who can't read the number."""
    return span(".pips", role="img", aria_label=so_far(found, say))[
        (span(class_={"on": place < len(found)}) for place in range(THINGS))
    ]
