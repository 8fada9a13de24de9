import json
from dataclasses import replace

import pytest

from bivouac_engine import GAMES, Match, Record, read_records, write_records
from bivouac_engine.record_file import LARGEST_FILE
from tests.fake_phone import FakePhone
from tests.playouts import CASES, cases, listed_moves
from tests.shell.games import GAME, case, cut, play_out, under
from tests.test_record_file import MANGLED

WON = case("won", id="a", started=5, names=["Zoé"])
SAVES = sorted((CASES.parent / "saves").glob("*.json"))


def bring(phone, *records, content=None):
    phone.picked = write_records(records).encode() if content is None else content
    phone.visit("/settings")
    phone.tap("import")
    return phone


def exported(phone):
    phone.visit("/settings")
    phone.tap("export")
    return phone.downloads[-1]


def test_everything_moves_to_another_phone_and_twice_is_the_same_as_once():
    old = FakePhone()
    play_out(old, case("won", daily="2026-12-24", names=["Zoé", "Léo"]))
    play_out(old, case("lost"))
    old.resume(cut(case("won", 1, id="b", started=9), 2))
    new = bring(FakePhone(), content=exported(old).encode())
    assert "3 games added" in new.text
    for prefix in ("game/", "log/", "line/", "daily/", "names"):
        assert under(new, prefix) == under(old, prefix) != {}
    before = dict(new.store.texts)
    assert "0 games added. 3 were here already" in bring(new, content=new.picked).text
    assert new.store.texts == before


def test_records_from_elsewhere_come_in_once_and_go_out_replayable():
    records = [Record.from_json(data) for game in GAMES for data in cases(game)]
    phone = bring(FakePhone(), *records)
    before = dict(phone.store.texts)
    assert bring(phone, *records).store.texts == before
    assert bring(phone, content=exported(phone).encode()).store.texts == before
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
    assert list(under(phone, "log/")) == ["log/0000000000005-a"]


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
        (b"{", "partie nº 2 du fichier. Ce n’est pas une partie"),
        (b'{"format": 2}', "version plus récente"),
        (write_records([replace(WON, moves=("fly",))]).encode(), "Le coup nº 1"),
        (b" " * LARGEST_FILE, "dépasse 64 Mo"),
    ],
    ids=["cut", "newer", "illegal", "huge"],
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
        {key: json.loads(text) for key, text in bring(FakePhone(), content=content).store.texts.items()}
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
    match = phone.app.screen.table.match
    assert list(match.record.moves) == data["moves"]
    assert data["expect"].items() <= match.summary.items()
