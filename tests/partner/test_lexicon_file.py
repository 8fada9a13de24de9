import zlib
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bivouac.lexicon.packing import sealed
from bivouac.places import SOURCES
from bivouac_engine.landmarks.partner.lexicon import BadLexicon, reading
from bivouac_engine.landmarks.partner.lexicon_file import HEADER, MAGIC
from bivouac_engine.landmarks.partner.party import placing
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.landmarks.partner.spelling import close_spellings
from bivouac_engine.work import finish
from tests.partner.tables import tiny_file, view

FOLDER = SOURCES / "public/lexicon"
QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def crafted(text, vectors, count=2, columns=1, circles=b"\0\0", spread=8000):
    """A file whose checksums hold, whatever it says."""
    packed = zlib.compress(text + circles)
    header = HEADER.pack(
        MAGIC, b"en", count, count, columns, spread, (len(circles) - count) // 2, len(text), len(packed)
    )
    return sealed(header + packed + zlib.compress(vectors))


def refused_or_usable(data):
    with suppress(BadLexicon):
        lexicon = finish(reading(data))
        table = view(clue="snows", treasure="1,0", exit="2,0")
        assert finish(placing(lexicon, table)).hex in table.frontier
        finish(advising(lexicon, table))
        finish(close_spellings(lexicon, "snwo"))


def test_what_is_packed_is_read_back():
    lexicon = finish(reading(tiny_file()))
    assert (lexicon.language, lexicon.sayable) == ("en", ["snow", "king", "sleigh"])
    assert lexicon.closeness("snows", ["snow", "king", "sleigh"]) == pytest.approx([10, 0, 60 / 37**0.5])
    assert (lexicon.circle("crown"), lexicon.circle("king")) == ({1: 1.0}, {})


def test_each_lexicon_fits_its_share_of_the_download():
    sizes = [path.stat().st_size for path in FOLDER.glob("*.lex")]
    assert len(sizes) == 2
    assert max(sizes) < 3_000_000


def test_any_changed_byte_or_cut_is_refused():
    whole = tiny_file()
    for place in range(len(whole)):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
            with pytest.raises(BadLexicon):
                finish(reading(damaged))


@pytest.mark.parametrize(
    "data",
    [
        b"<!doctype html><title>Not found</title>" * 3,
        tiny_file() + b"\0",
        sealed(b"BVLX3" + tiny_file()[5:-4]),
        crafted(b"a\nb\n\n0\n7\n\n>s", b"ww"),
        crafted(b"a\n\n0\n0\n\n>s", b"ww"),
        crafted(b"a\n\xff\n\n0\n0\n\n>s", b"ww"),
        crafted(b"a\nb\n\n0\n0\n\n>s", bytes(5_000_000)),
        crafted(b"a\nb\n\n0\n0\n\n>s", b"w"),
        crafted(b"a\nb\n\n0\n0\n\n>s", b"ww", circles=b"\1\0\2\0"),
        crafted(b"a\nb\n\n0\n0\n\n>s", b"ww", circles=b"\1\1\1\0"),
    ],
    ids=[
        "page",
        "trailing",
        "newer",
        "no-such-paradigm",
        "word-missing",
        "not-utf-8",
        "bomb",
        "vector-missing",
        "no-such-associate",
        "associate-missing",
    ],
)
def test_a_file_that_is_not_a_lexicon_is_refused(data):
    with pytest.raises(BadLexicon):
        finish(reading(data))


def test_the_crafted_files_differ_from_a_sound_one_by_their_fault_alone():
    assert finish(reading(crafted(b"a\nb\n\n0\n1\n\n>s", b"ww", circles=b"\1\0\1\0"))).knows("bs")


def test_opposite_words_under_an_absurd_spread_never_crash():
    refused_or_usable(crafted(b"snow\nking\n\n1\n1\n\n>s", b"\xee\0", spread=1))


@QUICK
@given(st.integers(0, len(tiny_file()) - 5), st.binary(min_size=1, max_size=3))
def test_damage_behind_a_mended_checksum_never_crashes(place, patch):
    content = tiny_file()[:-4]
    refused_or_usable(sealed(content[:place] + patch + content[place + len(patch) :]))


@QUICK
@given(
    st.lists(st.text("snowé> -'\0字", max_size=5), min_size=2, max_size=2), st.binary(min_size=2, max_size=2)
)
def test_odd_words_and_vectors_never_crash(texts, column):
    word, rules = texts
    refused_or_usable(crafted(f"snow\n{word}\n\n1\n1\n\n{rules}".encode(), column * 160, columns=160))


def test_reading_is_cut_into_slices():
    assert sum(1 for _ in reading((FOLDER / "fr.lex").read_bytes())) > 100
