import json
import re

import pytest

from bivouac_engine import GAMES, Match, Record
from bivouac_web.saves.tally import Standing
from bivouac_web.title import Result
from tests.fake_phone import FakePhone
from tests.playouts import cases
from tests.shell.games import GAME, case, play, play_out, table, under
from tests.shell.test_moving import bring


def keys(phone):
    return re.findall(r'id="line-([^"]+)"', phone.html)


def standing(phone):
    (levels,) = json.loads(phone.store.texts["tally"]).values()
    return Standing(**next(iter(levels.values())))


def test_streaks_and_best_scores_follow_the_games_in_order():
    counted = Standing()
    for won, score in [(True, 3), (True, 7), (False, None), (None, None), (True, 5)]:
        counted.count(Result("normal", won, score))
    assert (counted.played, counted.decided, counted.won, counted.best) == (5, 4, 3, 7)
    assert (counted.streak, counted.best_streak) == (1, 2)


def test_each_finished_game_is_counted_once():
    phone = FakePhone()
    for count in (1, 2, 3):
        play_out(phone, case("won"))
        phone.run(table(phone).note(seen=True))
        for _ in range(2):
            phone.visit("/logbook")
        assert standing(phone).streak == len(keys(phone)) == count
    assert "3 wins in 3" in phone.text


def test_deleting_a_game_asks_and_corrects_the_figures():
    phone = FakePhone()
    for _ in range(2):
        play_out(phone, case("won"))
    phone.visit("/logbook")
    latest, first = keys(phone)
    for action in ("choose", "delete", "yes"):
        assert len(under(phone, "log/")) == 2
        phone.tap(action, latest)
    assert keys(phone) == [first]
    assert standing(phone).played == 1
    assert latest.partition("-")[2] not in str(phone.store.texts)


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
    read, scan = [], phone.store.scan

    async def watched(prefix):
        read.append(prefix)
        return await scan(prefix)

    phone.store.scan = watched
    phone.visit("/logbook")
    assert read == ["tally", "uncounted/", "line/"]
    assert len(keys(phone)) == 15
    phone.tap("more")
    phone.tap("more")
    assert [key.partition("-g")[2] for key in keys(phone)] == [str(n) for n in range(40, 0, -1)]
    assert 'id="more"' not in phone.html


def test_damage_in_the_logbook_spares_the_other_games():
    phone = bring(FakePhone(), *(case("won", id=f"g{n}", started=n) for n in (1, 2, 3)))
    phone.store.texts |= {"tally": "{", "log/0000000000001-g1": "{", "line/0000000000002-g2": "[]"}
    phone.visit(f"/{GAME}/review/0000000000001-g1")
    assert "This save is damaged" in phone.text
    phone.visit("/logbook")
    assert keys(phone) == ["0000000000003-g3"]
    assert list(under(phone, "damaged/").values()) == ["{"]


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
    phone.tap("forget", 1)
    assert json.loads(phone.store.texts["names"]) == ["Zoé"]


def finish_daily(phone):
    phone.clock += 1000
    phone.visit(f"/{GAME}/daily")
    phone.tap("start")
    while not table(phone).match.over:
        play(phone)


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
    assert "2 challenges played" in phone.text


def test_a_daily_result_is_shared_with_a_link_and_a_code_for_the_same_deal():
    phone = FakePhone()
    finish_daily(phone)
    phone.visit(f"/{GAME}/daily")
    phone.tap("share-game")
    message = re.search(r'class="share-text">(.*?)</pre>', phone.html, re.DOTALL)[1]
    *_, link, code = message.splitlines()
    for pasted in (message, link, code):
        friend = FakePhone()
        friend.day = "2026-12-26"
        friend.tap("code", code=pasted)
        friend.tap("start")
        assert friend.saved(GAME).deal == phone.saved(GAME).deal
