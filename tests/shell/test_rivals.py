"""A shared result: the sender's name and score, the same deal, and both side by side."""

import html
import json
import re

import pytest

from bivouac_engine import GAMES, DealCode
from bivouac_engine.chance import Chance
from bivouac_web.saves.filing import deal_of
from bivouac_web.saves.rivals import Rival
from bivouac_web.screens.rivals import written
from bivouac_web.table.packing import packed
from tests.fake_phone import FakePhone
from tests.playouts import listed_moves
from tests.shell.games import GAME, finish, logbook, play, play_out, sign, start, under, winnable, words
from tests.spotlight.family import Family


def message(phone, sender=None, action="share-game"):
    phone.tap(action)
    if sender:
        phone.tap("sender", sender)
    return html.unescape(re.search(r'class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1])


def route_in(text):
    return re.search(r"#(/\S+)", text)[1]


def tiles(phone):
    rivals = re.search(r'id="rivals"[^>]*>(.*?</ul>)', phone.html)[1]
    return [words(html.unescape(re.sub("<[^>]*>", " ", tile))) for tile in rivals.split("</li>")[:-1]]


def play_anyhow(phone):
    """The same moves for the same deal, up to the end screen."""
    chance = Chance(1)
    while not (match := phone.table.match).over:
        play(phone, chance.pick(listed_moves(match, match.to_play[0])))
    while "share-game" not in phone.html:
        phone.onward()


@pytest.fixture
def sent():
    phone = FakePhone()
    play_out(phone, winnable(1))
    sign(phone, typed="Zoé")
    return message(phone)


def test_whoever_opens_a_result_plays_the_same_deal_then_sees_both(sent):
    phone = FakePhone(route=route_in(sent))
    assert tiles(phone) == ["Zoé Won 21 rations aboard", "You ? Your turn"]
    phone.tap("start")
    assert phone.saved(GAME).deal == winnable(1).deal
    phone.reload()
    finish(phone)
    both = ["Best result: Zoé Won 21 rations aboard", "You Lost lasted 12 rounds"]
    assert tiles(phone) == both
    assert (
        tiles(answered := FakePhone(route=route_in(message(phone, "Léo"))))[0] == "Léo Lost lasted 12 rounds"
    )
    phone.visit(route_in(sent))
    assert tiles(phone) == both and "already played" in phone.text
    assert "Zoé" not in logbook(phone) and under(answered, "log/") == {}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_shows_the_senders_result_as_it_would_its_own(game, language):
    sender, phone = Family(language=language), Family(language=language)
    sender.attend(sender.app.services.dealer(game).new({}))
    play_anyhow(sender)
    phone.visit(route_in(message(sender, "Zoé")))
    phone.tap("start")
    assert deal_of(phone.saved(game)) == deal_of(sender.saved(game))
    play_anyhow(phone)
    theirs, ours = (tile.split(" ", 1) for tile in tiles(phone))
    assert theirs[0] == "Zoé" and theirs[1] == ours[1] and re.search(r"\d", ours[1])


def test_a_daily_result_opens_that_days_challenge():
    sender = FakePhone(route=f"/{GAME}/daily")
    sender.tap("start")
    finish(sender)
    phone = FakePhone(route=route_in(message(sender, "Zoé")))
    pasted = FakePhone()
    pasted.tap("code", code=sender.link(route_in(message(sender, "Zoé"))))
    assert tiles(pasted) == tiles(phone)
    assert phone.route == f"/{GAME}/daily/2026-12-25" and tiles(phone)[0].startswith("Zoé Lost")
    phone.tap("start")
    finish(phone)
    assert len(tiles(phone)) == 2 and phone.saved(GAME).notes["daily"] == "2026-12-25"


def test_the_days_message_carries_each_result():
    sender = Family()
    for game in (GAME, "spotlight"):
        sender.visit(f"/{game}/daily")
        sender.tap("start")
        play_anyhow(sender)
    sender.visit("/today")
    phone = FakePhone()
    phone.tap("code", code=message(sender, "Zoé", "share-day"))
    assert phone.route.startswith("/today") and words(phone.text).count("Zoé · ") == 2
    phone.visit("/spotlight/daily")
    assert tiles(phone)[0].startswith("Zoé 0 exact, 14 of 34 found Won")


def test_a_whole_message_can_be_pasted_and_a_result_stays_with_its_deal(sent):
    phone = FakePhone()
    phone.tap("code", code=f"Look! {sent}.")
    assert tiles(phone)[0].startswith("Zoé")
    phone.seeds = 50
    start(phone)
    finish(phone)
    assert "Zoé" not in phone.text


def test_the_computer_takes_the_seat_that_it_had_for_the_sender():
    code = str(DealCode.new("landmarks", {}, 1))
    phone = FakePhone(route=f"/code/{code}/{written(Rival(code, 'Zoé', True, 3, computer='party'))}")
    assert "Pico the parrot places the tiles" in phone.text
    phone.tap("start")
    assert phone.table.seating.people == ("scout",)


def test_a_second_try_is_sent_as_not_counted():
    phone = FakePhone()
    for _ in range(2):
        play_out(phone, winnable(1))
    assert tiles(FakePhone(route=route_in(message(phone))))[0].endswith("not counted")


def test_a_result_cut_anywhere_is_said_to_be_unreadable_and_the_deal_still_opens(sent):
    deal, _, result = route_in(sent).rpartition("/")
    for length in range(1, len(result) - 1, 3):
        phone = FakePhone(route=f"{deal}/{result[:length]}")
        assert "can’t be read" in phone.text and 'id="start"' in phone.html and "Zoé" not in phone.text


def test_a_forged_result_is_only_text():
    code = str(DealCode.new(GAME, {}, 1))
    row = [code, "<img src=x>\u202e{count}" + "W" * 500, True, 10**9, -1, "no", None, "player"]
    phone = FakePhone(route=f"/code/{code}/vs-{packed(json.dumps([row]).encode())}")
    assert tiles(phone)[0] == "<img src=x>{count}" + "W" * 22 + " Won" and "<img src=x" not in phone.html
    assert phone.store.texts.keys() <= {"tally", "overview"}
    phone.tap("start")
    phone.settle()
    assert phone.saved(GAME).moves == () and "computer" not in phone.saved(GAME).notes


def test_a_result_sent_by_an_earlier_release_is_read():
    sent = "vs-10_encIuOVnI3NDDQNTCIdAISJt5A2aj8wyuVdMDmGhnqWOqkJeYUp0L4SkqxsQAz"
    assert (
        tiles(FakePhone(route=f"/code/G100-00YB-004K/{sent}"))[0]
        == "Zoé Won 21 rations aboard with hints not counted"
    )
