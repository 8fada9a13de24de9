"""Nothing that a player types or imports may raise anything but a refusal: see tests/parsers.py."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bivouac_engine.chance import Chance
from tests import parsers

quick = settings(
    max_examples=200, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
numbers = st.integers(0, 10_000)
WORDS = [
    "keep",
    "coffee:wood",
    "axe",
    "clue",
    "place",
    "0,0",
    "dial",
    "help",
    "none",
    "0",
    "1",
    "-1",
    "²",
    "٣",
    "9" * 300,
]


def choices(count):
    chance = Chance(8)
    return [[chance.below(256) for _ in range(12)] for _ in range(count)]


@quick
@given(numbers, numbers, st.integers(0, 9), st.binary(max_size=6))
def test_a_file_with_bytes_changed(sample, place, length, patch):
    content = json.dumps(parsers.samples()[sample % len(parsers.samples())]).encode()
    place %= len(content)
    parsers.file(content[:place] + patch + content[place + length :])


def test_a_record_with_one_value_spoiled():
    for picked in choices(3000):
        parsers.record(picked)


def test_the_screens_of_a_record_with_one_value_spoiled():
    for picked in choices(300):
        parsers.screens(picked)


@quick
@given(numbers, st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=4))
def test_a_move(position, words):
    parsers.move(position, " ".join(words))


@quick
@given(st.text(max_size=16) | st.text("GMS01", min_size=12, max_size=12))
def test_a_code(text):
    parsers.code(text)


@quick
@given(numbers, st.text(max_size=20) | st.text("%/,-2CE9a~", max_size=20))
def test_a_link(start, text):
    parsers.link(start, text)
