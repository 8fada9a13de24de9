"""What the home screen leads to, and what it remembers for the moment before Python is up."""

import json
import re
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

import pytest
from markupsafe import escape

from bivouac.site.art import pictures
from bivouac_engine import GAMES, Match, Record, work
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.spotlight.kit import kit_of, picture_of, watch_pictures
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_web.kit.translator import translator
from bivouac_web.saves.camp import THINGS
from tests.fake_phone import FakePhone
from tests.landmarks.islands import explored
from tests.link.test_by_message import begun, clue
from tests.playouts import cases
from tests.shell.games import (
    GAME,
    bring,
    case,
    exported,
    finish,
    keys,
    logbook,
    play_out,
    start,
    winnable,
    words,
)


def remembered(phone):
    phone.settle()
    html = json.loads(phone.remembered["home"])["en"]
    return re.findall(r'<strong translate="no">(.*?)</strong><small>(.*?)</small>', html)


def test_every_link_on_home_leads_somewhere_and_every_picture_comes_with_the_shell():
    home = FakePhone().html
    routes = set(re.findall(r'href="#([^"]*)"', home))
    assert {"/scan", "/logbook", "/voyages", "/spotlight/hunt", *(f"/{game}" for game in GAMES)} <= routes
    assert set(re.findall(r"art art-([\w-]+)", home)) <= pictures("shell").keys()
    assert [route for route in routes if "There is nothing here" in FakePhone(route=route).text] == []


def test_whose_turn_it_is_is_remembered_without_a_visit_to_home():
    phone = begun()
    assert remembered(phone) == [("Jean-Baptiste and Inès", "Your turn")]
    clue(phone, "sleigh")
    assert remembered(phone) == [("Jean-Baptiste and Inès", "Their turn")]


def at_home(phone):
    phone.visit("/")
    phone.settle()
    return phone


def test_the_dailies_come_forward_once_something_has_been_played():
    phone = at_home(FakePhone())
    assert "today-" not in phone.html
    play_out(phone, winnable(1))
    assert f'href="#/{GAME}/today"' in at_home(phone).html


def test_a_lantern_leads_straight_to_its_challenge_then_back_into_it_then_to_its_result():
    phone = FakePhone(route=f"/{GAME}/today")
    begun = phone.table.notes
    assert (phone.routes, begun.mode.daily) == ([f"/{GAME}/play"], phone.day)
    phone.visit(f"/{GAME}/today")
    assert phone.table.notes.id == begun.id
    finish(phone)
    phone.visit(f"/{GAME}/today")
    assert 'id="daily-result"' in phone.html


def test_ready_to_play_offline_leaves_once_it_has_been_seen():
    phone = FakePhone()
    assert "Ready to play offline" in phone.text
    phone.visit("/about")
    assert "offline" not in at_home(phone).text


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_starts_a_game_with_the_last_choices(game):
    phone = FakePhone(route=f"/{game}")
    phone.tap(*{"landmarks": ("mode", "hard"), "spotlight": ("players", 3), GAME: ("level", "stocked")}[game])
    phone.tap("start")
    finish(phone)
    last = phone.table.match.record
    phone.attend(phone.table.note(unseen=None))
    assert f'href="#/{game}/again"' in at_home(phone).html
    phone.visit(f"/{game}/again")
    new = phone.table.match.record
    assert (new.setup, new.moves) == (last.setup, ()) and new.deal != last.deal
    assert phone.routes[-2:] == ["/", f"/{game}/play"]


def test_an_ending_offers_again_share_and_more():
    start(phone := FakePhone())
    finish(phone)
    last, ways = phone.table.match.record, phone.html.partition("end-actions")[2]
    assert re.findall(r'data-do="([\w-]+)"', ways) == ["play-again", "share-game", "more-ways"]
    phone.tap("play-again")
    assert phone.table.match.record.setup == last.setup and phone.table.match.record.deal != last.deal


def test_a_tap_on_a_face_says_who_is_playing():
    phone = at_home(bring(FakePhone(), case("won", names=["Zoé", "Léo"])))
    phone.tap("playing", "Léo")
    start(phone)
    assert phone.table.notes.by == ("Léo",)


def test_the_camp_tells_who_earned_each_thing_and_when_on_any_phone():
    games = (
        replace(winnable(n), notes={"id": f"g{n}", "finished": n, "by": [name]})
        for n, name in ((2, "Léo"), (1, "Zoé"))
    )
    phone = bring(FakePhone(), *games)
    for device in (phone, bring(FakePhone(), content=exported(phone))):
        assert at_home(device).html.count('class="to-come"') == 3
        device.tap("thing", "raft")
        assert "Earned by Zoé · 1" in words(device.text)
        device.tap("thing", "world-map")
        assert "Still to be earned" in device.text and "Earned by" not in device.text


@pytest.mark.parametrize(
    ("mode", "treasures", "chest"),
    [("normal", 2, False), ("normal", 3, True), ("hard", 3, False), ("hard", 4, True)],
)
def test_only_a_full_haul_earns_the_chest(mode, treasures, chest):
    record = explored(*[Find.TREASURE] * treasures, Find.EXIT, mode=mode).record
    assert ("chest" in json.loads(at_home(bring(FakePhone(), record)).remembered["camp"])["things"]) == chest


def test_every_thing_has_a_picture_and_words():
    say = translator("en")
    assert len(THINGS) == 30 and {thing.name for thing in THINGS} <= pictures("shell").keys()
    assert all(say.knows(f"camp-{thing.name}") and say.knows(f"camp-{thing.name}-how") for thing in THINGS)


@pytest.mark.parametrize(
    ("game", "secret"), [("landmarks", "<text"), ("spotlight", "art/cast/"), (GAME, None)]
)
def test_a_finished_game_leaves_a_postcard_and_a_dailys_is_sent_without_its_answers(game, secret):
    sent = []
    for notes in ({}, {"daily": "2026-12-25"}):
        phone = bring(FakePhone(), case("won", 0, game, **notes))
        logbook(phone)
        assert phone.html.count('class="postcard"') == 1
        phone.tap("choose", keys(phone)[0])
        phone.settle()
        phone.tap("send-postcard")
        painter = phone.scripts["postcard/picture"].pictureOf
        painter.return_value.send.assert_called_once()
        sent.append(painter.call_args[0][0])
    if secret:
        assert sent[0].count(secret) >= sent[1].count(secret) + 4
    if game == "landmarks":
        record = case("won", 0, game)
        island = [escape(tile.word) for tile in Match.replay(record).state.landmarks if len(tile.word) <= 16]
        assert island and all(f">{word}<" in sent[0] and f">{word}<" not in sent[1] for word in island)


@pytest.mark.parametrize(
    ("kind", "played_on"),
    [
        ("spotlight", lambda match: kit_of(match.state, match.record.deal).pictures[0]),
        ("hunt", lambda match: picture_of(match.state)),
        ("watch", lambda match: watch_pictures(match.state)[match.state.board]),
    ],
)
def test_an_opened_spotlight_postcard_is_the_board_itself_and_is_sent_so_unless_it_is_a_dailys(
    kind, played_on
):
    record = max((Record.from_json(data) for data in cases(kind)), key=lambda record: len(record.moves))
    picture = played_on(Match.replay(record))
    for notes, sent_lit in (({}, True), ({"daily": "2026-12-25"}, False)):
        phone = bring(FakePhone(), replace(record, notes=notes))
        painter = phone.scripts["spotlight/snapshot"] = Mock(snapshot=AsyncMock(return_value="data:lit"))
        logbook(phone)
        phone.tap("choose", keys(phone)[0])
        phone.settle()
        assert painter.snapshot.call_args[0][0] == work.finish(compose(*picture)).drawing
        assert '"data:lit"' in phone.html and "<circle" in phone.html.partition("data:lit")[2]
        assert ("data:lit" in phone.scripts["postcard/picture"].pictureOf.call_args[0][0]) is sent_lit


def test_the_postcard_of_a_game_against_each_other_names_its_winner():
    phone = bring(FakePhone(), case([1], 0, "spotlight", names=["Ann", "Bob"]))
    logbook(phone)
    phone.tap("choose", keys(phone)[0])
    assert re.search(r">Spotlight · Winner: \W?Bob\W?</text>", phone.html)


def test_a_search_that_ended_early_pictures_only_the_cards_that_were_played():
    record = case("lost", 2, "spotlight")
    played = len(Match.replay(record).state.solved)
    phone = bring(FakePhone(), record)
    logbook(phone)
    assert phone.html.count("art/cast/") == played < 5
