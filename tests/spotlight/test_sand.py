import pytest

from tests.spotlight.family import Family, dealt


def searching(**setup):
    family = Family(dealt(**{"players": 1} | setup))
    family.onward()
    return family


def run_out(family):
    family.wait(60)
    family.settle()


def test_the_sand_waits_for_the_picture_and_for_the_player():
    family = Family()
    family.resume(dealt(players=1))
    assert "Night is falling" in family.text and " disabled" in family.html
    family.settle()
    family.wait(500)
    family.onward()
    assert family.seconds_on_the_timer == 60


def test_the_screen_stays_awake_only_while_the_sand_runs():
    family = searching()
    assert family.awake
    family.tap("to-dial")
    assert not family.awake


def test_the_lamp_goes_out_with_the_sand_and_normal_gives_no_more():
    family = searching()
    run_out(family)
    assert (family.at, family.cues[-1], family.awake) == ("dial", "alarm", False)
    assert 'data-do="take"' not in family.html and "extra-minute" not in family.html


def test_easy_offers_one_extra_minute_even_across_a_reload():
    family = searching(level="easy")
    run_out(family)
    family.tap("extra-minute")
    assert family.seconds_on_the_timer == 60
    family.wait(61)
    family.come_back()
    family.onward()
    assert family.at == "dial" and "extra-minute" not in family.html


def test_a_search_ended_by_a_slip_goes_on_with_the_time_it_had():
    family = searching()
    family.wait(20)
    family.tap("to-dial")
    family.wait(300)
    family.tap("take")
    assert family.seconds_on_the_timer == 40


def test_hiding_the_app_pauses_the_sand_and_darkens_the_board():
    family = searching()
    family.wait(15)
    family.set_hidden(True)
    assert family.at == "hand-over" and 'light="off"' in family.html
    family.wait(3600)
    family.set_hidden(False)
    family.onward()
    assert family.seconds_on_the_timer == 45


def test_neither_a_reload_nor_a_look_at_the_rules_gives_or_takes_time():
    family = searching()
    family.wait(10)
    family.visit("/spotlight/rules")
    family.wait(100)
    family.visit("/spotlight/play")
    family.settle()
    family.onward()
    family.wait(10)
    family.come_back()
    family.wait(100)
    family.come_back()
    family.onward()
    assert family.seconds_on_the_timer == 40


@pytest.mark.parametrize(("away", "left"), [(25, "35 seconds"), (900, "has run out")])
def test_a_page_killed_with_no_warning_gives_no_time_back(away, left):
    killed = searching()
    family = Family(store=killed.store)
    family.wait(away)
    family.visit("/spotlight/play")
    family.settle()
    assert left in family.text
    family.wait(5)
    family.come_back()
    assert left in family.text
    killed.tap("put-down")
