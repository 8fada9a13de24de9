"""Galèrapagos on screen."""

from ..kit.box import Box

BOX = Box(
    __name__,
    players="1",
    minutes=10,
    more_strings=("castaways", "chief", "puzzles", "review"),
    shortcuts=("puzzle",),
)
