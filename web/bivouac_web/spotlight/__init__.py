"""Spotlight's screens."""

from ..box import Box

BOX = Box("spotlight", players="1–5", minutes=15, areas=("spotlight-cast",), shortcut="explore")
