"""Nothing that a player types or imports may raise anything but a refusal: see tests/parsers.py."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bivouac_engine import GAMES
from bivouac_engine.chance import Chance
from bivouac_engine.codes import ALPHABET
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
    assert 500 < sum(map(parsers.record, choices(3000))) < 2500


def test_the_screens_of_a_record_with_one_value_spoiled():
    assert 50 < sum(map(parsers.screens, choices(300))) < 250


@quick
@given(numbers, st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=4))
def test_a_move(position, words):
    parsers.move(position, " ".join(words))


@quick
@given(st.text(max_size=16))
def test_any_text_as_a_code(text):
    parsers.code(text)


def test_a_code():
    chance = Chance(5)
    starts = (
        chance.pick("GMSX") + "".join(chance.pick(ALPHABET) for _ in range(chance.below(10)))
        for _ in range(600)
    )
    assert 200 < sum(map(parsers.code, starts)) < 500


@quick
@given(numbers, st.text(max_size=20) | st.text("%/,-2CE9a~", max_size=20))
def test_a_link(start, text):
    parsers.link(start, text)


def test_a_shared_result_with_one_value_spoiled():
    [row] = json.loads(parsers.results()[0])
    odd = [*parsers.ODDITIES, "<script>", "\ud800"]
    rows = [[*row[:at], value, *row[at + 1 :]] for at in range(len(row)) for value in odd]
    assert sum(parsers.result(json.dumps([row]).encode(), GAMES[:1]) for row in rows) == len(odd) * (
        len(row) - 1
    )
    assert not any(parsers.result(json.dumps(value).encode()) for value in odd)
