"""The guided game, the daily challenge and the rules."""

import re

import pytest

from bivouac_web.kit.translator import phrases
from tests.spotlight.family import Family


@pytest.mark.parametrize("number", [0, 3, 15])
def test_the_guide_has_a_new_tip_at_every_step_whatever_is_dialled(number):
    family, tips = Family(), []
    family.visit("/spotlight/guide")
    family.settle()
    while family.at != "farewell":
        tips.append(re.search(r'class="guide-tip".*?<p>(.*?)</p>', family.html)[1])
        if family.at == "search":
            family.tap("to-dial")
        elif family.at == "dial":
            family.dial(number)
        else:
            family.onward()
    assert len(tips) == len(set(tips)) == 12
    assert "game/spotlight" not in family.store.texts


def test_the_guide_counts_its_own_two_cards_and_tells_of_the_roll_once_it_is_made():
    family = Family()
    family.visit("/spotlight/guide")
    family.settle()
    assert "Card 1 of 2" in family.text
    family.search(3)
    family.onward()
    family.reduced_motion = False
    family.tap("moon")
    assert family.at == "moon" and "weakens" not in family.text
    family.settle()
    assert "This roll weakens your lamp!" in family.text
    family.onward()
    assert "Card 2 of 2" in family.text
    family.search(5)
    while family.at != "moon":
        family.onward()
    assert "Next card" not in family.text


def test_the_offer_and_every_choice_of_the_set_up_have_a_picture():
    family = Family(route="/spotlight", newcomer=True)
    offer = re.findall(r'<button[^>]*data-do="(?:accept|decline)-guide".*?</button>', family.html)
    family.tap("decline-guide")
    choices = re.findall(r'<label(?! class="field").*?</label>', family.html)
    assert (len(offer), len(choices)) == (2, 21)
    assert [control for control in offer + choices if not re.search('class="(art|symbol) ', control)] == []


def test_the_daily_is_one_solo_game_for_everyone_and_is_shared_without_spoilers():
    family, other = Family(route="/spotlight/daily"), Family(language="fr", route="/spotlight/daily")
    other.seeds = 99
    for phone in (family, other):
        phone.tap("start")
        phone.settle()
    assert family.match.record.deal == other.match.record.deal
    for miss in (0, 1, 0, -1, 0):
        family.search(family.solution() - miss)
        family.watch()
    family.tap("share-game")
    _, counted, moons, score, *_ = re.search(r'<pre class="share-text">(.*?)</pre>', family.html, re.DOTALL)[
        1
    ].split("\n")
    copies = sum(solved.solution for solved in family.match.state.solved)
    assert (counted, moons) == (f"3 exact, {copies - 2} of {copies} found", "●◐●○●")
    assert re.findall(r"\d+", score) == [str(family.match.summary["score"])]
    family.tap("close-sheet")
    assert re.search(r"<h2[^>]*>([^<]*)", family.html)[1] == counted
    for page in ("/", "/spotlight/daily"):
        family.visit(page)
        assert counted in family.text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_rules_page_has_every_rule_and_ruling(language):
    text = Family(language=language, route="/spotlight/rules").text
    told = [
        words
        for key, words in phrases(language, "bivouac_web.spotlight", "spotlight").items()
        if key.startswith("rul") and isinstance(words, str)
    ]
    assert len(told) > 25
    assert [words for words in told if words.replace("\xa0", " ") not in text] == []
