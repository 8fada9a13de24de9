"""Landmarks on screen."""

from ..box import Box

BOX = Box("landmarks", players="1–10", minutes=15, shortcut="alone")
