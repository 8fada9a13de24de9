import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from bivouac_engine import GAMES, Match, Record
from bivouac_web.saves.lines import Result
from bivouac_web.saves.tally import Standing, Tally
from tests.fake_phone import FakePhone
from tests.playouts import CASES, cases
from tests.shell.games import (
    GAME,
    agree,
    bring,
    case,
    cut,
    exported,
    fault,
    finish,
    forget,
    keys,
    logbook,
    play_out,
    resume,
    start,
    under,
    winnable,
    words,
)


def standing(phone):
    (levels,) = Tally.read(phone.store.texts["tally"]).games.values()
    return next(iter(levels.values()))


def test_streaks_and_best_scores_follow_the_games_in_order():
    counted = Standing()
    for won, score in [(True, 3), (True, 7), (False, None), (None, None), (True, 5)]:
        counted.count(Result("normal", won, score))
    assert (counted.played, counted.decided, counted.won, counted.best) == (5, 4, 3, 7)
    assert (counted.streak, counted.best_streak) == (1, 2)


def test_each_finished_game_is_counted_once():
    phone = FakePhone()
    for count in (1, 2, 3):
        play_out(phone, winnable(count))
        phone.run(phone.table.note(seen=True))
        for _ in range(2):
            phone.visit("/logbook")
        assert standing(phone).streak == len(keys(phone)) == count
    assert "Best 28 rations aboard Wins 3 out of 3 Streak 3 in a row" in words(phone.text)


def test_deleting_a_game_asks_and_corrects_the_figures():
    phone = FakePhone()
    for seed in range(2):
        play_out(phone, winnable(seed))
    phone.visit("/logbook")
    latest, first = keys(phone)
    for action in ("choose", "delete", "yes"):
        assert len(under(phone, "log/")) == 2
        phone.tap(action, latest)
    assert keys(phone) == [first]
    assert standing(phone).played == 1
    assert latest.split("-")[1] not in str(phone.store.texts)


def test_a_past_deal_can_be_played_again():
    phone = FakePhone()
    play_out(phone, won := case("won", names=["Zoé"]))
    phone.visit("/logbook")
    key = keys(phone)[0]
    phone.tap("choose", key)
    phone.tap("replay", key)
    assert (phone.saved(GAME).deal, phone.saved(GAME).moves) == (won.deal, ())
    assert f"log/{key}" in phone.store.texts


def test_a_long_logbook_is_read_a_page_at_a_time():
    phone = bring(FakePhone(), *(case("won", id=f"g{n}", started=n) for n in range(1, 41)))
    phone.visit("/logbook")
    phone.store.asked.clear()
    phone.visit("/logbook")
    assert phone.store.asked[:3] == ["uncounted/", "overview", "names"]
    kinds = Counter(key.partition("/")[0] for key in phone.store.asked[3:])
    assert kinds == {"preferences": 1, "aliases": 1, "keepsakes": 3, "game": 1, "log": 1, "line": 16}
    assert len(keys(phone)) == 15
    phone.tap("more")
    phone.tap("more")
    assert [key.split("-")[1][1:] for key in keys(phone)] == [str(n) for n in range(40, 0, -1)]
    assert 'id="more"' not in phone.html


def test_a_damaged_record_is_set_aside_and_spares_the_other_games():
    phone = bring(FakePhone(), *(case("won", id=f"g{n}", started=n) for n in (1, 2, 3)))
    first, *others = sorted(under(phone, "log/"))
    phone.store.texts[first] = "{"
    phone.visit(f"/{GAME}/review/{first[4:]}")
    assert "This save is damaged" in phone.text
    phone.visit("/logbook")
    assert keys(phone) == [key[4:] for key in others[::-1]]
    assert list(under(phone, "damaged/").values()) == ["{"]


@pytest.mark.parametrize(
    "damage", [lambda text: None, lambda text: "[]", lambda text: text.replace("true", "null")]
)
@pytest.mark.parametrize("prefix", ["tally", "overview", "line/"])
def test_a_damaged_tally_or_line_is_made_again_from_the_records(prefix, damage):
    phone = bring(FakePhone(), *(replace(winnable(n), notes={"id": "g", "started": n}) for n in (1, 2, 3)))
    before, stored = logbook(phone), dict(phone.store.texts)
    key = min(under(phone, prefix))
    phone.run(phone.store.write({key: damage(stored[key])}, {}))
    assert phone.store.texts != stored
    assert [logbook(phone), logbook(phone)] == [before] * 2
    start(phone)
    phone.visit("/today")
    assert {key: phone.store.texts[key] for key in stored} == stored


def test_the_logbook_of_the_first_release_opens_whole():
    phone = FakePhone()
    phone.store.texts = json.loads((CASES.parent / "saves/shelves/7300e0c.json").read_bytes())
    stored = under(phone, "log/")
    assert "Unfinished" in logbook(phone)
    assert sorted(keys(phone)) == sorted(key[4:] for key in stored) and under(phone, "log/") == stored
    phone.visit("/landmarks/daily/2026-12-25")
    assert "first try is the one that counts" in phone.text
    moved = bring(FakePhone(), content=exported(phone))
    for device in (phone, moved):
        device.visit("/spotlight/review/1798000000000-a7")
        assert "review-slider" in device.html


def test_a_streak_is_counted_in_the_order_in_which_games_finished():
    assert "1 in a row" in words(logbook(bring(FakePhone(), content=fault("paused-then-won.jsonl"))))


@pytest.mark.parametrize("asked_first", [False, True])
def test_resuming_a_stale_line_never_erases_the_game_that_another_tab_finished(asked_first):
    phone = bring(FakePhone(), content=fault("one-move-from-the-end.json"))
    start(phone)
    agree(phone)
    phone.visit("/logbook")
    [key] = keys(phone)
    phone.tap("choose", key)
    if asked_first:
        phone.tap("resume", key)
    other = FakePhone(route="/logbook", store=phone.store)
    resume(other, key)
    finish(other)
    phone.tap(*(["yes"] if asked_first else ["resume", key]))
    assert "another tab" in phone.text
    start(phone)
    agree(phone)
    assert "Lost" in logbook(phone) and len(keys(phone)) == 1


def lose(phone, record):
    phone.attend(phone.app.services.dealer(GAME).start(cut(record, 0)))
    finish(phone)
    assert phone.table.match.summary["outcome"] == "lost"


@pytest.mark.parametrize("first_try", ["lost", "deleted", "given up", "on another phone"])
def test_a_deal_played_again_is_kept_and_marked_but_not_counted(first_try):
    phone, elsewhere, record = FakePhone(), FakePhone(), winnable(1)
    if first_try == "given up":
        phone.resume(replace(cut(record, 3), notes={"id": "a"}))
        start(phone)
        agree(phone)
        finish(phone)
    else:
        lose(elsewhere if first_try == "on another phone" else phone, record)
    if first_try == "deleted":
        phone.visit("/logbook")
        for action in ("choose", "delete", "yes"):
            phone.tap(action, keys(phone)[0])
    phone.seeds += 10
    play_out(phone, record)
    if first_try == "on another phone":
        bring(phone, content=exported(elsewhere))
    text = logbook(phone)
    assert "Won" in text and text.count("Not counted: same game played before") == 1
    assert not re.search(r"Best|(Wins|Streak) [1-9]", words(text))


def test_a_game_taken_up_from_the_reviews_answer_is_marked():
    phone = FakePhone()
    lose(phone, winnable(1))
    phone.tap("more-ways")
    phone.visit(re.search(r'href="#([^"]*/review/[^"]*)"', phone.html)[1])
    phone.settle()
    phone.tap("retry")
    finish(phone)
    assert "answer already seen" in phone.text
    assert logbook(phone).count("Not counted") == 1 and standing(phone).played == 1


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_any_finished_game_can_be_stepped_through_and_shared(game, language):
    matches = (Match.replay(Record.from_json(data)) for data in cases(game))
    records = [match.record for match in matches if match.over][:6]
    phone = bring(FakePhone(language), *records)
    assert len(under(phone, "log/")) == 6
    for key, text in under(phone, "log/").items():
        phone.visit(f"/{game}/review/{key.removeprefix('log/')}")
        phone.settle()
        phone.tap("step-to", 0)
        pictures = {phone.html.partition("stepper")[0]}
        for _ in json.loads(text)["moves"]:
            phone.tap("step-by", 1)
            pictures.add(phone.html.partition("stepper")[0])
        assert len(pictures) == len(json.loads(text)["moves"]) + 1
        phone.tap("share-game")
        assert "Bivouac · " in phone.text
    phone.visit("/logbook")
    assert len(keys(phone)) == 6


def test_regular_players_are_remembered_until_forgotten():
    phone = FakePhone()
    play_out(phone, case("won", names=["Zoé", "", "<b>Léo</b>"]))
    phone.visit("/settings")
    assert "<b>Léo</b>" in phone.text
    forget(phone, "<b>Léo</b>")
    assert json.loads(phone.store.texts["names"]) == ["Zoé"]
