"""Spotlight's screens."""

from ..kit.box import Box

BOX = Box(
    __name__,
    players="1–5",
    minutes=15,
    more_strings=("spotlight-shell", "spotlight-cast", "spotlight-hunt", "spotlight-watch"),
    shortcuts=("hunt", "watch"),
    featured="hunt",
    has_own_phones=True,
)
