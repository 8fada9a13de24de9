"""Landmarks on a pretend phone."""

import asyncio
import re
from html import unescape

from bivouac_engine import Match
from bivouac_engine.landmarks.hexes import HEX_NAMED
from tests.fake_phone import FakePhone

CLUES = [
    "river",
    "music",
    "bread",
    "garden",
    "window",
    "pirate",
    "doctor",
    "forest",
    "candle",
    "rocket",
    "island",
    "summer",
    "castle",
    "lemon",
]


def seated(match, language="en", **notes):
    phone = FakePhone(language)
    phone.resume(match.noted(**notes).record)
    return phone


def wait(phone, seconds):
    phone.run(asyncio.sleep(seconds))


def stage(phone):
    return re.search(r'data-stage="(\w+)"', phone.html)[1]


def shows_the_map(phone):
    return "has-curse" in phone.html


def marked(phone):
    """What the computer means by its waiting clue."""
    record = phone.saved("landmarks")
    return HEX_NAMED[record.notes["thoughts"][str(len(record.moves) - 1)]["hex"]]


def said(phone):
    """What is in Pico's bubble."""
    found = re.search(r'class="lm-pico".*?<p[^>]*>(.*?)</p>', phone.html)
    return unescape(re.sub("<[^>]*>", "", found[1])) if found else ""


def give(phone, clue):
    phone.tap("take")
    phone.tap("clue", clue=clue)


def place(phone, hex):
    phone.tap("hex", hex)
    phone.tap("place")


def match_of(phone):
    return Match.replay(phone.saved("landmarks"))


def play_on(phone, moves=200):
    """People give dull clues and take the first free hex. Returns the stages that they saw."""
    stages = set()
    phone.settle()
    for _ in range(200):
        if (match := match_of(phone)).over or len(match.record.moves) >= moves:
            return stages
        stages.add(now := stage(phone))
        if now == "scouting":
            phone.tap("hex", match.state.frontier[0])
            # The computer may ask for another.
            for clue in (clue for clue in CLUES if clue not in match.state.words.values()):
                phone.tap("clue", clue=clue)
                if "overrule" in phone.html:
                    phone.tap("overrule")
                if 'id="clue-trouble"' not in phone.html:
                    break
        elif now == "placing":
            shown = re.findall(r'class="lm-hex (?:free|far)[^"]*has-[^>]*data-arg="([^"]*)"', phone.html)
            assert set(shown) <= set(match.record.notes.get("chosen", {}).values())
            place(phone, match.state.frontier[0])
        else:
            phone.tap({"to_scout": "take", "to_party": "take"}[now])
        phone.settle()
    raise AssertionError(f"The game is stuck: {phone.text}")
