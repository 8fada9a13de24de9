"""Sure footing and saying how many, from the set-up to the review."""

import re

import pytest

from bivouac.places import SOURCES
from bivouac_engine import DealCode, Match, deal
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.record_file import read_record
from tests.fake_phone import FakePhone
from tests.landmarks.islands import island
from tests.landmarks.phones import give, marked, match_of, place, play_on, seated

BESIDE_KING = (Hex(-3, 3), Hex(-2, 2))
BESIDE_SNOW, BESIDE_KING_AND_HORSE = Hex(-2, -1), Hex(-2, 1)


def scouting(**aids):
    return seated(island(), computer=["party"], **aids)


def aim(phone, hex, clue):
    phone.tap("hex", hex)
    phone.tap("clue", clue=clue)
    phone.settle()


def crown_waits(hex=BESIDE_KING[0], **aids):
    thoughts = {"0": {"hex": str(hex), "words": ["king"]}}
    return seated(island().play("clue crown"), computer=["scout"], thoughts=thoughts, **aids)


def review(phone):
    phone.tap("more-ways")
    phone.visit(re.search(r'href="#(/landmarks/review/[^"]*)"', phone.html)[1])


def flags(phone):
    return dict(re.findall(r'aria-label="(\w\d),[^"]*, (meant|chosen|spot on),', phone.html))


def shared(phone):
    phone.tap("share-game")
    return re.search(r'class="share-text">([^<]*)', phone.html)[1]


def aids_of(phone):
    return {"sure_footing", "say_how_many"} & set(phone.saved("landmarks").notes)


@pytest.mark.parametrize("route", ["/landmarks/alone", "/landmarks/daily", "/landmarks"])
def test_a_new_game_with_the_computer_has_sure_footing_and_no_count(route):
    phone = FakePhone(route=route)
    if route == "/landmarks":
        phone.tap("computer", "scout", value="on")
    phone.tap("start", "party")
    assert aids_of(phone) == {"sure_footing"}


def test_a_friend_who_takes_up_a_result_has_sure_footing_too():
    phone = FakePhone(route="/landmarks/alone")
    phone.tap("start", "scout")
    play_on(phone)
    friend = FakePhone(route=re.search(r"#(/\S+)", shared(phone))[1])
    friend.tap("start")
    assert friend.saved("landmarks").notes["computer"] == ["party"]
    assert aids_of(friend) == {"sure_footing"}


def test_people_alone_are_offered_no_aid():
    phone = FakePhone(route="/landmarks")
    assert "Sure footing" not in phone.text
    phone.tap("start")
    assert not aids_of(phone)


def test_the_choice_of_aids_is_kept_for_a_rematch():
    phone = FakePhone(route="/landmarks/alone")
    phone.tap("sure-footing", value="off")
    phone.tap("say-how-many", value="on")
    phone.tap("start", "party")
    play_on(phone)
    phone.tap("rematch")
    assert not phone.saved("landmarks").moves
    assert aids_of(phone) == {"say_how_many"}


def test_an_aid_can_be_switched_during_a_game():
    phone = scouting(sure_footing=True)
    phone.tap("seats")
    phone.tap("sure-footing", value="off")
    phone.tap("close-sheet")
    phone.tap("clue", clue="crown")
    assert phone.saved("landmarks").moves[0] == "clue crown"


@pytest.mark.parametrize(
    ("sure_footing", "chosen", "landed"),
    [(True, "-2,2", "-3,3"), (True, "-2,1", "-2,1"), (True, "-2,-1", "-2,-1"), (False, "-2,2", "-2,2")],
)
def test_only_a_clue_read_rightly_slides_and_the_move_is_where_it_lands(sure_footing, chosen, landed):
    phone = crown_waits(sure_footing=sure_footing)
    place(phone, chosen)
    assert phone.saved("landmarks").moves[1] == f"place {landed}"
    assert ("The tile slides to the hex meant" in phone.text) == (chosen != landed)


def test_the_party_sees_nothing_of_the_hex_meant_before_it_places():
    pages = set()
    for hex in (*BESIDE_KING, BESIDE_SNOW):
        phone = crown_waits(hex, sure_footing=True)
        phone.tap("hex", BESIDE_KING[0])
        phone.tap("journal")
        pages.add(phone.html)
    assert len(pages) == 1


@pytest.mark.parametrize("tapped", [None, "-3,0", "3,0"])
def test_a_scout_must_mark_a_hex_where_a_tile_can_go(tapped):
    phone = scouting(sure_footing=True)
    if tapped:
        phone.tap("hex", tapped)
    phone.tap("clue", clue="crown")
    assert "First tap the hex you mean" in phone.text
    assert not phone.saved("landmarks").moves
    assert 'value="crown"' in phone.html


def test_the_computer_chooses_the_same_hex_whatever_the_mark():
    choices = set()
    for mark in island().state.frontier:
        phone = scouting(sure_footing=True)
        aim(phone, mark, "crown")
        record = phone.saved("landmarks")
        choice = record.notes["thoughts"]["1"]["hex"]
        choices.add(choice)
        assert record.moves[1] == f"place {mark if mark in (*BESIDE_KING, BESIDE_KING_AND_HORSE) else choice}"
    assert len(choices) == 1


def test_a_clue_given_in_place_of_the_computers_is_not_credited_with_its_thought():
    phone = crown_waits()
    phone.tap("seats")
    phone.tap("computer", "scout", value="off")
    phone.tap("yes")
    phone.tap("undo")
    give(phone, "winter")
    assert phone.saved("landmarks").moves == ("clue winter",)
    assert "thoughts" not in phone.saved("landmarks").notes


@pytest.mark.parametrize("count", [1, 2])
def test_the_computer_places_beside_as_many_words_as_it_is_told(count):
    phone = scouting(say_how_many=True)
    phone.tap("clue", clue="sleigh")
    assert "how many words" in phone.text and not phone.saved("landmarks").moves
    for _ in range(count):
        phone.tap("count")
    phone.tap("clue", clue="sleigh")
    phone.settle()
    assert len(island().state.touching(match_of(phone).state.landmarks[-1].hex)) == count


@pytest.mark.parametrize("on", [False, True])
def test_the_computer_says_how_many_only_with_the_aid(on):
    phone = seated(island(), computer=["scout"], say_how_many=on)
    phone.settle()
    count = len(phone.saved("landmarks").notes["thoughts"]["0"]["words"])
    assert re.findall(r'id="told"[^>]*>(\d) word', phone.html) == [str(count)] * on


def two_of_three(role):
    """Read to the very hex, read rightly but beside it, and misread onto the exit."""
    match = island("treasure", "empty", "exit").noted(sure_footing=True)
    match = match.play("clue winter").play("place -2,-1").play("clue crown").play("place -3,3")
    aims = {str(2 * turn): {"hex": hex, "words": []} for turn, hex in enumerate(["-2,-1", "-3,3", "-2,1"])}
    notes = {"thoughts" if role == "party" else "aims": aims, "chosen": {"3": "-2,2"}}
    phone = seated(match.play("clue saddle"), **notes)
    phone.attend(phone.table.play("party", "place -2,0", computer=["scout" if role == "party" else "party"]))
    phone.settle()
    return phone


@pytest.mark.parametrize("role", ["scout", "party"])
def test_the_ending_the_shared_result_and_the_review_count_the_clues_understood(role):
    phone = two_of_three(role)
    assert "Clues understood: 2 of 3" in phone.text
    assert "Clues understood: 2 of 3" in shared(phone)
    review(phone)
    assert "Clues understood: 2 of 3" in phone.text


@pytest.mark.parametrize("role", ["scout", "party"])
def test_the_review_shows_the_hex_meant_beside_the_hex_chosen(role):
    phone, seen = two_of_three(role), []
    review(phone)
    for _ in range(3):
        phone.tap("step-by", 2)
        seen.append(flags(phone))
    assert seen == [{"B1": "spot on"}, {"A4": "meant", "B4": "chosen"}, {"B3": "meant", "B2": "chosen"}]
    assert "Crossed wires. The scout meant a hex beside “horse” and “king”." in phone.text
    assert not re.search(r"\b[A-G][1-7]\b", phone.text), "no hex is named, as the board labels none"


def test_a_game_in_which_no_hex_was_marked_claims_no_count():
    phone = scouting()
    play_on(phone)
    assert "understood" not in phone.text + shared(phone)


def sample(name):
    return Match.replay(read_record((SOURCES / f"tests/saves/landmarks-{name}.json").read_text("utf-8")))


def test_a_daily_begun_before_the_aids_is_the_same_island_and_goes_on_without_them():
    daily = sample("normal").after(1)
    phone = FakePhone("fr", route="/landmarks/daily")
    phone.tap("start")
    assert phone.saved("landmarks").deal == daily.record.deal
    phone = seated(daily)
    assert marked(phone) == Hex(-1, -1)
    place(phone, "-1,-2")
    assert phone.saved("landmarks").moves[1] == "place -1,-2"
    assert not aids_of(phone)


def test_a_saved_game_keeps_its_marks_and_the_hexes_chosen():
    phone = seated(sample("aids"))
    phone.tap("journal")
    assert "Clues understood: 14 of 14" in phone.text
    assert phone.text.count("Spot on!") == 14


def test_the_french_daily_of_the_treasure_beside_three_words_is_won_at_the_table():
    record = deal(DealCode.read("M3DG-4130-00CY"))
    phone = seated(Match.replay(record), "fr", computer=["scout"], sure_footing=True)
    phone.settle()
    while not (match := match_of(phone)).over:
        state, hex = match.state, marked(phone)
        # The party knows the words, but not which of their hexes is meant.
        alike = [other for other in state.frontier if state.touching(other) == state.touching(hex)]
        place(phone, next((other for other in alike if other != hex), hex))
        phone.settle()
    clues = len(match.record.moves) // 2
    assert (match.summary["outcome"], match.summary["treasures"]) == ("won", 3)
    assert f"Indices compris : {clues} sur {clues}" in phone.text
