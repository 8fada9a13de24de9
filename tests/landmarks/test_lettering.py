import re

import pytest

from bivouac_web.landmarks.lettering import lettering


@pytest.mark.parametrize(
    ("word", "lines"),
    [
        ("butterfly", ("butterfly",)),
        ("pomme de terre", ("pomme", "de terre")),
        ("watermelon", ("water‐", "melon")),
        ("arc-en-ciel", ("arc-", "en-ciel")),
    ],
)
def test_a_word_is_cut_at_a_space_or_a_syllable_and_only_if_it_must_be(word, lines):
    assert lettering(word).lines == lines


@pytest.mark.parametrize(
    "word", ["anticonstitutionnellement", "W" * 40, "東京" * 20, "1234567890" * 4, "a b " * 9]
)
def test_a_long_word_keeps_every_letter(word):
    lines = lettering(word).lines
    assert 1 < len(lines) <= 4
    assert re.sub("[ ‐]", "", "".join(lines)) == word.replace(" ", "")
