import re
from importlib import import_module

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
    "word", ["anticonstitutionnellement", "W" * 40, "東京" * 20, "1234567890" * 4, "ab cd " * 6]
)
def test_a_long_word_is_shortened_rather_than_made_too_small_to_read(word):
    lines, size = lettering(word)
    shown = re.sub("[ ‐]", "", "".join(lines))
    assert len(lines) <= 3 and size >= 20 and len(shown) > 6
    assert shown.endswith("…") and word.replace(" ", "").startswith(shown[:-1])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_starting_word_is_shortened(language):
    words = " ".join(import_module(f"bivouac_engine.landmarks.starting_words.{language}").REALMS).split()
    assert len(words) > 400
    assert [word for word in words if "…" in lettering(word).lines[-1]] == []
