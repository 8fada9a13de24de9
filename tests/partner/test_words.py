"""What the shipped lexicons understand, and what they may say."""

import pytest

from bivouac.associate import ranked
from bivouac.lexicon.entries import word_list
from bivouac.lexicon.lists import listed_words, spellings, written_lists
from bivouac_engine.landmarks.game import LANGUAGES
from bivouac_engine.landmarks.partner.spelling import close_spellings
from bivouac_engine.landmarks.partner.vocabulary import key_of, keys_of
from bivouac_engine.landmarks.roots import looks_like_a_phrase
from bivouac_engine.landmarks.starting_words import starting_words
from bivouac_engine.work import finish
from tests.partner.tables import lexicon

TYPED = {
    "en": "Sleighs=sleigh, mice=mouse, swam=swim, COLOUR=color, neighbours=neighbor, realise=realize, "
    "king’s=king, spiderman=Spider-Man, ice-cream=ice cream, U.S.A.=usa, NASA=NASA, Titanic=Titanic, "
    "café=cafe",
    "fr": "chevaux=cheval, TRAINEAU=traîneau, mangeaient=manger, oeufs=œuf, peche=pêche, péché=péché, "
    "marches=marche, marchés=marché, l’océan=océan, pommes de terre=pomme de terre, arc en "
    "ciel=arc-en-ciel, Asterix=Astérix, SNCF=sncf, noel=Noël, blanches=blanc",
}
UNSAYABLE = {
    "en": "sex sexy porn penis vagina nipple naked nude rape whore slut bitch bastard fuck shit piss fart "
    "ass dick cock pussy cunt nigger faggot retard gypsy nazi hitler racist slave idiot stupid "
    "suicide murder torture terrorist corpse cancer cocaine heroin drug vodka cigarette drunk gun "
    "abortion damn",
    "fr": "sexe porno pénis vagin sein nu viol pute putain salope connard con merde chier pisser pet cul "
    "bite couille chatte baiser foutre nègre pédé bougnoule nazi hitler raciste esclave idiot débile "
    "suicide meurtre torture terroriste cadavre cancer cocaïne drogue vodka cigarette ivre fusil "
    "avortement bordel",
}

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_a_lexicon_holds_25000_words_besides_their_forms(language):
    assert len(set(keys_of(lexicon(language).words))) >= 25_000


@each_language
def test_every_starting_word_has_an_entry_of_its_own(language):
    known = lexicon(language)
    found = [known.words[entry].lower() for word in starting_words(language) for entry in known.entries(word)]
    assert found == [word.lower() for word in starting_words(language)]


@each_language
def test_words_are_understood_as_people_type_them(language):
    known, meant = lexicon(language), dict(pair.split("=") for pair in TYPED[language].split(", "))
    assert {typed: "+".join(known.words[entry] for entry in known.entries(typed)) for typed in meant} == meant


@each_language
def test_the_quick_keys_of_the_index_are_those_of_typed_words(language):
    words = lexicon(language).words
    assert keys_of(words) == [key_of(word) for word in words]


@pytest.mark.parametrize(
    ("language", "clue", "parts"),
    [
        ("en", "dragon egg", ["dragon", "egg"]),
        ("en", "snowfort", ["snow", "fort"]),
        ("fr", "œuf de dragon", ["œuf", "dragon"]),
    ],
)
def test_a_compound_without_an_entry_means_its_parts(language, clue, parts):
    known = lexicon(language)
    assert [known.words[entry] for entry in known.entries(clue)] == parts
    assert min(known.closeness(clue, parts)) > 5


@pytest.mark.parametrize(
    "text", ["", " ", "-", "zzyzxq", "dragon zzyzxq", "雪", "snow雪", "🙂", "\ud800", "snow " * 5000]
)
def test_what_is_not_a_word_is_unknown(text):
    assert not lexicon("en").knows(text)
    assert lexicon("en").closeness(text, ["snow"]) == [0]


@pytest.mark.parametrize(
    ("language", "slip", "meant"),
    [
        ("en", "slegh", "sleigh"),
        ("en", "elefant", "elephant"),
        ("en", "hosre", "horse"),
        ("fr", "giraffes", "girafe"),
        ("fr", "montgne", "montagne"),
    ],
)
def test_a_slip_is_unknown_and_brings_up_the_word_meant(language, slip, meant):
    assert not lexicon(language).knows(slip)
    assert meant in finish(close_spellings(lexicon(language), slip))


@pytest.mark.parametrize(
    ("language", "slip", "meant", "island"),
    [
        ("en", "hosre", "horse", "Horse"),
        ("en", "gardner", "gardener", "garden"),
        ("fr", "montgne", "montagne", "montagnes"),
    ],
)
def test_no_spelling_is_offered_that_the_island_would_refuse_or_warn_of(language, slip, meant, island):
    assert meant in finish(close_spellings(lexicon(language), slip, ["piano"]))
    assert meant not in finish(close_spellings(lexicon(language), slip, ["piano", island]))


def test_gibberish_brings_up_no_spelling():
    assert finish(close_spellings(lexicon("en"), "qqqxzzk")) == ()


@each_language
def test_the_partner_says_the_4000_or_more_words_of_its_list_and_no_other(language):
    assert sorted(lexicon(language).sayable) == sorted(set(word_list(f"{language}-sayable")))
    assert len(lexicon(language).sayable) >= 4000


@each_language
def test_no_sayable_word_would_be_taken_for_a_phrase(language):
    assert not [word for word in lexicon(language).sayable if looks_like_a_phrase(word, language)]


@each_language
def test_every_starting_word_and_2500_in_all_have_a_full_list_of_associates(language):
    full = {key_of(head) for head, words in written_lists(language).items() if len(set(words)) >= 12}
    assert len(full) >= 2500
    assert {key_of(word) for word in starting_words(language)} <= full


@each_language
def test_every_listed_word_is_understood_as_a_clue(language):
    assert not [word for word in listed_words(language) if not lexicon(language).knows(word)]


@each_language
def test_every_other_spelling_is_understood(language):
    assert not [other for other in spellings(language) if not lexicon(language).knows(other)]


@pytest.mark.parametrize(
    ("language", "clue", "island"),
    [
        ("en", "Pixar", "Woody candle piano"),
        ("en", "Texas", "Dallas Paris candle"),
        ("en", "president", "Kennedy Dallas Woody"),
        ("en", "Apollo", "Kennedy candle piano"),
        ("en", "R2-D2", "robot candle piano"),
        ("en", "007", "spy candle piano"),
        ("en", "tshirt", "cotton candle piano"),
        ("en", "puppy", "Bluey Fortnite Roblox"),
        ("fr", "dinosaure", "Yoshi Fortnite Bluey"),
        ("fr", "Aladdin", "lampe piano carotte"),
        ("fr", "ognon", "ail piano nuage"),
        ("fr", "nénufar", "grenouille piano nuage"),
        ("fr", "Paris", "capitale casino nuage"),
        ("fr", "daronne", "maman piano nuage"),
    ],
)
def test_what_a_family_knows_is_known_as_a_clue_and_on_the_island(language, clue, island):
    assert ranked(lexicon(language), clue, sorted(island.split()))[0] == island.split()[0]


@each_language
def test_the_lexicon_holds_the_lists(language):
    known, lists = lexicon(language), written_lists(language)
    for head in starting_words(language):
        first = next(
            entry for word in lists[head] for entry in known.entries(word) if entry < len(known.sayable)
        )
        assert first in known.circle(head), head


@each_language
def test_no_coarse_cruel_or_adult_word_is_sayable_or_suggested(language):
    known, words = lexicon(language), UNSAYABLE[language].split()
    assert set(keys_of(known.sayable)).isdisjoint(key_of(word + s) for word in words for s in ("", "s"))
    for word in words[::8]:
        assert set(finish(close_spellings(known, word + "x"))) <= set(known.sayable)


@each_language
def test_scoring_all_sayable_words_at_once_agrees_with_scoring_each(language):
    known = lexicon(language)
    for word in ("dragon", "dragon piano"):
        at_once = known.closeness_of_sayable(word)
        assert at_once[::97] == pytest.approx(known.closeness(word, known.sayable[::97]))
