"""Lexicons and positions for the partner's tests."""

from dataclasses import replace
from functools import cache

from bivouac.associate import shipped_lexicon
from bivouac.lexicon.entries import Entry
from bivouac.lexicon.packing import packed
from bivouac_engine.landmarks.boards import Party, Teams
from bivouac_engine.landmarks.finds import Find, Mode
from bivouac_engine.landmarks.hexes import HEX_NAMED
from bivouac_engine.landmarks.state import Landmark, View

lexicon = cache(shipped_lexicon)

LINE = {"en": ("snow", "horse", "king"), "fr": ("neige", "cheval", "roi")}


def view(words=LINE["en"], clue=None, board=None, **finds):
    """Three words down the middle, at 0,-1, 0,0 and 0,1. Each find names its hexes: `water="1,0 2,0"`."""
    board = board or Party()
    places = ("0,-1", "0,0", "0,1")
    landmarks = tuple(Landmark(HEX_NAMED[name], word) for name, word in zip(places, words, strict=True))
    hidden = {HEX_NAMED[name]: Find(find) for find, names in finds.items() for name in names.split()}
    mode = Mode.VERSUS if isinstance(board, Teams) else Mode.NORMAL
    return View(mode, landmarks, board, clue, None, hidden, ())


def touched(table, hex):
    return {landmark.word for landmark in table.touching(hex)}


def as_party(table, clue):
    return replace(table, clue=clue, map={})


def tiny_file():
    """Four words in four dimensions: `snow` and `sleigh` point one way, `king` and `crown` another."""
    crown = Entry("crown", 3, circle=["king"])
    entries = [Entry("snow", 4, {"snows"}), Entry("king", 4), Entry("sleigh", 3), crown]
    return packed("en", entries, 3, 0.1, [b"\xe7\x77\xd8\x77", b"\x77\xe7\x77\xd8"])
