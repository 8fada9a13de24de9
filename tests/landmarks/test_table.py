"""People round one phone or two."""

import json
import re
from dataclasses import replace

import pytest

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.hexes import NEIGHBOURS
from bivouac_engine.landmarks.layout import STARTING_WORDS, Layout
from bivouac_web.landmarks.computer import Computer
from bivouac_web.landmarks.wording import hex_name
from tests.fake_phone import FakePhone
from tests.landmarks.islands import TRAIL, explored, island, under_way
from tests.landmarks.phones import give, place, seated, shows_the_map, stage
from tests.landmarks.secrets import disguise
from tests.shell.games import finish

MARKUP = "<img src=x onerror=alert(1)>"


def link_of(phone):
    return re.search(r'data-link="[^#]*#([^"]*)"', phone.html)[1]


def test_the_map_is_in_the_page_only_while_the_scout_asks_for_it():
    phone, seen = seated(island()), []
    for action, fields in [
        ("take", {}),
        ("put-down", {}),
        ("take", {}),
        ("clue", {"clue": "a"}),
        ("take", {}),
    ]:
        phone.tap(action, **fields)
        seen.append((stage(phone), shows_the_map(phone)))
    assert seen == [
        ("scouting", True),
        ("to_scout", False),
        ("scouting", True),
        ("to_party", False),
        ("placing", False),
    ]


@pytest.mark.parametrize(
    "leave",
    [FakePhone.reload, lambda phone: phone.set_hidden(True), lambda phone: phone.visit("/landmarks/play")],
)
def test_coming_back_lands_on_the_hand_over_with_no_trace_of_the_scout(leave):
    phone = seated(island())
    before = phone.html
    phone.tap("take")
    phone.tap("hex", "3,0")
    phone.tap("draft", value="secret")
    leave(phone)
    assert phone.html == before


@pytest.mark.parametrize("mode", ["normal", "hard", "versus"])
def test_the_partys_screen_is_the_same_for_two_maps_that_differ_only_in_what_is_hidden(mode):
    match, route = under_way(["one", "two", "three"], mode=mode)
    words = {landmark.hex: landmark.word for landmark in match.state.landmarks[:STARTING_WORDS]}
    other = Layout(words, disguise(match.state, "party", Chance(1)).map).to_json()
    screens = []
    for record in (match.record, replace(match.record, deal=other)):
        phone = seated(Match.replay(record))
        party = [phone.html]
        phone.tap("take")
        scout = phone.html
        for action, arg, fields in [
            ("clue", "", {"clue": "four"}),
            ("take", "", {}),
            ("hex", route[0], {}),
            ("journal", "", {}),
        ]:
            phone.tap(action, arg, **fields)
            party.append(phone.html)
        screens.append((party, phone.announced, scout))
    assert screens[0][:2] == screens[1][:2]
    assert screens[0][2] != screens[1][2]


def test_a_tap_only_selects_and_lights_the_words_that_the_hex_touches():
    phone = seated(island().play("clue sleigh"))
    phone.tap("take")
    phone.tap("hex", "-2,0")
    assert re.findall(r'class="lm-hex tile lit[^>]*aria-label="\w+, (\w+)', phone.html) == ["snow", "horse"]
    assert phone.saved("landmarks").moves == ("clue sleigh",)
    phone.tap("place")
    assert phone.saved("landmarks").moves == ("clue sleigh", "place -2,0")
    assert 'data-do="undo"' not in phone.html


def test_a_clue_that_is_taken_back_returns_to_the_scouts_field():
    phone = seated(island())
    give(phone, "sleigh")
    phone.tap("undo")
    assert (stage(phone), phone.saved("landmarks").moves) == ("to_scout", ())
    phone.tap("take")
    assert 'value="sleigh"' in phone.html


def test_a_refused_clue_names_the_word_that_clashes_and_stays_in_the_field():
    phone = seated(island())
    give(phone, "KÏNG")
    assert "“king” is already on the island." in phone.text
    assert 'value="KÏNG"' in phone.html
    assert 'data-do="overrule"' not in phone.html


@pytest.mark.parametrize(
    ("clue", "warning"), [("kingdom", "root with “king”"), ("big red dog", "several words")]
)
def test_the_scout_can_overrule_a_warning(clue, warning):
    phone = seated(island())
    give(phone, clue)
    assert warning in phone.text
    assert phone.saved("landmarks").moves == ()
    phone.tap("overrule")
    assert phone.saved("landmarks").moves == (f"clue {clue}",)


@pytest.mark.parametrize(("clue", "doubted"), [("horseshoe", True), ("horseradish", False)])
def test_meaning_settles_what_spelling_can_not(clue, doubted):
    phone = seated(island())
    give(phone, clue)
    assert ("root with “horse”" in phone.text) is doubted


def test_a_clue_is_judged_by_its_spelling_when_the_lexicon_is_lost(monkeypatch):
    monkeypatch.setattr(Computer, "_loaded", {})
    phone = seated(island())
    phone.files["lexicon/en.lex"] = None
    give(phone, "kingdom")
    assert "root with “king”" in phone.text
    phone.tap("clue", clue="horseshoe")
    assert phone.saved("landmarks").moves == ("clue horseshoe",)


def test_the_last_tile_lands_before_the_map_and_the_verdict_are_shown():
    phone = seated(explored("treasure", "exit").after(3))
    phone.reduced_motion = False
    phone.tap("take")
    place(phone, TRAIL[1])
    assert "The exit!" in phone.text
    assert 'id="verdict"' not in phone.html
    assert "has-trap" not in phone.html
    assert "finished" in phone.saved("landmarks").notes
    phone.tap("skip")
    phone.settle()
    assert 'id="verdict"' in phone.html
    assert "has-trap" in phone.html
    assert phone.cues[-1] == "won"


def test_the_table_warns_when_two_tiles_are_left_and_at_the_last():
    assert "low-tiles" not in seated(explored(*["empty"] * 4)).html
    assert "2 tiles left!" in seated(explored(*["empty"] * 5)).text
    assert "Last tile!" in seated(explored(*["empty"] * 6).play("clue a")).text


def test_every_hex_names_its_neighbours_and_finds_are_announced():
    phone = seated(island("treasure"))
    labels = dict(re.findall(r'id="hex-(\w+)"[^>]*aria-label="([^"]*)"', phone.html))
    assert labels["B2"] == "B2, free, touches horse and snow"
    assert labels["G1"] == "G1, free, next to G2, F2 and F1"
    assert len(labels) == len({hex_name(hex) for hex in NEIGHBOURS}) == 37
    give(phone, "crown")
    phone.tap("take")
    place(phone, TRAIL[0])
    assert phone.announced == [
        "The clue is “crown”.",
        "“crown” is placed beside “king”. Treasure! That’s your first.",
    ]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_ending_has_its_own_words_and_shows_the_whole_map_and_the_chain(language):
    cooperative = [
        ("treasure", "exit"),
        ("exit",),
        ("treasure", "curse", "exit"),
        ("curse", "curse"),
        ("empty",) * 7,
    ]
    teams = [("green",) * 4, ("curse", *["green"] * 4), ("curse", "amulet")]
    games = [explored(*finds) for finds in cooperative] + [explored(*finds, mode="versus") for finds in teams]
    reasons = set()
    for match in games:
        html = seated(match, language).html
        reasons.add(re.search(r'id="verdict".*?<p>([^<]*)</p>', html)[1])
        assert len(re.findall(r'class="lm-hex[^"]*has-', html)) == len(match.state.map)
        assert 'id="chain"' in html and "lm-route" not in html, "nothing is drawn over the words"
    assert len(reasons) == len(games)


@pytest.mark.parametrize(
    ("finds", "mode", "notes", "then"),
    [
        (["exit"], "normal", {"names": ["Ana", "Bo", "Cy"]}, {"names": ["Bo", "Cy", "Ana"]}),
        (["exit"], "hard", {"computer": ["scout"]}, {"computer": ["party"]}),
        (
            ["green"] * 4,
            "versus",
            {"names": ["Ana", "Bo", "Cy", "Di", "Ed"], "first_blue": 2},
            {"names": ["Bo", "Ana", "Di", "Ed", "Cy"], "first_blue": 2},
        ),
    ],
)
def test_a_rematch_makes_the_next_player_scout(finds, mode, notes, then):
    phone = seated(explored(*finds, mode=mode), **notes)
    phone.tap("rematch")
    record = phone.saved("landmarks")
    assert ({key: record.notes[key] for key in then}, record.setup["mode"], record.moves) == (then, mode, ())


def test_teams_are_set_up_with_their_names():
    phone = FakePhone(route="/landmarks")
    phone.tap("mode", "versus")
    for field, name in [(10, "Ana"), (11, " Bo "), (12, "Cy"), (21, "Di")]:
        phone.tap("name", field, value=name)
    phone.tap("start")
    assert all(text in phone.text for text in ("Green · Ana, Bo, Cy", "Blue · Di", "Pass the phone to Ana."))


def test_the_language_of_the_words_is_not_the_apps():
    phone = FakePhone("en", route="/landmarks")
    phone.tap("language", "fr")
    phone.tap("start")
    assert phone.saved("landmarks").setup["language"] == "fr"
    assert "Hold to see the map" in phone.text


def with_own_words(*words):
    phone = FakePhone(route="/landmarks")
    phone.tap("second-phone", "on")
    phone.tap("own-words", "on")
    return typed(phone, words, "start")


def typed(phone, words, action):
    for index, word in enumerate(words):
        phone.tap("word", index, value=word)
    phone.tap(action)
    return phone


@pytest.mark.parametrize(("third", "message"), [("", "Write all three"), ("CHAT", "“chat” is there twice")])
def test_own_words_must_be_three_and_differ(third, message):
    phone = with_own_words("chat", "lune", third)
    assert message in phone.text
    assert "game/landmarks" not in phone.store.texts


def test_own_words_reach_a_second_phone_by_its_link_or_by_typing():
    words = ["café/thé", "50% #1", MARKUP]
    table = with_own_words(*words)
    link = link_of(table)
    scanned = FakePhone(route=link)
    by_code = typed(FakePhone(route=link.rsplit("/", 1)[0]), words, "words-typed")
    by_code.reload()
    dealt = Match.replay(table.saved("landmarks")).state
    assert list(dealt.words.values()) == words
    for phone in (scanned, by_code):
        phone.tap("take")
    assert scanned.html == by_code.html and all(word in phone.text for word in ("café", "50%"))
    assert (by_code.table.notes.words, by_code.table.view("scout").map) == (tuple(words), dealt.map)
    assert "<img" not in table.html + scanned.html


def test_with_a_second_phone_the_table_needs_no_hand_over_and_never_shows_the_map():
    match, route = under_way([])
    table = seated(match, second_phone=True)
    table.tap("invited")
    for number, hex in enumerate(route):
        assert not shows_the_map(table)
        table.tap("clue", clue=f"word{number}")
        assert not shows_the_map(table)
        place(table, hex)
    assert stage(table) == "over"


def test_a_second_phone_hides_its_map_and_keeps_its_ticks():
    match, route = under_way([])
    scout = FakePhone(route=link_of(seated(match, second_phone=True)))
    scout.tap("take")
    for hex in route[:2]:
        scout.tap("hex", hex)
        scout.tap("tick")
    scout.tap("untick")
    scout.tap("hex", route[0])
    scout.tap("name-tile", value="sleigh")
    scout.set_hidden(True)
    assert not shows_the_map(scout)
    scout.reload()
    assert not shows_the_map(scout)
    scout.tap("take")
    assert shows_the_map(scout)
    assert scout.table.notes.ticked == {str(route[0]): "sleigh"}


def test_the_map_can_move_between_phones_in_mid_game():
    phone, stages = seated(under_way(["one"])[0]), []
    phone.tap("seats")
    for _ in range(2):
        phone.tap("where", "scout")
        stages.append((stage(phone), "#/code/" in phone.html))
    assert stages == [("dictating", True), ("to_scout", False)]


def test_a_scout_corrects_a_word_that_they_typed_wrongly():
    link = link_of(with_own_words("chat", "lune", "vélo"))
    scout = typed(FakePhone(route=link.rsplit("/", 1)[0]), ["chat", "lnue", "vélo"], "words-typed")
    scout.tap("correct-words")
    typed(scout, ["chat", "lune", "vélo"], "words-typed")
    assert "lune" in scout.html and "lnue" not in scout.html


def test_the_same_deal_clears_a_scouts_ticks_and_their_phone_shows_their_name():
    match, route = under_way([])
    first, again = (link_of(seated(match, second_phone=True, names=["Zoé"], id=id)) for id in ("one", "two"))
    scout = FakePhone(route=first)
    scout.tap("take")
    scout.tap("hex", route[0])
    scout.tap("tick")
    scout.visit(first)
    assert scout.table.notes.ticked and "Zoé" in scout.text
    scout.visit(again)
    assert not scout.table.notes.ticked


def test_markup_in_a_clue_or_a_name_stays_text():
    phone = seated(island("exit"), names=[MARKUP, MARKUP])
    pages = [phone.html]
    give(phone, MARKUP)
    phone.tap("overrule")
    phone.tap("take")
    pages.append(phone.html)
    place(phone, TRAIL[0])
    phone.tap("journal")
    pages.append(phone.html)
    assert all("&lt;img src=x" in page and "<img" not in page for page in pages)


@pytest.mark.parametrize(
    "junk", [7, -3, "x", [[]], {"0": [], "1": {"hex": "9,9", "words": [], "sure": True}}, True]
)
def test_odd_notes_in_an_imported_game_do_no_harm(junk):
    notes = dict.fromkeys(["computer", "first_blue", "second_phone", "thoughts"], junk)
    phone = seated(explored("gold", mode="versus"), names=["Ana"], **notes)
    phone.tap("journal")
    assert stage(phone) == "to_scout"


def test_a_rematch_keeps_the_players_own_words():
    phone = with_own_words("chat", "lune", "vélo")
    first = phone.saved("landmarks")
    finish(phone)
    phone.tap("rematch")
    assert sorted(phone.saved("landmarks").deal["words"].values()) == ["chat", "lune", "vélo"]
    assert phone.saved("landmarks").deal["map"] != first.deal["map"]


def test_a_half_typed_clue_outlasts_the_rules_and_a_reload_but_is_not_the_next_turns():
    phone = seated(island())
    phone.tap("take")
    phone.tap("draft", value="slei")
    phone.visit("/landmarks/rules")
    phone.tap("back")
    phone.reload()
    assert "slei" not in phone.html
    phone.tap("take")
    assert 'value="slei"' in phone.html
    phone.tap("clue", clue="sleigh")
    phone.tap("take")
    place(phone, TRAIL[0])
    phone.tap("take")
    assert 'value=""' in phone.html


@pytest.mark.parametrize(("clue", "message"), [("\u3164", "Write a word first"), ("?!", "Punctuation alone")])
def test_a_clue_with_nothing_to_read_is_refused_at_the_desk(clue, message):
    phone = seated(island())
    give(phone, clue)
    assert message in phone.text and phone.saved("landmarks").moves == ()


def test_a_scouts_phone_of_the_first_release_keeps_its_ticks_and_is_offered_at_home():
    match, route = under_way([])
    link = link_of(seated(match, second_phone=True))
    scout = FakePhone()
    kept = {"code": link.split("/")[2], "words": ["a", "b", "c"], "ticked": {str(route[0]): "sleigh"}}
    scout.remembered["landmarks/companion"] = json.dumps(kept)
    for _ in range(2):
        scout.visit("/")
        assert 'href="#/landmarks/seat"' in scout.html
        scout.visit("/landmarks/seat")
        scout.tap("take")
        assert all(word in scout.html for word in ("sleigh", *match.state.words.values()))
    scout.tap("guest-menu")
    scout.tap("leave-seat")
    scout.tap("yes")
    assert scout.route == "/" and "/landmarks/seat" not in scout.html
