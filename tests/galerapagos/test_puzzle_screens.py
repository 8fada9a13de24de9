import re
from dataclasses import replace
from functools import cache

import pytest

from bivouac_engine import Match, write_records
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.galerapagos.habits import plain_choice
from bivouac_engine.galerapagos.puzzles import make_puzzle
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.galerapagos.view import view_of
from bivouac_engine.work import finish
from bivouac_web.galerapagos import BOX
from bivouac_web.saves.filing import text_of
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import taught
from tests.galerapagos.taps import keep

PUZZLES = "/galerapagos/puzzle"
SLOT = "galerapagos/puzzle"


@cache
def made(grade):
    return finish(make_puzzle(0, grade))


def puzzling(record, language="en"):
    phone = FakePhone(language)
    phone.store.texts[f"game/{SLOT}"] = text_of(record)
    phone.visit(PUZZLES)
    return phone


def wrong_moves(phone):
    match = Match.replay(phone.saved(SLOT))
    return [
        move for move in match.view("player").moves if finish(winning_line(match.play(move).state)) is None
    ]


def solve(phone, *, missing=False):
    for choice in finish(winning_line(Match.replay(phone.saved(SLOT)).state)):
        if missing and (wrong := wrong_moves(phone)):
            keep(phone, wrong[0])
            phone.tap("retry")
        keep(phone, write_move(choice))


def tally(phone):
    return phone.run(phone.app.services.logbook.tally())


def imported(content):
    phone = FakePhone(route="/settings")
    phone.picked = content.encode()
    phone.tap("import")
    return phone


def test_the_set_up_leads_to_puzzles():
    assert f'href="#{PUZZLES}"' in FakePhone(route="/galerapagos").html


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_card_and_ball_to_come_is_face_up(language):
    deal, say = made(5).deal, BOX.translator(language)
    phone = puzzling(made(5), language)
    days = re.findall(r'<button[^>]*id="day-(\d+)"(.*?)</button>', phone.html)
    assert [number for number, _ in days] == ["10", "11", "12"]
    for place, (number, html) in enumerate(days, 9):
        assert re.findall(r'data-card="(\w+)"', html) == deal["wreck"][3 * place :][:3]
        balls = deal["balls"][place]
        for chore, drawn in (("fish", balls["fish"][0]), ("wood", balls["wood"])):
            named = say("ball-black") if drawn == "black" else say("ball-white", number=drawn)
            assert say(f"ahead-{chore}", balls=named) in html
        phone.tap("day", number)
        assert "card-list" in phone.html


def totals(phone):
    return [int(total) for total in re.findall(r'data-total="(-?\d+)"', phone.html)]


def test_the_running_total_is_what_the_game_leaves_and_follows_the_picked_cards():
    record = replace(taught(10), notes={"corner": "puzzle", "given": 10})
    phone = puzzling(record)
    before = totals(phone)
    phone.tap("repeat", "wood")
    water, food, seats = Match.replay(record).play("keep coffee:wood").play("keep sandwich").state.camp[:3]
    assert totals(phone) == [water, food - 1, seats // 6] != before


def test_the_fullest_puzzle_shows_a_dozen_numbers_for_the_days_ahead():
    days = re.search('id="days".*?class="days-key"', puzzling(made(5)).html)[0]
    shown = re.sub("<[^>]+>", " ", re.sub('<span class="unseen">.*?</span>|<strong>.*?</strong>', "", days))
    assert 9 <= len(re.findall(r"\d+", shown)) <= 12


def test_todays_coffee_shows_its_ball_and_its_exact_effect():
    phone = puzzling(replace(taught(10), notes={"corner": "puzzle", "given": 10}))
    assert re.search(r'class="cup">.*?class="ball"[^>]*>2<', phone.html)
    phone.tap("repeat", "fish")
    assert re.search(r"Your cards: \+2\s+food", phone.text)


def test_every_wrong_choice_is_shown_failing_and_can_be_tried_again():
    phone = puzzling(made(4))
    wrong = wrong_moves(phone)
    assert wrong
    for move in wrong:
        keep(phone, move)
        assert re.search(r"That’s not the way.*Round 9.*You needed \d", phone.text)
        assert phone.html.count('class="failed"') == 1 and 'class="lacking"' in phone.html
        phone.tap("retry")
    phone.reload()
    assert (phone.saved(SLOT).moves, phone.saved(SLOT).notes["misses"]) == (made(4).moves, len(wrong))
    solve(phone)
    assert "Solved!" in phone.text
    assert tally(phone).times["galerapagos"] == {"solved/4": 1}


def test_puzzles_get_harder_as_they_are_solved_and_the_grade_moves_with_an_export():
    phone, grades = FakePhone(route=PUZZLES), []
    for missing in (False, True, True, False):
        grades.append(phone.saved(SLOT).notes["grade"])
        solve(phone, missing=missing)
        assert ("Your rank is now Sailor." in phone.text) == (len(grades) == 3)
        phone.clock += 1000
        phone.tap("next")
    assert grades == [1, 1, 1, 2]
    other = imported("\n".join(text for key, text in phone.store.texts.items() if key.startswith("log/")))
    other.visit(PUZZLES)
    assert other.saved(SLOT).notes["grade"] == 2


def test_a_puzzle_leaves_the_game_in_progress_and_its_figures_alone():
    phone = FakePhone()
    phone.resume(taught(9))
    phone.visit(PUZZLES)
    solve(phone)
    assert "Solved at the first try!" in phone.text
    assert phone.saved("galerapagos") == taught(9)
    assert tally(phone).standings("galerapagos") == {}
    assert tally(phone).standings("galerapagos", "puzzle")["puzzle-1"].won == 1


def test_a_puzzle_waits_where_it_was_left_and_a_solved_one_gives_way():
    phone = FakePhone(route=PUZZLES)
    first = phone.saved(SLOT)
    phone.visit("/")
    phone.visit(PUZZLES)
    assert phone.saved(SLOT) == first
    solve(phone)
    phone.visit(PUZZLES)
    assert phone.saved(SLOT).deal != first.deal


def test_hints_solve_a_puzzle_but_earn_nothing():
    phone = puzzling(made(2))
    for _ in range(3):
        phone.tap("hint")
        phone.tap("keep")
        phone.settle()
    assert "Solved, with a hint" in phone.text
    assert tally(phone).times == {}


def test_a_chosen_grade_is_kept_and_an_untouched_puzzle_leaves_no_trace():
    phone = FakePhone(route=PUZZLES)
    phone.tap("ladder")
    phone.tap("grade", 2)
    assert not [key for key in phone.store.texts if key.startswith("log/")]
    solve(phone)
    phone.tap("next")
    assert phone.saved(SLOT).notes["grade"] == 2


def test_a_puzzle_played_again_begins_where_it_did_and_earns_nothing_more():
    phone = puzzling(made(1))
    solve(phone)
    phone.run(phone.app.services.dealer("galerapagos").again(phone.table.match))
    phone.reload()
    assert phone.saved(SLOT).moves == made(1).moves
    phone.clock += 1000
    solve(phone)
    assert tally(phone).times["galerapagos"] == {"solved/1": 1, "at-once/1": 1}


def test_a_rank_is_announced_once_and_not_again_by_an_old_puzzle():
    phone = FakePhone(route=PUZZLES)
    solve(phone)
    old = phone.table.match
    phone.clock += 1000
    phone.tap("next")
    solve(phone)
    assert "Your rank is now Sailor." in phone.text
    phone.clock += 1000
    phone.run(phone.app.services.dealer("galerapagos").again(old))
    phone.reload()
    solve(phone)
    assert "Solved!" in phone.text and "Your rank is now" not in phone.text


@pytest.mark.parametrize("grade", [2, 4, 5])
def test_cards_that_come_already_picked_never_spoil_a_puzzle(grade):
    winnable = [Match.replay(made(grade)).state]
    for island in winnable:
        view = view_of(island)
        tried = {choice: play_round(island, choice) for choice in view.choices}
        good = {choice: after for choice, after in tried.items() if finish(winning_line(after)) is not None}
        assert plain_choice(view) in (None, *good)
        winnable += {after.camp: after for after in good.values()}.values()
    assert len(winnable) > 3


def test_printed_puzzles_are_imported_as_puzzles():
    phone = imported(write_records([made(4), made(2)]))
    assert "game/galerapagos" not in phone.store.texts and len(tally(phone).unfinished) == 1
    phone.visit(PUZZLES)
    assert phone.saved(SLOT).deal == made(4).deal and "Captain" in phone.text


@pytest.mark.parametrize("notes", [{"grade": 99, "given": 500}, {"grade": "x", "given": -1, "misses": []}])
def test_a_puzzle_that_cannot_be_won_says_so_and_still_ends(notes):
    record = replace(taught(10), moves=(*taught(10).moves, "keep coffee:fish"))
    phone = puzzling(replace(record, notes={"corner": "puzzle", **notes}))
    phone.tap("hint")
    assert "No choice can win from here." in phone.text
    keep(phone, "keep plank")
    assert 'data-outcome="lost"' in phone.html and 'data-do="next"' in phone.html
    phone.tap("more-ways")
    phone.visit(re.search('href="#([^"]*/review/[^"]*)"', phone.html)[1])
    phone.settle()
    assert "With hindsight" in phone.text and 'id="chances"' not in phone.html
