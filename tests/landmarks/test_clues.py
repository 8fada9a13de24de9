import pytest
import snowballstemmer

from bivouac_engine import IllegalMove
from bivouac_engine.landmarks.roots import looks_like_a_phrase, shared_root
from bivouac_engine.landmarks.text import checked_clue, checked_word, fold
from tests.landmarks import ending_pairs, harder_pairs, root_pairs, unseen_pairs
from tests.landmarks.islands import island
from tests.landmarks.root_pairs import pairs
from tests.partner.tables import lexicon

STEMMERS = {
    "en": snowballstemmer.stemmer("english").stemWord,
    "fr": snowballstemmer.stemmer("french").stemWord,
}


def refusal(clue, *island):
    with pytest.raises(IllegalMove) as caught:
        checked_word(clue, island)
    return caught.value.reason, caught.value.details


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("SNOW", "snow"),
        ("foret", "forêt"),
        ("fore\u0302t", "Forêt"),
        ("COEUR", "cœur"),
        ("Œuf", "oeuf"),
        ("ﬂeur", "fleur"),
        ("strasse", "Straße"),
        ("aujourd’hui", "aujourd'hui"),
        ("arc en ciel", "arc-en-ciel"),
        ("arc‑en–ciel", "arc-en-ciel"),
        (" pomme\u00a0de\u202f terre\t", "pomme de terre"),
        ("sn\u200bo\u00adw", "snow"),
        ("ＳＮＯＷ", "snow"),
        ("МОСКВА", "Москва"),
        ("ΟΔΟΣ", "οδός"),
    ],
)
def test_a_word_on_the_island_is_refused_however_it_is_typed(typed, word):
    assert refusal(typed, "king", word) == ("clue-on-island", {"word": word})


@pytest.mark.parametrize("clue", ["", "   ", "-", "\u200b", "\x00", "\u0301", "\ud800"])
def test_an_empty_clue_is_refused(clue):
    assert refusal(clue) == ("clue-empty", {})


def test_a_clue_may_have_forty_characters_and_no_more():
    assert checked_word(" " + "e\u0301" * 40, []) == "é" * 40
    assert refusal("a" * 41) == ("clue-too-long", {"limit": 40})


@pytest.mark.parametrize("clue", ["007", "R2-D2", "東京", "قمر", "NASA", "<b>snow</b>", "Noël", "l’été"])
def test_digits_names_markup_and_other_scripts_are_written_as_typed(clue):
    assert checked_word(clue, ["snow"]) == clue


def test_marks_that_make_another_letter_are_not_accents():
    assert fold("かき") != fold("かぎ")
    assert fold("कल") != fold("कुल")


def test_a_clue_can_not_reverse_the_text_around_it():
    assert checked_word("\u202esnow", []) == "snow"


def warned(text, language, typed=str, closeness=None):
    found = pairs(text)
    assert len(found) >= 100
    both_ways = [*found, *((second, first) for first, second in found)]
    hits = [
        shared_root(typed(clue), [word], language, STEMMERS[language], closeness) for clue, word in both_ways
    ]
    return sum(hit is not None for hit in hits) / len(hits)


@pytest.mark.parametrize("typed", [str, fold, str.upper])
@pytest.mark.parametrize("labelled", [root_pairs, harder_pairs, unseen_pairs])
@pytest.mark.parametrize("language", STEMMERS)
def test_the_root_warning_catches_most_relatives_and_few_look_alikes(language, labelled, typed):
    closeness = lexicon(language).closeness_if_known
    assert warned(labelled.RELATIVES[language], language, typed, closeness) >= 0.85
    assert warned(labelled.LOOK_ALIKES[language], language, typed, closeness) <= 0.05


@pytest.mark.parametrize(("language", "share"), [("en", 0.85), ("fr", 0.65)])
def test_the_root_warning_catches_a_root_at_the_end_but_not_a_rhyme(language, share):
    closeness = lexicon(language).closeness_if_known
    assert warned(ending_pairs.RELATIVES[language], language, closeness=closeness) >= share
    assert warned(ending_pairs.LOOK_ALIKES[language], language, closeness=closeness) <= 0.02


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    [
        ("en", "backpack", "packing"),
        ("en", "indoor", "outdoor"),
        ("en", "lighting", "daylight"),
        ("fr", "défaut", "faute"),
        ("fr", "soulever", "relever"),
        ("fr", "dormir", "dortoir"),
        ("fr", "atterrissage", "terrain"),
        ("fr", "cavalier", "cheval"),
        ("fr", "ognon", "oignons"),
        ("en", "barber", "beard"),
    ],
)
def test_a_root_is_caught_at_either_end_of_either_word_and_where_spelling_hides_it(language, clue, word):
    stem, closeness = STEMMERS[language], lexicon(language).closeness_if_known
    assert shared_root(clue, [word], language, stem, closeness) == word
    assert shared_root(word, [clue], language, stem, closeness) == clue


@pytest.mark.parametrize("typed", [str, fold, str.upper])
@pytest.mark.parametrize("language", STEMMERS)
def test_without_a_lexicon_the_root_warning_still_tells_plain_cases(language, typed):
    assert warned(root_pairs.RELATIVES[language], language, typed) >= 0.85
    assert warned(root_pairs.LOOK_ALIKES[language], language, typed) <= 0.05


@pytest.mark.parametrize(("clue", "word"), [("chien", "chat"), ("fruit", "fraise"), ("rail", "train")])
def test_a_good_clue_that_is_spelt_a_little_like_its_word_is_not_doubted(clue, word):
    assert shared_root(clue, [word], "fr", STEMMERS["fr"], lexicon("fr").closeness_if_known) is None


def test_the_root_warning_names_the_word_that_clashes():
    assert shared_root("gardening", ["car", "Garden", "king"], "en", STEMMERS["en"]) == "Garden"


def test_small_words_are_not_roots():
    assert shared_root("pomme de terre", ["salle de bain"], "fr", STEMMERS["fr"]) is None


@pytest.mark.parametrize(
    ("clue", "language", "is_phrase"),
    [
        ("sleigh", "en", False),
        ("ice cream", "en", False),
        ("New York", "en", False),
        ("Statue of Liberty", "en", False),
        ("merry-go-round", "en", False),
        ("pomme de terre", "fr", False),
        ("château d’eau", "fr", False),
        ("3,14", "fr", False),
        ("big red dog", "en", True),
        ("snow horse", "en", True),
        ("snow,horse", "en", True),
        ("GO LEFT", "en", True),
        ("go-to-the-far-left", "en", True),
        ("neige et cheval", "fr", True),
    ],
)
def test_a_phrase_is_doubted_but_not_a_compound_or_a_name(clue, language, is_phrase):
    assert looks_like_a_phrase(clue, language) is is_phrase


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800 \uffa0", "\u115f\u1160", "\u034f\u20dd", "?!", "…", "+ =", "\u3164."]
)
def test_a_new_clue_needs_something_to_read_but_a_saved_one_still_replays(blank):
    with pytest.raises(IllegalMove, match="clue-punctuation" if blank[-1] in "!…=." else "clue-empty"):
        checked_clue(blank, ())
    assert island().play(f"clue {blank}").state.clue is not None


@pytest.mark.parametrize("clue", ["7", "🦉", "l’été", "猫", "C++"])
def test_a_digit_a_picture_or_any_script_is_something_to_read(clue):
    assert checked_clue(clue, ()) == clue
