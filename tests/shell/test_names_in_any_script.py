"""What players type keeps its direction to itself, is not translated, and is cut by whole characters."""

import re

import pytest

from bivouac_web.kit.tags import p
from bivouac_web.kit.text import cut
from bivouac_web.kit.translator import translator
from tests.fake_phone import FakePhone
from tests.shell.games import bring, case, fault, keys, logbook

ASTRONAUT, FLAG = "👩\u200d🚀", "🇧🇪"


@pytest.mark.parametrize("sign", [ASTRONAUT, FLAG, "e\u0301", "👍🏽", "❤\ufe0f"])
def test_text_is_cut_by_whole_characters(sign):
    assert {cut(sign * 3, limit) for limit in range(len(sign) * 3 + 1)} == {
        sign * count for count in range(4)
    }


def test_a_name_in_a_sentence_is_text_that_is_kept_from_the_translator():
    sentence = translator("en")("pass-phone", name="<b>Rose {x}")
    assert sentence == "Pass the phone to <b>Rose {x}."
    assert 'to <bdi translate="no">&lt;b&gt;Rose {x}</bdi>.' in str(p[sentence])


def test_right_to_left_names_keep_their_order_in_a_list_and_lead_to_their_pages():
    phone = bring(FakePhone(), content=fault("cousins.jsonl"))
    assert "\u2068ليلى\u2069, \u2068سامي\u2069, Rose" in logbook(phone)
    pages = re.findall(r'href="#(/logbook/[^"]+)"', phone.html)
    assert len(pages) == 6
    for page in pages:
        phone.visit(page)
        assert len(keys(phone)) == 1


def test_a_name_that_ends_as_a_sentence_does_leads_to_its_page():
    phone = bring(FakePhone(), case("won", names=["J.R."]))
    logbook(phone)
    phone.visit(re.search(r'href="#(/logbook/[^"]+)"', phone.html)[1] + ".")
    assert len(keys(phone)) == 1


@pytest.mark.parametrize("game", ["landmarks", "spotlight"])
def test_a_name_cannot_turn_the_text_after_it_round(game):
    phone = FakePhone()
    phone.resume(case("won", 0, game, names=["Zo\u202eé", "Max"]))
    phone.settle()
    assert "\u202e" not in phone.html and phone.table.notes.names[0] == "Zoé"
