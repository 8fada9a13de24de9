import json
from dataclasses import replace

import pytest

from bivouac_engine import GAMES, Match, Record, read_records, write_records
from bivouac_engine.record_file import LARGEST_FILE
from bivouac_web.saves.filing import log_key, text_of
from tests.fake_phone import FakePhone
from tests.playouts import CASES, cases, listed_moves
from tests.shell.games import (
    GAME,
    agree,
    bring,
    case,
    cut,
    exported,
    fault,
    forget,
    games_on,
    keys,
    logbook,
    play,
    play_out,
    start,
    under,
)
from tests.test_record_file import MANGLED

WON = case("won", id="a", started=5, names=["Zoé"])
SAVES = sorted((CASES.parent / "saves").glob("*.json"))


def test_everything_moves_to_another_phone_and_twice_is_the_same_as_once():
    old = FakePhone()
    play_out(old, case("won", daily="2026-12-24", names=["Zoé", "Léo"]))
    play_out(old, case("lost"))
    old.visit("/")
    old.resume(cut(case("won", 1, id="b", started=9), 2))
    new = bring(FakePhone(), content=exported(old))
    assert "3 games added" in new.text
    assert logbook(new) == logbook(old)
    for prefix in ("game/", "log/", "line/", "tally", "names"):
        assert under(new, prefix) == under(old, prefix) != {}
    before = dict(new.store.texts)
    assert "0 games added. 3 were here already" in bring(new, content=new.picked).text
    assert new.store.texts == before


def test_records_from_elsewhere_come_in_once_and_go_out_replayable():
    records = [Record.from_json(data) for game in GAMES for data in cases(game)]
    phone = bring(FakePhone(), *records)
    before = dict(phone.store.texts)
    assert bring(phone, *records).store.texts == before
    assert bring(phone, content=exported(phone)).store.texts == before
    summaries = [
        sorted(str(Match.replay(r).summary) for r in some)
        for some in (read_records(exported(phone)), records)
    ]
    assert summaries[0] == summaries[1]


def test_the_longer_copy_of_a_game_wins_whichever_comes_first():
    for order in ((2, 3), (3, 2)):
        phone = FakePhone()
        for moves in order:
            bring(phone, cut(WON, moves))
        assert len(phone.saved(GAME).moves) == 3
        assert under(phone, "log/") == {}


def test_a_game_finished_elsewhere_ends_here_too():
    phone = bring(bring(FakePhone(), cut(WON, 2)), WON)
    assert phone.saved(GAME).moves == WON.moves
    assert list(under(phone, "log/")) == [f"log/{log_key(WON)}"]


def test_a_game_played_on_differently_is_kept_beside_ours():
    first, *_, last = listed_moves(Match.replay(cut(WON, 0)))
    phone = bring(FakePhone(), replace(WON, moves=(first,)))
    for _ in range(2):
        bring(phone, replace(WON, moves=(last,)))
    assert phone.saved(GAME).moves == (first,)
    assert [json.loads(text)["moves"] for text in under(phone, "log/").values()] == [[last]]


def test_an_import_never_displaces_the_game_on_the_table():
    phone = bring(FakePhone(), cut(WON, 2))
    bring(phone, cut(case("lost", id="b"), 2))
    assert phone.saved(GAME) == cut(WON, 2)
    assert len(under(phone, "log/")) == 1


@pytest.mark.parametrize(
    ("tail", "message"),
    [
        (b"{", "partie nº 2 du fichier. Le fichier est incomplet"),
        (b"hello", "partie nº 2 du fichier. Ce n’est pas une partie"),
        (b'{"format": 2}', "version plus récente"),
        (write_records([replace(WON, moves=("fly",))]).encode(), "Le coup nº 1"),
        (b" " * LARGEST_FILE, "dépasse 64 Mo"),
    ],
    ids=["cut", "text", "newer", "illegal", "huge"],
)
def test_a_failed_import_says_why_and_changes_nothing(tail, message):
    phone = bring(FakePhone("fr"), content=write_records([WON]).encode() + tail)
    assert message in phone.text
    assert phone.store.texts == {}


def test_an_import_with_no_room_changes_nothing():
    phone = FakePhone()
    phone.store.full = True
    assert "Nothing was imported" in bring(phone, WON).text
    phone.visit("/logbook")
    assert "Nothing here yet" in phone.text


def test_a_mangled_file_imports_the_same():
    logbooks = [
        {key: json.loads(text) for key, text in under(bring(FakePhone(), content=content), "log/").items()}
        for content in MANGLED.values()
    ]
    assert logbooks[0]
    assert all(logbook == logbooks[0] for logbook in logbooks)


def test_there_is_a_sample_save_of_each_game():
    assert {path.name.partition("-")[0] for path in SAVES} == set(GAMES)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_sample_save_opens_whole(path):
    data = json.loads(path.read_bytes())
    phone = FakePhone()
    phone.store.texts[f"game/{data['game']}"] = path.read_text(encoding="utf-8")
    phone.visit(f"/{data['game']}/play")
    match = phone.table.match
    assert list(match.record.moves) == data["moves"]
    assert data["expect"].items() <= match.summary.items()


def test_a_game_that_was_set_aside_stays_in_the_logbook_of_a_new_phone():
    first = bring(FakePhone(), content=fault("set-aside.jsonl"))
    second = bring(FakePhone(), content=exported(first))
    for phone in (first, second):
        assert "Unfinished" in logbook(phone) and len(keys(phone)) == 2
        assert under(phone, "game/") == {}


def test_preferences_and_regular_players_move_too_but_override_no_choice():
    old = FakePhone(route="/settings")
    for name, value in (("language", "fr"), ("theme", "dark"), ("sound", "off")):
        old.tap(name, value)
    play_out(old, case("won", names=["Zoé", "Léo"]))
    old.visit(f"/{GAME}")
    old.tap("level", "stocked")
    forget(old, "Léo")
    new = FakePhone(route="/settings", newcomer=True)
    new.tap("theme", "light")
    bring(new, content=exported(old)).reload()
    assert (new.dressed, new.app.settings["sound"]) == (("fr", "light", None), "off")
    assert json.loads(new.store.texts["names"]) == ["Zoé"]
    new.visit(f"/{GAME}")
    assert 'value="stocked" checked' in new.html and "accept-guide" not in new.html


def test_games_that_went_apart_stay_two_however_often_they_are_exchanged():
    one, other = (bring(FakePhone(), content=fault(f"diverged-{name}.jsonl")) for name in "ab")
    for _ in range(3):
        bring(one, content=exported(other))
        bring(other, content=exported(one))
        assert logbook(one) == logbook(other) and len(keys(one)) == 2
    assert "0 games added" in bring(one, content=exported(other)).text


def test_two_titles_with_one_id_can_both_be_set_aside():
    phone = bring(FakePhone(), content=fault("same-id-two-titles.jsonl"))
    for game in ("galerapagos", "landmarks"):
        start(phone, game)
        agree(phone)
    assert logbook(phone).count("Unfinished") == 2


def test_an_array_of_records_comes_in():
    assert "9 games added" in bring(FakePhone(), content=fault("array.json")).text


def test_a_file_that_lost_whole_lines_says_so():
    lines = exported(bring(FakePhone(), content=fault("array.json"))).splitlines(keepends=True)
    kept = [line for line in lines if b'"phone"' in line or line in lines[:3]]
    assert f"exported with {9 - len(kept)} more" in bring(FakePhone(), content=b"".join(kept)).text


@pytest.mark.parametrize("odd", ["x", "1e9,", "NaN,"])
def test_whatever_comes_in_can_be_played_on_and_go_out_and_in_again(odd):
    text = text_of(cut(case("won", bulk="?"), 2))
    room = 199_990 - len(text)
    bulk = f'"{odd * room}"' if odd == "x" else f"[{odd * (room // len(odd))}0]"
    phone = bring(FakePhone(), WON)
    bring(phone, content=text.replace('"?"', bulk).encode()).visit(f"/{GAME}/play")
    play(phone)
    file = exported(phone)
    for line in file.splitlines():
        json.loads(line, parse_constant=pytest.fail)
    assert games_on(bring(FakePhone(), content=file)) == games_on(phone) and len(games_on(phone)) == 2


def test_a_logbook_too_large_for_one_file_goes_out_in_several(monkeypatch):
    monkeypatch.setattr("bivouac_web.saves.exporting.LARGEST_FILE", 204_000)
    old, new = bring(FakePhone(), content=fault("array.json")), FakePhone()
    exported(old)
    for file in old.downloads:
        assert "cut short" not in bring(new, content=file.encode()).text
    assert len(old.downloads) > 2 and games_on(new) == games_on(old)


def test_a_save_that_would_spoil_the_file_is_left_out_and_said_to_be():
    phone = bring(FakePhone(), WON)
    phone.store.texts["log/0-torn"] = "{"
    assert len(list(read_records(exported(phone)))) == 1
    assert "1 damaged save was left out" in phone.text


@pytest.mark.parametrize("game", ["landmarks", "spotlight"])
def test_a_name_that_an_input_method_made_too_long_is_cut_and_said_to_be(game):
    phone = FakePhone(route=f"/{game}")
    phone.tap("name", 0, value="é" * 45)
    assert "at most 40 characters" in phone.text
    phone.tap("name", 1, value="\u3164")
    phone.tap("start")
    phone.reload()
    assert [name for name in phone.table.notes.names if name] == ["é" * 40]


def test_a_game_with_another_titles_code_is_played_on_one_phone_and_shared_without_it():
    phone = bring(FakePhone(), content=fault("landmarks-with-spotlight-code.json"))
    phone.visit("/landmarks/play")
    phone.tap("seats")
    assert "code-card" not in phone.html and "use-phone" not in phone.html
