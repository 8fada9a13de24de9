"""Spotlight on screen."""

from ..box import Box

BOX = Box("spotlight", players="1–5", minutes=15)
