import re

import pytest

from bivouac_engine import GAMES
from tests.fake_phone import FakePhone
from tests.shell.games import GAME, agree, finish, logbook, play, start


def finish_daily(phone):
    phone.clock += 1000
    phone.visit(f"/{GAME}/daily")
    phone.tap("start")
    finish(phone)


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_challenge_depends_on_the_date_alone(game):
    deals = []
    for day, seeds in (("2026-12-25", 0), ("2026-12-25", 99), ("2026-12-26", 0)):
        phone = FakePhone(route=f"/{game}/daily/{day}")
        phone.seeds = seeds
        phone.tap("start")
        deals.append(phone.saved(game).deal)
    assert deals[0] == deals[1] != deals[2]


def test_changing_the_clock_loses_no_daily_result():
    phone = FakePhone()
    finish_daily(phone)
    phone.day, phone.clock = "2026-12-24", phone.clock - 86_400_000
    finish_daily(phone)
    phone.day = "2026-12-25"
    phone.visit(f"/{GAME}/daily")
    assert 'id="daily-result"' in phone.html
    assert len(re.findall(r'id="day-[\d-]+" data-state', phone.html)) == 2


def test_a_daily_result_is_shared_with_a_link_and_a_code_for_the_same_deal():
    phone = FakePhone()
    finish_daily(phone)
    phone.visit(f"/{GAME}/daily")
    phone.tap("share-game")
    message = re.search(r'class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1]
    *_, link, code = message.splitlines()
    scanned = re.search(r'data-link="([^"]*)"', phone.html)[1]
    for pasted in (message, link, code, scanned):
        friend = FakePhone()
        friend.day = "2026-12-26"
        friend.tap("code", code=pasted)
        friend.tap("start")
        assert friend.saved(GAME).deal == phone.saved(GAME).deal
        assert friend.table.notes.mode.daily == "2026-12-25"


@pytest.mark.parametrize("moves", [0, 2])
def test_a_daily_that_was_set_aside_is_continued_and_not_started_again(moves):
    phone = FakePhone(route=f"/{GAME}/daily")
    phone.tap("start")
    for _ in range(moves):
        play(phone)
    begun = phone.saved(GAME)
    start(phone)
    agree(phone)
    phone.visit(f"/{GAME}/daily")
    assert 'id="start"' not in phone.html
    phone.tap("continue")
    agree(phone)
    assert phone.saved(GAME) == begun
    finish(phone)
    assert "Not counted" not in logbook(phone)


def test_todays_page_follows_the_date_and_a_given_days_does_not():
    for route, shown in (("daily", "2026-12-26"), ("daily/2026-12-25", "2026-12-25")):
        phone = FakePhone(route=f"/{GAME}/{route}")
        phone.day = "2026-12-26"
        phone.set_hidden(False)
        phone.settle()
        phone.tap("start")
        assert phone.table.notes.mode.daily == shown


def french_daily():
    phone = FakePhone("fr", route="/landmarks/daily")
    phone.tap("start")
    phone.settle()
    finish(phone)
    phone.tap("share-game")
    return phone, re.search(r'class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1]


def test_a_shared_island_opens_with_the_senders_words():
    sender, message = french_daily()
    *_, link, code = message.splitlines()
    for pasted in (message, link, code, message.replace("/fr\n", "\n")):
        friend = FakePhone("en")
        friend.tap("code", code=pasted)
        friend.tap("start")
        assert friend.saved("landmarks").deal == sender.saved("landmarks").deal


def test_a_shared_island_says_why_its_words_may_not_be_the_senders():
    assert "doesn’t say which language" in FakePhone(route="/landmarks/daily/2026-12-25").text
    friend = FakePhone(route="/landmarks/daily")
    friend.tap("start")
    friend.visit("/landmarks/daily/2026-12-25/fr")
    assert "Your friend had other words" in friend.text
