"""The day's challenges: on home, on their page, in the calendar and in one message."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from bivouac_engine import GAMES
from bivouac_engine.deals import code_of
from bivouac_web.home.month import weeks_of
from bivouac_web.saves.days import out_of_time
from bivouac_web.saves.notes import ModeNotes, Notes
from tests.fake_phone import FakePhone
from tests.shell.games import GAME, agree, bring, exported, fault, finish, on_day, play, winnable

HOUR = 3_600_000
CHRISTMAS = on_day(FakePhone(), "2026-12-25", 0).clock


def played(day, *, hours=12, **notes):
    """A won challenge of that day of December, begun so many hours after its midnight in Greenwich."""
    started = CHRISTMAS + (24 * (day - 25) + hours) * HOUR
    dated = {"id": f"d{day}", "daily": f"2026-12-{day:02}", "started": started, "finished": started + 1}
    return replace(winnable(day % 6), notes=dated | notes)


def seen(phone, route):
    phone.visit(route)
    phone.settle()
    return phone


def sign(phone, name):
    found = re.search(rf'id="today-{name}"[^>]*data-state="(\w+)".*?<small>(.*?)</small>', phone.html)
    return found[1], found[2]


def figures(phone):
    """The run, the longest, the days on time and those caught up."""
    html = seen(phone, "/today").html
    return [int(count) for count in re.findall(r'<li id="days-.*?(\d+)</strong>', html)]


def take_on(phone, game=GAME, day=""):
    seen(phone, f"/{game}/daily/{day}").tap("start")
    agree(phone)
    phone.settle()
    finish(phone)


def message(phone):
    phone.tap("share-day")
    return unescape(re.search(r'class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1])


def test_home_shows_a_challenge_to_play_then_under_way_then_its_result_and_anew_the_next_morning():
    phone = seen(on_day(bring(FakePhone(), played(20)), "2026-12-25"), "/")
    assert sign(phone, GAME) == ("new", "To play")
    seen(phone, f"/{GAME}/daily").tap("start")
    play(phone)
    assert sign(seen(phone, "/"), GAME) == ("begun", "Under way")
    finish(seen(phone, f"/{GAME}/play"))
    assert sign(seen(phone, "/"), GAME) == ("lost", "Lost")
    assert sign(phone, "spotlight") == ("new", "To play")
    on_day(phone, "2026-12-26").set_hidden(False)
    assert sign(phone, GAME) == ("new", "To play")


def test_a_launch_shows_a_challenge_that_the_app_was_closed_on_and_reads_no_figures():
    phone = on_day(bring(FakePhone(), played(24)), "2026-12-25")
    take_on(phone)
    phone.routes = ["/"]
    phone.store.asked.clear()
    drawings = []
    phone.draw = lambda html, **_: drawings.append((html, list(phone.store.asked)))
    phone.reload()
    phone.html, asked = drawings[0]
    assert (sign(phone, GAME), sign(phone, "run")) == (("lost", "Lost"), ("burning", "2 days in a row"))
    assert not [key for key in asked if key.startswith(("tally", "log/", "line/"))]


@pytest.mark.parametrize(
    "signs", [7, {GAME: 7}, {GAME: {"state": "won"}}, {GAME: {"state": "won", "text": "<b>"}}]
)
def test_a_wrong_lantern_is_only_text_and_is_put_right(signs):
    phone = bring(FakePhone(), played(20))
    phone.remembered["today"] = json.dumps({"en/2026-12-25": {"signs": signs}})
    phone.visit("/")
    assert "<b>" not in phone.html
    phone.settle()
    assert sign(phone, GAME) == ("new", "To play")


def test_a_run_stands_until_a_whole_day_is_missed_and_catching_up_does_not_mend_it():
    phone = bring(FakePhone(), *map(played, (20, 21, 22, 24)))
    assert figures(on_day(phone, "2026-12-24")) == figures(on_day(phone, "2026-12-25")) == [1, 3, 4, 0]
    take_on(phone, day="2026-12-23")
    assert figures(phone) == [1, 3, 4, 1]
    assert re.search(r'id="day-2026-12-23" data-state="caught-up"', phone.html)
    take_on(phone)
    assert figures(phone) == [2, 3, 5, 1]
    assert figures(on_day(phone, "2026-12-27")) == [0, 3, 5, 1]
    assert figures(on_day(bring(FakePhone(), content=exported(phone)), "2026-12-26")) == [2, 3, 5, 1]


def test_yesterdays_challenge_is_late_even_while_it_is_still_yesterday_elsewhere():
    phone = on_day(FakePhone(), "2026-12-25", 1)
    take_on(phone, day="2026-12-24")
    assert figures(phone) == [0, 0, 0, 1]
    assert "not in your streak" in seen(phone, f"/{GAME}/daily/2026-12-24").text


@pytest.mark.parametrize(
    ("begun", "ended", "on_time"),
    [(-14, -13, True), (35, 59, True), (-37, 12, True), (36, 37, False), (12, 60, False), (-49, -48, False)],
)
def test_a_record_with_no_note_of_lateness_is_on_time_if_it_was_anywhere_on_earth(begun, ended, on_time):
    notes = Notes(
        ModeNotes(daily="2026-12-25"), started=CHRISTMAS + begun * HOUR, finished=CHRISTMAS + ended * HOUR
    )
    assert out_of_time(notes) is not on_time


def test_a_second_try_or_a_day_that_does_not_exist_makes_no_run():
    phone = bring(FakePhone(), played(25, again=True), played(24, daily="2026-13-45"))
    assert figures(phone)[:3] == [0, 0, 0]
    assert sign(phone, GAME) == ("won", "Not counted")


def test_a_day_beyond_tomorrow_is_a_plain_deal_and_counts_for_no_day():
    phone = on_day(FakePhone(), "2026-12-25")
    assert "has not come yet" in seen(phone, "/today/2026-12-27").text
    assert "has not come yet" in seen(phone, f"/{GAME}/daily/2026-12-27").text
    take_on(phone, day="2026-12-27")
    assert not phone.table.notes.mode.daily
    code = code_of(phone.saved(GAME))
    assert seen(phone, f"/code/{code}").route == f"/code/{code}"
    assert figures(on_day(phone, "2026-12-27")) == []
    take_on(phone)
    assert figures(phone) == []


def test_tomorrows_challenge_counts_for_tomorrow():
    phone = on_day(FakePhone(), "2026-12-25")
    take_on(phone, day="2026-12-26")
    assert figures(phone)[0] == 0
    assert figures(on_day(phone, "2026-12-26"))[0] == 1


def test_the_calendar_opens_any_past_day_and_none_to_come():
    phone = FakePhone(route="/today")
    assert re.findall(r'id="day-2026-12-(\d+)"', phone.html)[-1] == "25"
    assert re.search(r'id="month-next"[^>]* disabled', phone.html)
    phone.tap("month", re.search(r'data-arg="([^"]*)"[^>]*id="month-previous"', phone.html)[1])
    assert "November 2026" in phone.text
    phone.tap("day", "2026-11-30")
    seen(phone, re.search(rf'id="today-{GAME}" href="#([^"]*)"', phone.html)[1]).tap("start")
    assert (phone.table.notes.mode.daily, phone.table.notes.mode.late) == ("2026-11-30", True)


def test_a_month_is_laid_out_from_monday():
    weeks = weeks_of("2028-02")
    assert weeks[0][:2] == [None, "2028-02-01"] and weeks[-1][1:] == ["2028-02-29", *[None] * 5]


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2026-02-30", "20261225", "2026-12-25/de"])
def test_any_date_in_an_address_opens_a_page_or_says_that_there_is_none(day):
    for page in ("today", f"{GAME}/daily"):
        phone = FakePhone(route=f"/{page}/{day}")
        assert ("There is nothing here" in phone.text) == (day[:4] == "2026")


def test_todays_page_follows_the_date_and_a_chosen_days_does_not():
    for route, shown in (("/today", "2027-01-01"), ("/today/2026-12-24", "2026-12-24")):
        phone = FakePhone(route=route)
        on_day(phone, "2027-01-01").set_hidden(False)
        phone.settle()
        assert f'href="#/{GAME}/daily/{shown}/en"' in phone.html


def test_one_message_tells_of_every_challenge_spoils_none_and_leads_to_the_same_deals():
    phone = on_day(bring(FakePhone("fr"), played(24)), "2026-12-25")
    assert "share-day" not in seen(phone, "/today").html
    for game in GAMES:
        take_on(phone, game)
    text = message(seen(phone, "/today"))
    assert all(name in text for name in ("Landmarks", "Les Éclairtout", "Galèrapagos", "2 jours de suite"))
    clues = [move.split()[1] for move in phone.saved("landmarks").moves if move.startswith("clue")]
    assert clues and not set(clues) & set(re.findall(r"\w+", text))
    friend = on_day(FakePhone("en"), "2026-12-26")
    friend.tap("code", code=text)
    for route in re.findall(r'id="today-\w+" href="#([^"]*)"', friend.html):
        seen(friend, route).tap("start")
    assert [friend.saved(game).deal for game in GAMES] == [phone.saved(game).deal for game in GAMES]


@pytest.mark.parametrize(("hours_east", "run"), [(11, 4), (1, 0), (-8, 0)])
def test_a_day_that_the_date_line_took_away_does_not_end_a_run(hours_east, run):
    """Four evenings in Los Angeles; then 31 December in Sydney, in Paris, or still at home."""
    phone = bring(FakePhone(), content=fault("four-evenings.jsonl"))
    on_day(phone, "2026-12-31", 8).clock -= hours_east * HOUR
    phone.minutes_east = hours_east * 60
    assert figures(phone)[0] == run
    take_on(phone)
    assert figures(phone)[0] == figures(on_day(phone, "2027-01-01"))[0] == run + 1
    assert figures(on_day(phone, "2027-01-02"))[0] == 0


@pytest.mark.parametrize(("first", "name", "column"), [(0, "Mon", 1), (6, "Sun", 2), (5, "Sat", 3)])
def test_the_week_starts_as_the_region_has_it(first, name, column):
    phone = FakePhone()
    phone.first_weekday = first
    assert re.search(r'<th scope="col">(\w+)', seen(phone, "/today").html)[1] == name
    assert weeks_of("2026-12", first)[0].index("2026-12-01") == column


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "today"), [("en", "today"), ("fr", "du jour|aujourd")])
def test_a_past_daily_does_not_say_today(game, language, today):
    assert not re.search(today, FakePhone(language, route=f"/{game}/daily/2026-12-20").text, re.IGNORECASE)


def test_deleting_a_daily_says_what_goes_and_starting_it_again_says_that_it_will_not_count():
    take_on(phone := on_day(FakePhone(), "2026-12-25"))
    phone.visit("/logbook")
    for action in ("choose", "delete"):
        phone.tap(action, phone.app.screen.lines[0].key)
    assert "playing it again will not count" in phone.text
    phone.tap("yes")
    phone.visit(f"/{GAME}/today")
    assert "This one will not count" in phone.text and f"game/{GAME}" not in phone.store.texts
    phone.tap("yes")
    assert phone.table.notes.again
