"""Landmarks on screen."""

from ..kit.box import Box

BOX = Box(
    __name__,
    players="1–10",
    minutes=15,
    more_strings=("landmarks-lines",),
    shortcuts=("alone",),
    has_own_phones=True,
)
