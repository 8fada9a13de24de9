import re
from dataclasses import replace

import pytest

from bivouac_engine import Match
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import chief, chief_cases, dealt
from tests.galerapagos.taps import make, pointed_at, tap_element


def seated(match, language="en"):
    phone = FakePhone(language)
    phone.resume(match.record)
    return phone


def posts(phone):
    return dict(re.findall(r'aria-label="(Maya|Milo|Lina), (\w+)"', phone.html))


def words(phone, name):
    html = re.search(f'id="{name}"[^>]*>(.*?)</div>', phone.html)[1]
    return " ".join(re.sub("<[^>]+>", " ", html).split())


@pytest.mark.parametrize(
    ("level", "water", "food"), [("stocked", 24, 18), ("provisioned", 18, 14), ("sheet", 12, 10)]
)
def test_the_set_up_offers_it_as_ours_at_every_level(level, water, food):
    phone = FakePhone(route="/galerapagos")
    assert re.search(r"Camp chief\s+Bivouac’s variant", phone.text)
    phone.tap("game", "chief")
    phone.tap("level", level)
    assert 'id="winnable"' not in phone.html
    phone.tap("start")
    assert phone.saved("galerapagos").setup == {"water": water, "food": food, "chief": True}


def test_a_code_opens_the_same_chiefs_game():
    record = dealt(4, chief=True).record
    phone = FakePhone(route=f"/code/{record.code}")
    phone.tap("start")
    assert phone.saved("galerapagos").deal == record.deal and len(posts(phone)) == 3


@pytest.mark.parametrize(("language", "case"), [("en", 2), ("fr", 8)])
def test_a_sample_game_is_played_by_taps_and_counts_apart_in_the_logbook(language, case):
    match = chief_cases()[case]
    phone = seated(match.after(0), language)
    for move in match.record.moves:
        make(phone, move)
    assert phone.saved("galerapagos").moves == match.record.moves
    assert f'data-outcome="{match.summary["outcome"]}"' in phone.html
    [level] = phone.run(phone.app.services.logbook.tally()).standings("galerapagos")
    assert level.startswith("chief-")
    phone.visit("/logbook")
    assert {"en": "Camp chief, ", "fr": "Chef de camp, "}[language] in phone.text


def test_a_castaway_goes_where_they_are_sent_however_it_is_done():
    phone = seated(chief())
    phone.tap("call", 0)
    phone.tap("send-to", "wood")
    assert posts(phone) == {"Maya": "Jungle", "Milo": "Shore", "Lina": "Jungle"}
    phone.tap("send-to", "water")
    assert posts(phone) == {"Maya": "Spring", "Milo": "Shore", "Lina": "Jungle"}
    phone.tap("call", 2)
    phone.tap("call", 1)
    assert posts(phone)["Lina"] == "Shore"
    assert phone.saved("galerapagos").moves == ()


def test_yesterdays_orders_stand_for_the_same_castaways_even_after_a_reload():
    phone = seated(chief())
    for hand, chore in ((0, "fish"), (1, "water"), (2, "water")):
        phone.tap("call", hand)
        phone.tap("send-to", chore)
    phone.tap("give-orders")
    phone.settle()
    make(phone, "keep axe")
    phone.reload()
    assert posts(phone) == {"Maya": "Shore", "Milo": "Spring", "Lina": "Spring"}
    phone.tap("give-orders")
    assert phone.saved("galerapagos").moves == ("send 2 1 0", "keep axe", "send 2 1 0")


def test_the_morning_shows_both_days_weather_and_what_the_orders_bring():
    phone = seated(chief())
    assert re.search(r"Today Showers 1\s+water\s+each Tomorrow Storm 3\s+water", phone.text)
    assert words(phone, "outlook").startswith("They will bring: 1 water 1 to 3 food 0 to 3 wood")


def test_orders_that_leave_tonights_rations_short_carry_a_warning():
    phone = seated(chief(water=1))
    assert "Not enough water tonight" in phone.text
    phone.tap("send-to", "water")
    assert "Not enough" not in phone.text


def test_the_stakes_of_going_deeper_are_in_plain_sight():
    phone = seated(chief("send 2 0 1", "deeper", "deeper"))
    assert words(phone, "prize") == "1 1 2 3 chances in 4 +1 to +2 wood"
    assert words(phone, "peril") == "Snake 1 chance in 4 −5 wood One castaway rests tomorrow"


def test_whoever_met_the_snake_rests_and_says_so():
    phone = seated(chief("send 1 1 1", "deeper", "deeper", "deeper", "keep axe"))
    assert posts(phone) == {"Maya": "Spring", "Milo": "Shore"}
    assert re.search(r"Lina:\s+Ouch, that snake!", phone.text)


def test_the_screen_is_the_same_whatever_is_still_hidden():
    match = chief("send 2 0 1", "deeper")
    deal = chief(deeper=["1", "black", "2", "2", "1", "1"]).record.deal
    twin = Match.replay(replace(match.record, deal=deal | {"wreck": deal["wreck"][::-1]}))
    phones = seated(match), seated(twin)
    for phone in phones:
        phone.settle()
    assert "prospect" in phones[0].html and phones[0].html == phones[1].html


def test_the_coachs_orders_can_be_taken_in_one_tap():
    phone = seated(chief("send 1 1 1", "stop", "keep axe bottle", water=8))
    phone.tap("hint")
    phone.settle()
    assert "Send 3 to the spring" in phone.text
    tap_element(phone, re.search('<button[^>]*class="best"[^>]*>', phone.html)[0])
    assert set(posts(phone).values()) == {"Spring"} and phone.saved("galerapagos").notes["hints"] == 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_guide_leads_back_from_wrong_orders_to_a_win(language):
    phone = FakePhone(language, route="/galerapagos/guide/chief")
    phone.reload()
    phone.tap("begin")
    phone.tap("send-to", "wood")
    assert 'aria-disabled="true"' in phone.html
    for _ in range(30):
        if element := pointed_at(phone):
            tap_element(phone, element)
            phone.settle()
    assert 'data-outcome="won"' in phone.html and "game/galerapagos" not in phone.store.texts
