import re

import pytest

from bivouac_engine.galerapagos.choices import Venture, write_move
from bivouac_engine.galerapagos.judgement import Judged
from bivouac_engine.galerapagos.solver import best_win
from bivouac_engine.work import finish
from bivouac_web.galerapagos import BOX
from bivouac_web.galerapagos.chances import Reviewed, turning_points
from bivouac_web.kit.tags import markup
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import chief, dealt, played, taught
from tests.galerapagos.taps import keep, make, reviewing, tap_element


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr("bivouac_engine.galerapagos.trials._EFFORT", 4000)
    monkeypatch.setattr("bivouac_engine.galerapagos.chief.trials._EFFORT", 1000)


def ended(match, language="en"):
    phone = FakePhone(language)
    phone.resume(match.after(len(match.record.moves) - 1).record)
    make(phone, match.record.moves[-1])
    return phone


def finishing(*moves):
    phone = FakePhone()
    phone.resume(taught(12 - len(moves)))
    for move in moves:
        keep(phone, move)
    return phone


def test_the_review_opens_on_the_costliest_mistake_and_resumes_just_before_it():
    phone = reviewing(finishing("keep coffee:fish", "keep plank bottle"))
    assert "A better choice was there to be found." in phone.text
    mistake = r"Big mistake\s+Round 11 Keep the coffee for fishing Your chances: [^.]*, then [^.]*\.\s+"
    assert re.search(mistake + "Better: keep the coffee for wood", phone.text)
    assert "Choice 11 of 12" in phone.text
    tap_element(phone, re.search('<button[^>]*id="retry"[^>]*>', phone.html)[0])
    assert phone.saved("galerapagos").moves == taught(10).moves
    assert phone.table.notes.answer_seen


def test_the_chance_is_charted_first_and_hindsight_comes_second_under_its_name():
    html = reviewing(finishing("keep coffee:fish", "keep plank bottle")).html
    assert len(re.findall(r"Round \d+, ", re.search('id="chances"[^>]*>', html)[0])) == 12
    assert (
        html.index('id="chances"')
        < html.index("With hindsight")
        < html.index("A win was still possible in round 11")
    )


def test_a_hopeless_deal_is_nobodys_mistake():
    phone = reviewing(ended(played(dealt(1, water=2, food=2), lambda view: view.moves[0])))
    assert "No mistake: the odds were always against you." in phone.text
    assert "This game could not be won" in phone.text and 'data-do="retry"' not in phone.html


def test_a_win_stands_beside_par_and_hindsight_says_where_par_was_lost():
    match = dealt(2, water=36, food=36, winnable=True)
    best = finish(best_win(match.state))
    for choice in best.line[:-1]:
        match = match.play(write_move(choice))
    wins = [end for move in match.view("player").moves if (end := match.play(move)).state.ending.won]
    worst = min(wins, key=lambda end: end.state.camp.rations)
    phone = ended(worst)
    assert re.search(rf"{worst.state.camp.rations}\s+rations saved {best.rations}\s+at best", phone.text)
    assert f"in round 12 left a way to save {best.rations}." in reviewing(phone).text
    phone = ended(match.play(write_move(best.line[-1])))
    assert "unbeatable!" in phone.text and "left a way" not in reviewing(phone).text


def test_the_review_charts_each_rounds_stores_and_steps_through_them():
    phone = reviewing(finishing("keep plank bottle"))
    water = re.search('<tr class="of-water".*?</tr>', phone.html)[0]
    charted = [int(count) for count in re.findall(r">(\d+)</span>", water)]
    assert (len(charted), charted[0], charted[-1]) == (13, 13, 5)
    for number in range(1, 13):
        phone.tap("step-to", number)
        assert re.search(f'id="store-water"[^>]*data-count="{charted[number]}"', phone.html)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_chief_who_sent_no_one_for_water_is_told_so_and_every_move_can_be_shown(language):
    match = played(chief("send 0 1 2", "deeper", "stop", water=6), lambda view: view.moves[0])
    phone = reviewing(ended(match, language))
    assert 'data-fault="blunder"' in phone.html and 'id="hindsight"' not in phone.html
    for position in range(len(match.record.moves) + 1):
        phone.tap("step-to", position)
        assert ('id="move-judged"' in phone.html) == (position > 0)


def test_bad_luck_is_told_by_what_happened():
    events = chief("send 2 0 1", "deeper", deeper=["black", "1", "1", "1", "2", "2"]).events
    move = Reviewed(2, Judged(1, Venture.DEEPER, Venture.DEEPER, 0.7, 0.7), -0.3, events)
    text = " ".join(re.sub("<[^>]+>", " ", markup(turning_points([move], BOX.translator("en")))).split())
    assert text == "Bad luck Round 1 The snake Your chances: 70%, then 40%."
