"""Pico at the table: which scout it is, what it says, and what it shows."""

import re
from dataclasses import replace

import pytest

from bivouac_engine import Match
from bivouac_engine.landmarks.finds import Find, Mode
from bivouac_engine.landmarks.hexes import ISLAND
from bivouac_engine.landmarks.state import Landmark
from bivouac_web.landmarks import BOX
from bivouac_web.landmarks.notes import IslandNotes, Thought
from bivouac_web.landmarks.pico import Commentary
from tests.fake_phone import FakePhone
from tests.landmarks.islands import island, under_way
from tests.landmarks.phones import marked, match_of, place, play_on, said, seated, stage, wait


def with_words(*words, finds=()):
    record = island(*finds).record
    return Match.replay(
        replace(record, deal=record.deal | {"words": dict(zip(record.deal["words"], words, strict=True))})
    )


def win(phone):
    phone.settle()
    while not match_of(phone).over:
        place(phone, marked(phone))
        phone.settle()
    assert 'data-outcome="won"' in phone.html


def bold(phone):
    return phone.saved("landmarks").notes.get("bold", False)


def test_the_scout_is_gentle_until_a_first_win_and_then_bold_unless_the_players_choose():
    phone = FakePhone(route="/landmarks/alone")
    phone.tap("start", "party")
    assert not bold(phone)
    win(phone)
    phone.visit("/landmarks/alone")
    assert "Bold Pico ·" in phone.text
    phone.tap("start", "scout")
    assert not bold(phone), "a person who scouts keeps the gentle footing"
    for choice, expected in ((None, True), ("gentle", False)):
        phone.settle()
        phone.visit("/landmarks/alone")
        if choice:
            phone.tap("scout", choice)
        phone.tap("start", "party")
        phone.tap("yes")
        assert bold(phone) == expected


def test_a_friend_who_takes_up_a_result_gets_the_same_scout():
    phone = FakePhone(route="/landmarks/alone")
    phone.tap("scout", "bold")
    phone.tap("start", "party")
    play_on(phone)
    phone.tap("share-game")
    friend = FakePhone(route=re.search(r'class="share-text">[^<]*?#(/[^\s<]+)', phone.html)[1])
    friend.tap("start")
    assert bold(friend)


def test_the_daily_has_the_bold_scout():
    phone = FakePhone(route="/landmarks/daily")
    phone.tap("start")
    assert bold(phone)


def test_a_hand_is_announced_and_stays_on_the_clue():
    match = with_words("piano", "zzyzxq", "king", finds=("empty",) * 3 + ("treasure",))
    thoughts = {"0": {"hex": "-2,1", "words": ["king"], "hand": True}}
    phone = seated(
        match.play("clue crown"), computer=["scout"], sure_footing=True, bold=True, thoughts=thoughts
    )
    assert said(phone) in [BOX.translator("en")(f"pico-hand-{number}") for number in range(1, 6)]
    phone.tap("hex", "-3,3")
    assert "helping hand" in phone.text
    phone.tap("place")
    assert match_of(phone).record.moves[1] == "place -2,1"


@pytest.mark.parametrize("peril", ["trap", "curse"])
def test_a_slide_says_what_it_spared_the_party_and_leaves_it_on_the_island(peril):
    phone = seated(island(peril), computer=["party"], sure_footing=True)
    phone.tap("hex", "-2,2")
    phone.tap("clue", clue="queen")
    phone.settle()
    match = match_of(phone)
    assert match.record.notes["aims"]["0"]["perils"] == {"-3,3": peril}
    party = seated(
        match.after(1), computer=["scout"], chosen=None, thoughts=match.record.notes["aims"], aims=None
    )
    assert f"has-{peril}" not in party.html
    place(party, "-3,3")
    assert f"The tile slides clear of a {peril}." in party.text
    assert re.search(f'has-{peril}[^>]*data-arg="-3,3"', party.html)


@pytest.mark.parametrize("counted", [True, False])
def test_a_persons_clue_for_one_of_two_words_gets_the_computers_footing(counted):
    phone = seated(
        with_words("ladder", "coconut", "song"), computer=["party"], sure_footing=True, say_how_many=counted
    )
    phone.tap("hex", "-2,1")
    if counted:
        phone.tap("count")
    phone.tap("clue", clue="melody")
    phone.settle()
    assert match_of(phone).record.moves[1] == "place -2,1"
    assert "Understood!" in phone.text


def test_with_no_idea_it_asks_for_another_clue_in_new_words_and_spends_no_tile():
    phone, asks = seated(island(), computer=["party"]), set()
    for _ in range(3):
        phone.tap("clue", clue="spreadsheet")
        asks.add(said(phone))
    assert len(asks) == 3 and all("“spreadsheet”" in ask for ask in asks)
    assert (stage(phone), phone.saved("landmarks").moves) == ("scouting", ())


def test_a_blind_guess_that_lands_right_is_called_luck():
    notes = {
        "aims": {"0": {"hex": "-3,3", "words": []}},
        "thoughts": {"1": {"hex": "-3,3", "words": [], "sure": False}},
    }
    phone = seated(
        island().play("clue zzyzxq").play("place -3,3"), computer=["party"], sure_footing=True, **notes
    )
    assert "rings no bells" in said(phone)
    assert "A stroke of luck!" in phone.text and "Understood" not in phone.text


@pytest.mark.parametrize(
    ("mode", "party", "owned"), [("normal", "party", True), ("versus", "green-party", False)]
)
def test_it_owns_a_mistake_unless_that_would_show_the_mark_to_a_person_in_a_party(mode, party, owned):
    notes = {
        "aims": {"0": {"hex": "-2,-1", "words": ["snow"]}},
        "thoughts": {"1": {"hex": "-3,3", "words": ["king"]}},
    }
    match = island(mode=mode).play("clue crown").play("place -3,3")
    phone = seated(match, computer=[party], sure_footing=True, **notes)
    assert "“king”" in said(phone)
    assert ("“snow”" in said(phone), 'data-mood="sorry"' in phone.html) == (owned, owned)


def test_it_hovers_between_the_hexes_that_it_hesitates_over_before_it_says_why():
    phone = seated(with_words("elephant", "piano", "oak"), computer=["party"])
    phone.tap("clue", clue="trunk")
    while "lm-flight" not in phone.html:
        wait(phone, 0.02)
    thought = phone.saved("landmarks").notes["thoughts"]["1"]
    weighed = re.findall(r'class="lm-hex weighed[^>]*data-arg="([^"]*)"', phone.html)
    assert set(weighed) == {thought["hex"], *thought["rivals"]} and len(weighed) > 1
    assert "lm-flight torn" in phone.html and not said(phone)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("role", [0, 1], ids=["scout", "party"])
def test_no_line_comes_twice_even_when_the_whole_island_is_filled(language, role):
    finds = [Find.EMPTY, Find.TRAP, Find.EMPTY, Find.TREASURE]
    marks = [Landmark(hex, f"w{n}", finds[n % 4] if n > 2 else None) for n, hex in enumerate(ISLAND)]
    table = replace(island().state, landmarks=tuple(marks), mode=Mode.NORMAL)
    thoughts = {
        str(2 * turn + role): Thought(str(mark.hex), ("same",)) for turn, mark in enumerate(marks[3:])
    }
    notes = IslandNotes(computer=("scout",), sure_footing=True, thoughts=thoughts)
    told = Commentary(table, notes, BOX.translator(language), marks_are_open=True)
    lines = [remark.text for remark in (*told.reasons.values(), *told.reactions.values()) if remark.text]
    assert len(set(lines)) == len(lines) > 20
    assert len(set(told.empties.values())) == len(told.empties) > 15


def test_a_reload_changes_no_line():
    phone = seated(under_way([])[0], computer=["scout"], sure_footing=True)
    phone.settle()
    place(phone, marked(phone))
    phone.settle()
    before = said(phone)
    phone.reload()
    assert said(phone) == before != ""
