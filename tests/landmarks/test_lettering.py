import re

import pytest

from bivouac.lexicon.entries import word_list
from bivouac_engine.landmarks.starting_words import starting_words
from bivouac_web.landmarks.lettering import lettering


@pytest.mark.parametrize(
    ("language", "word", "lines"),
    [
        ("en", "butterfly", ("butterfly",)),
        ("en", "watermelon", ("water‐", "melon")),
        ("en", "Grandma", ("Grandma",)),
        ("en", "grandmother", ("grand‐", "mother")),
        ("en", "shepherdess", ("shep‐", "herdess")),
        ("en", "boomerang", ("boomerang",)),
        ("fr", "pomme de terre", ("pomme", "de terre")),
        ("fr", "arc-en-ciel", ("arc-", "en-ciel")),
        ("fr", "champignon", ("cham‐", "pignon")),
    ],
)
def test_a_word_is_cut_at_a_space_or_a_syllable_and_only_if_it_must_be(language, word, lines):
    assert lettering(word, language).lines == lines


def test_a_long_word_with_nowhere_to_break_is_squeezed():
    assert lettering("boomerang", "en").squeezed("boomerang")
    assert lettering("snow", "en").squeezed("snow") is None


@pytest.mark.parametrize(
    "word", ["anticonstitutionnellement", "W" * 40, "東京" * 20, "1234567890" * 4, "ab cd " * 6]
)
def test_a_long_word_is_shortened_rather_than_made_too_small_to_read(word):
    lines, size = lettering(word, "fr")
    shown = re.sub("[ ‐]", "", "".join(lines))
    assert len(lines) <= 3 and size >= 20 and len(shown) > 6
    assert shown.endswith("…") and word.replace(" ", "").startswith(shown[:-1])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_word_that_the_app_writes_on_a_tile_is_shortened(language):
    words = word_list(f"{language}-sayable") + starting_words(language)
    assert [word for word in words if "…" in lettering(word, language).lines[-1]] == []
