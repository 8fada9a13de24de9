"""Landmarks on a pretend phone."""

import re

from tests.fake_phone import FakePhone


def seated(match, language="en", **notes):
    phone = FakePhone(language)
    phone.resume(match.noted(**notes).record)
    return phone


def stage(phone):
    return re.search(r'data-stage="(\w+)"', phone.html)[1]


def shows_the_map(phone):
    return "has-curse" in phone.html


def give(phone, clue):
    phone.tap("take")
    phone.tap("clue", clue=clue)


def place(phone, hex):
    phone.tap("hex", hex)
    phone.tap("place")
