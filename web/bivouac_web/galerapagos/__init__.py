"""Galèrapagos on screen."""

from ..box import Box

BOX = Box("galerapagos", players="1", minutes=10)
