"""A finished search as a postcard: its place with the lights on, and what was looked for there.

A board is too slow to paint for every line of the logbook, so the real one comes when the card is opened.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..device import Page
from ..kit.svg import bands, disc, picture, shape, words
from ..kit.tags import Node
from ..kit.translator import Translator
from ..saves.stored_notes import notes_of

if TYPE_CHECKING:
    from bivouac_engine.spotlight.kit import Picture

_GROUNDS = {
    "village": "#6fb35a",
    "harbour": "#f0d590",
    "forest": "#3f8f58",
    "fair": "#c77bb0",
    "mountain": "#e6f0ff",
}
_SPOTS = ((36, 146), (92, 166), (150, 150), (208, 168), (264, 146))


def _last_search(match: Any) -> "tuple[Picture, Sequence[str]]":
    """The first seat's picture as the game ended, and all that had been sought by then."""
    from bivouac_engine.spotlight.kit import kit_of, picture_of, watch_pictures

    from .notes import NightNotes

    state, record = match.state, match.record
    if record.setup.get("hunt"):
        return picture_of(state), state.found
    if record.setup.get("watch"):
        return watch_pictures(state)[state.board], [card.target for card in state.cards[: state.card + 1]]
    kit = kit_of(state, record.deal, [notes_of(record, NightNotes).eyes_at(0)])
    return kit.pictures[0], kit.targets[: len(state.solved)]


def noted(match: Any) -> list[Any]:
    """The theme, a number that arranges the picture, and up to five things."""
    picture, sought = _last_search(match)
    return [picture.theme, picture.seed, *sought[-len(_SPOTS) :]]


async def painted(match: Any, page: Page) -> Node:
    """A hunt's finds are ringed; or else the last card's copies."""
    from .snapshot import snapshot

    picture, sought = _last_search(match)
    return await snapshot(picture, sought if picture.sought else sought[-1:], page)


def drawn(data: Sequence[Any], say: Translator, *, spoilers: bool) -> Node:
    theme, seed, *things = data
    left = seed % 2
    stars = "".join(f"M{(seed >> at) * 37 % 300} {(seed >> at) * 11 % 90}h.1" for at in range(18))
    return [
        bands("#1c1a4e", "#2b2470", "#43308a", "#6a3f98", height=130),
        shape(stars, "none", stroke="#fff3c4", stroke_width=2, stroke_linecap="round"),
        disc(246 if left else 54, 38, 19, "#fff3c4"),
        disc(100 if left else 200, 84, 62, "#ffe58a", opacity="0.25"),
        shape("M0 124q80-22 150-6t150-8v90H0z", _GROUNDS.get(theme, "#6fb35a")),
        picture(f"art/themes/{theme}.svg", 100 if left else 200, 76, 104),
        [
            [
                disc(x, y, 27, "#ffe58a"),
                picture(f"art/cast/{thing}.svg", x, y, 40)
                if spoilers
                else words("?", x, y + 12, 34, "#43308a"),
            ]
            for thing, (x, y) in zip(things, _SPOTS, strict=False)
        ],
    ]
