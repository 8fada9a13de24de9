"""The computer in each seat, the guided game, the daily island and the review."""

import re
from itertools import combinations

import pytest

from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.state import seats_of
from bivouac_web.landmarks.computer import Computer
from tests.fake_phone import FakePhone
from tests.landmarks.islands import TRAIL, explored, island, under_way
from tests.landmarks.phones import give, match_of, place, play_on, said, seated, shows_the_map, stage


@pytest.mark.parametrize("mode", [Mode.HARD, Mode.VERSUS])
def test_any_seat_can_be_the_computer(mode):
    seats = seats_of(mode)
    for computer in [*combinations(seats, 1), *combinations(seats, 2)]:
        phone = seated(under_way([], mode=mode.value)[0], computer=list(computer))
        play_on(phone, moves=4)
        match = match_of(phone)
        by_computer = [str(n) for n, step in enumerate(match.steps[:-1]) if step.state.to_play in computer]
        assert list(match.record.notes["thoughts"]) == by_computer
        assert len(match.record.moves) >= 4


@pytest.mark.parametrize(("role", "stages"), [("scout", {"scouting"}), ("party", {"placing"})])
def test_one_player_needs_no_hand_over(role, stages):
    phone = FakePhone(route="/landmarks/alone")
    phone.tap("start", role)
    assert play_on(phone, moves=4) == stages


def test_the_computer_can_take_a_seat_or_leave_it_during_a_game():
    phone = seated(under_way([])[0])
    phone.tap("computer", "scout")
    assert 'data-do="yes">' in phone.html
    phone.tap("yes")
    phone.settle()
    assert stage(phone) == "placing"
    place(phone, match_of(phone).state.frontier[0])
    phone.tap("seats")
    phone.tap("computer", "scout", value="off")
    phone.tap("yes")
    phone.reload()
    assert stage(phone) in ("to_scout", "to_party")
    assert "computer" not in phone.saved("landmarks").notes


def test_the_computer_party_says_why():
    phone = seated(island(), computer=["party"])
    phone.tap("clue", clue="crown")
    phone.settle()
    assert "“king”" in said(phone)


def test_an_unknown_word_spends_no_tile_and_brings_close_spellings():
    phone = seated(island(), computer=["party"])
    phone.tap("clue", clue="elefant")
    assert "“elefant”" in said(phone)
    assert 'data-do="offer" data-arg="elephant"' in phone.html
    assert phone.saved("landmarks").moves == ()
    phone.tap("offer", "elephant")
    assert 'value="elephant"' in phone.html


def test_spellings_go_with_the_word_that_they_were_for():
    phone = seated(island(), computer=["party"])
    phone.tap("clue", clue="elefant")
    phone.tap("draft", value="tiger")
    assert 'data-do="offer"' not in phone.html


def test_no_spelling_is_offered_that_is_on_the_island():
    phone = seated(island(), computer=["party"])
    phone.tap("clue", clue="horsse")
    offers = re.findall(r'data-do="offer" data-arg="([^"]*)"', phone.html)
    assert "“horsse”" in said(phone)
    assert not {"horse", "horses"} & set(offers)


def test_alone_as_the_party_a_find_stays_explained_beside_the_next_clue():
    phone = seated(island("curse").play("clue crown"), computer=["scout"])
    place(phone, TRAIL[0])
    phone.settle()
    assert stage(phone) == "placing"
    assert "Find the amulet before you leave." in phone.text
    phone.reload()
    assert "Find the amulet before you leave." in phone.text


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "4 tiles left, and room for only 6"),
        ("fr", "Il vous reste 4 tuiles, et votre sac ne peut plus en contenir que 6"),
    ],
)
def test_a_trap_tells_the_tiles_in_hand_apart_from_the_room_for_them(language, message):
    assert message in seated(explored("empty", "trap"), language).text


def test_a_stuck_scout_gets_three_suggestions_that_the_party_never_sees():
    phone = seated(under_way([])[0])
    phone.tap("take")
    phone.tap("suggest")
    phone.settle()
    offers = re.findall(r'data-do="offer" data-arg="([^"]*)"', phone.html)
    assert len(set(offers)) == 3
    phone.tap("offer", offers[0])
    assert "chosen" in phone.html
    phone.tap("clue", clue=offers[0])
    assert stage(phone) == "to_party"
    assert not any(trace in phone.html for trace in ("chosen", 'data-do="offer"'))
    assert phone.saved("landmarks").notes["hints"]


def test_what_the_scout_meant_is_told_only_after_the_game():
    phone = seated(under_way([])[0], computer=["scout"])
    play_on(phone, moves=3)
    phone.tap("journal")
    assert "meant" not in phone.html
    phone.tap("close-sheet")
    play_on(phone)
    phone.tap("journal")
    assert phone.html.count("lm-meant") == len(phone.saved("landmarks").moves) // 2


@pytest.mark.parametrize(("content", "message"), [(None, "not on this phone"), (b"junk" * 99, "is damaged")])
@pytest.mark.parametrize("role", ["scout", "party"])
def test_without_a_lexicon_the_table_says_so_and_people_play_on(monkeypatch, role, content, message):
    monkeypatch.setattr(Computer, "_loaded", {})
    phone = FakePhone()
    phone.files["lexicon/en.lex"] = content
    phone.resume(island().noted(computer=[role]).record)
    if role == "party":
        phone.tap("clue", clue="crown")
    phone.settle()
    assert message in phone.text
    phone.tap("without-computer")
    phone.tap("yes")
    assert not shows_the_map(phone)
    give(phone, "crown")
    assert phone.saved("landmarks").moves == ("clue crown",)


def test_the_computer_plays_on_once_its_lexicon_is_back(monkeypatch):
    monkeypatch.setattr(Computer, "_loaded", {})
    phone = FakePhone()
    phone.files["lexicon/en.lex"] = None
    phone.resume(island().noted(computer=["scout"]).record)
    phone.settle()
    phone.files.clear()
    phone.tap("retry")
    phone.settle()
    assert stage(phone) == "placing"


def test_own_words_must_be_known_to_a_computer_that_plays():
    phone = FakePhone(route="/landmarks")
    phone.tap("computer", "scout", value="on")
    phone.tap("own-words", "on")
    for index, word in enumerate(["cat", "zqxwv", "moon"]):
        phone.tap("word", index, value=word)
    phone.tap("start")
    assert "doesn’t know “zqxwv”" in phone.text


@pytest.mark.parametrize(("word", "plays"), [("zqxwv", False), ("dog", True)])
def test_playing_alone_also_needs_own_words_that_the_computer_knows(word, plays):
    phone = FakePhone(route="/landmarks")
    phone.tap("own-words", "on")
    for index, own in enumerate(["cat", word, "moon"]):
        phone.tap("word", index, value=own)
    phone.tap("start")
    phone.tap("computer", "scout")
    assert ("doesn’t know “zqxwv”" in phone.text) != plays
    assert ('data-do="yes"' in phone.html) == plays
    if plays:
        phone.tap("yes")
        phone.settle()
        assert stage(phone) == "placing"
        assert phone.saved("landmarks").notes["sure_footing"]


def test_the_daily_island_is_the_same_for_all_and_its_result_spoils_nothing():
    phones = [FakePhone(route="/landmarks/daily") for _ in range(2)]
    phones[1].seeds = 99
    for phone in phones:
        phone.tap("start")
        play_on(phone)
    first, second = map(match_of, phones)
    assert (first.record.deal, first.record.moves) == (second.record.deal, second.record.moves)
    phones[0].tap("share-game")
    shared = re.search(r'class="share-text">([^<]*)', phones[0].html)[1]
    assert f"{len(first.record.moves) // 2} clue" in shared
    assert not set(re.findall(r"\w+", shared)) & set(first.state.words.values())


def test_a_review_shows_each_step_without_a_lexicon(monkeypatch):
    phone = seated(under_way([])[0], computer=["scout"])
    play_on(phone)
    monkeypatch.setattr(Computer, "_loaded", {})
    phone.files["lexicon/en.lex"] = None
    moves = phone.saved("landmarks").moves
    phone.tap("more-ways")
    phone.visit(re.search(r'href="#(/landmarks/review/[^"]*)"', phone.html)[1])
    for number in range(1, len(moves) + 1):
        phone.tap("step-by", 1)
        assert len(re.findall(r'class="lm-hex[^"]* tile', phone.html)) == 3 + number // 2
        assert len(re.findall(r"lm-hex[^>]* meant", phone.html)) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_guided_game_survives_reloads_and_stops_a_wrong_placing(language):
    phone = FakePhone(language, route="/landmarks/guide")
    for _ in range(5):
        phone.tap("hex", "0,1")
        assert 'aria-disabled="true"' in phone.html
        place(phone, re.search(r'lm-hex pointed[^>]*data-arg="([^"]*)"', phone.html)[1])
        phone.reload()
        phone.settle()
    give(phone, {"en": "season", "fr": "saison"}[language])
    phone.settle()
    assert 'data-outcome="won"' in phone.html


def test_the_guided_game_meets_and_explains_every_kind_of_find():
    phone, tips = FakePhone(route="/landmarks/guide"), ""
    for _ in range(5):
        place(phone, re.search(r'lm-hex pointed[^>]*data-arg="([^"]*)"', phone.html)[1])
        tips += phone.text
        phone.settle()
        tips += phone.text
    assert set(re.findall(r"tile[^>]* has-(\w+)", phone.html)) == {
        "treasure",
        "trap",
        "curse",
        "amulet",
        "water",
    }
    for lesson in ("one to win", "A trap takes", "second curse", "amulet lifts", "Water refills"):
        assert lesson in tips


def guided_to_the_clue():
    phone = FakePhone(route="/landmarks/guide")
    for _ in range(5):
        place(phone, re.search(r'lm-hex pointed[^>]*data-arg="([^"]*)"', phone.html)[1])
        phone.settle()
    phone.tap("take")
    return phone


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("zzqqx", "“zzqqx”"),
        ("queen", "wouldn’t lead me to “winter”"),
        ("autumn", "You made it!"),
    ],
)
def test_the_guided_game_understands_only_what_the_real_partner_would(clue, answer):
    phone = guided_to_the_clue()
    phone.tap("clue", clue=clue)
    phone.settle()
    assert answer in phone.text


def test_the_guided_game_can_be_finished_without_a_lexicon(monkeypatch):
    monkeypatch.setattr(Computer, "_loaded", {})
    phone = guided_to_the_clue()
    phone.files["lexicon/en.lex"] = None
    phone.tap("clue", clue="autumn")
    assert "For now, try “season”" in phone.text
    phone.tap("clue", clue="season")
    phone.settle()
    assert 'data-outcome="won"' in phone.html


def test_giving_the_partys_seat_to_the_computer_asks_before_it_shows_the_map_or_plays():
    phone = seated(under_way([])[0].play("clue river"))
    phone.tap("seats")
    phone.tap("computer", "party", value="on")
    phone.settle()
    assert "It will play at once. The map will be shown at once" in phone.text
    assert not shows_the_map(phone) and phone.saved("landmarks").moves == ("clue river",)
    assert 'data-do="yes" data-held' in phone.html
    phone.tap("yes")
    phone.settle()
    assert shows_the_map(phone) and len(phone.saved("landmarks").moves) == 2


def test_the_computer_plays_on_while_the_rules_are_being_read():
    phone = FakePhone()
    phone.resume(under_way([])[0].noted(computer=["scout"]).record)
    phone.visit("/landmarks/rules")
    phone.settle()
    assert len(phone.saved("landmarks").moves) == 1


def test_the_computers_move_is_sounded_and_announced_like_a_persons():
    heard = []
    for computer in ([], ["party"]):
        phone = seated(island().play("clue crown"), computer=computer)
        if computer:
            phone.settle()
        else:
            phone.tap("take")
            place(phone, match_of(seated_and_settled()).state.landmarks[-1].hex)
        heard.append((phone.announced[-1], phone.cues[-1]))
    assert heard[1][0].startswith(heard[0][0]) and heard[0][1] == heard[1][1]


def seated_and_settled():
    phone = seated(island().play("clue crown"), computer=["party"])
    phone.settle()
    return phone


@pytest.mark.parametrize(
    ("computer", "takes_over", "mark"),
    [
        (["scout"], None, None),
        (["scout", "party"], None, "played for you"),
        (["scout"], "party", "played for you"),
    ],
)
def test_a_game_that_the_computer_played_for_you_is_kept_and_marked(computer, takes_over, mark):
    phone = seated(under_way([])[0], computer=computer)
    if takes_over:
        play_on(phone, moves=3)
        phone.tap("seats")
        phone.tap("computer", takes_over, value="on")
        phone.tap("yes")
    play_on(phone)
    phone.visit("/logbook")
    assert ("Not counted" in phone.text, "standings" in phone.html) == (bool(mark), not mark)
    assert not mark or mark in phone.text
