"""A player is more than a spelling."""

import json
import re
from dataclasses import replace

import pytest

from bivouac_web.saves import counting
from bivouac_web.saves.players import Players
from tests.fake_phone import FakePhone
from tests.shell.games import (
    GAME,
    bring,
    case,
    cut,
    exported,
    fault,
    keys,
    logbook,
    now_playing,
    play,
    play_out,
    start,
    under,
    winnable,
    words,
)
from tests.spotlight.family import Family


def regulars(phone):
    return json.loads(phone.store.texts["names"])


def seat(phone, *names):
    phone.visit("/spotlight")
    for place, name in enumerate(names):
        phone.tap("name", place, value=name)
    phone.tap("start")
    return phone


def knowing(*names):
    return bring(Family(), case("won", names=list(names)))


def edit(phone, name, action, arg="", typed=None):
    phone.visit(f"/logbook/{name}")
    phone.tap("edit-player")
    if typed is not None:
        phone.tap("new-name", typed)
    phone.tap(action, arg)


@pytest.mark.parametrize("typed", ["rose", " ROSE ", "Rose\u202e", "Rose\x00"])
def test_a_name_in_any_case_is_the_same_player(typed):
    phone = seat(knowing("Rose"), typed, "Max")
    assert phone.table.notes.names == ("Rose", "Max") and regulars(phone) == ["Rose", "Max"]


def test_games_under_two_cases_of_a_name_are_one_players():
    phone = bring(FakePhone(), case("won", names=["rose"]), case("lost", names=["Rose"]))
    assert "Rose 2 games" in words(logbook(phone)) and regulars(phone) == ["Rose"]


@pytest.mark.parametrize(("answer", "seated"), [("yes", "Léo"), ("no", "Leo")])
def test_a_name_that_differs_only_by_its_accents_is_asked_about_once(answer, seated):
    phone = seat(knowing("Léo"), "Leo", "Max")
    assert "Is Leo the same player as Léo?" in phone.text and "game/spotlight" not in phone.store.texts
    phone.tap("same-player", answer)
    assert phone.table.notes.names[0] == seated
    assert "same player" not in seat(phone, "Leo", "Max").text


@pytest.mark.parametrize("route", ["/spotlight", "/landmarks", "/landmarks/afar"])
def test_two_seats_cannot_be_one_player(route):
    phone = Family(route=route)
    phone.tap("name", 0, value="Rose")
    phone.tap("name", 1, value="rose")
    phone.tap("start", "scout")
    assert "can’t have two seats" in phone.text and under(phone, "game/") == {}


def test_typing_through_a_regulars_name_keeps_the_difficulty_that_was_picked():
    phone = knowing("Léa")
    phone.store.texts["preferences"] = json.dumps({"Léa": {"eyes": "little"}})
    phone.visit("/spotlight")
    phone.tap("eyes", 0, value="owl")
    for length, eyes in ((2, "owl"), (3, "little"), (7, "owl")):
        phone.tap("name", 0, value="Léandre"[:length])
        assert f'id="eyes-0-{eyes}" value="{eyes}" checked' in phone.html


def test_a_misspelt_player_is_merged_across_past_games_and_can_be_separated_again():
    phone = bring(FakePhone(), content=fault("family.jsonl"))
    records = under(phone, "log/")
    edit(phone, "Mealle", "merge", "Maëlle")
    phone.tap("yes")
    assert "3 games" in words(phone.text) and len(keys(phone)) == 3 and under(phone, "log/") == records
    for device in (phone, bring(FakePhone(), content=exported(phone))):
        assert "Maëlle 3 games" in words(logbook(device)) and "Mealle" not in device.text
    edit(phone, "Maëlle", "separate", "Mealle")
    assert "Maëlle 2 games" in words(logbook(phone)) and "Mealle" in phone.text


def test_a_renamed_player_keeps_their_games_their_face_and_their_turn_to_play():
    phone = knowing("Zoé")
    phone.visit(f"/{GAME}")
    now_playing(phone, "Zoé")
    edit(phone, "Zoé", "face", "koala")
    edit(phone, "Zoé", "rename", typed="Zou")
    for device in (phone, bring(FakePhone(), content=exported(phone))):
        assert "Zou 1 game" in words(logbook(device)) and "art-koala" in device.html
        device.visit(f"/{GAME}")
        assert "Zou is playing" in device.text


def test_renaming_to_another_players_name_asks_before_it_merges():
    phone = knowing("Zoé", "Max")
    edit(phone, "Zoé", "rename", typed="max")
    assert "will go to Max" in phone.text and regulars(phone) == ["Zoé", "Max"]


def test_forgetting_asks_first():
    phone = knowing("Zoé")
    edit(phone, "Zoé", "forget")
    assert regulars(phone) == ["Zoé"]
    phone.tap("yes")
    assert regulars(phone) == []


def test_a_family_gets_different_faces():
    assert len({player.face for player in Players().welcoming("ABCDEFGHIJKL").regulars}) == 12


def test_two_phones_that_merged_opposite_ways_end_with_one_player():
    both = Players().welcoming(["Maëlle", "Mealle"])
    joined = both.renaming("Mealle", "Maëlle").joined_by(both.renaming("Maëlle", "Mealle"))
    assert joined.names == ["Maëlle"] == joined.named(["Mealle", "Maëlle"])


@pytest.mark.parametrize("route", [f"/{GAME}", f"/{GAME}/daily", "/landmarks/alone", "/voyages"])
def test_who_is_playing_alone_is_one_choice_wherever_it_is_shown(route):
    phone = FakePhone(route=route)
    now_playing(phone, typed="Zoé")
    assert "Zoé is playing" in phone.text
    start(phone)
    assert phone.table.notes.by == ("Zoé",)


def test_a_name_typed_in_share_says_who_is_playing():
    phone = FakePhone()
    play_out(phone, winnable(1))
    phone.tap("share-game")
    phone.tap("sender-typed", value="Zoé")
    assert "vs-" in phone.text
    phone.visit(f"/{GAME}")
    assert "Zoé is playing" in phone.text


def test_a_players_wins_are_of_the_same_games_as_their_count():
    phone = bring(FakePhone(), *(case("won", id=f"g{n}", started=n, names=["Zoé"]) for n in range(1, 8)))
    phone.visit("/logbook/Zoé")
    assert "7 games 7 wins" in words(phone.text)


def shared(phone):
    phone.tap("share-game")
    return re.search(r"#(/code/\S+)", phone.text)[1]


def test_ones_own_link_is_no_rival_but_a_friends_equal_result_is_and_can_be_removed():
    phone, friend = FakePhone(), FakePhone()
    friend.seeds = 500
    for device in (phone, friend):
        play_out(device, winnable(1))
    phone.visit(shared(phone))
    assert 'id="rivals"' not in phone.html
    phone.visit(shared(friend))
    route, moved = phone.route, bring(FakePhone(), content=exported(phone))
    moved.visit(route)
    moved.tap("remove-rival", re.search(r'"remove-rival" data-arg="(\w+)"', moved.html)[1])
    assert 'id="rivals"' in moved.html
    moved.tap("yes")
    assert 'id="rivals"' not in moved.html


@pytest.mark.parametrize("deed", ["who", "delete"])
@pytest.mark.parametrize("number", [1, 30, 60])
def test_changing_one_game_reads_only_its_own_batch(monkeypatch, deed, number):
    monkeypatch.setattr(counting, "BATCH", 5)
    record = case("won")
    phone = bring(
        FakePhone(),
        *(replace(record, notes={"id": f"g{n}", "started": n, "finished": n}) for n in range(1, 61)),
    )
    logbook(phone)
    key, book = keys(phone)[-number], phone.app.services.logbook
    phone.run(
        book.delete(key, {})
        if deed == "delete"
        else book.sign(phone.run(book.match(key)).record, ["Zoé"], 99)
    )
    phone.store.asked.clear()
    tally = phone.run(book.tally())
    assert len([key for key in phone.store.asked if key.startswith(("line/", "log/"))]) <= 7
    phone.store.texts["tally"] = ""
    assert phone.run(book.tally()) == tally and tally.finished == 60 - (deed == "delete")


def test_a_new_game_reads_no_figures_but_the_overview():
    phone = knowing("Zoé")
    logbook(phone)
    phone.store.asked.clear()
    start(phone)
    assert "tally" not in phone.store.asked and "overview" in phone.store.asked


@pytest.mark.parametrize("tried", [0, 1])
def test_an_import_onto_a_phone_that_was_only_tried_puts_the_real_game_on_the_table(tried):
    old, new = FakePhone(), FakePhone()
    old.resume(replace(cut(winnable(1), 6), notes={"id": "real", "started": 1}))
    start(new)
    for _ in range(tried):
        play(new)
    bring(new, content=exported(old))
    assert new.saved(GAME).notes["id"] == "real" and len(under(new, "log/")) == tried
    assert ("1 game in progress is waiting in the logbook" in new.text) == bool(tried)


def test_unfinished_lines_can_be_told_apart():
    phone = bring(
        FakePhone(), *(replace(cut(winnable(n), n), notes={"id": f"g{n}", "started": n}) for n in (1, 2, 3))
    )
    text = words(logbook(phone))
    assert all(f"{n} moves · {winnable(n).code[:9]}" in text for n in (2, 3)) and "Well stocked" in text
