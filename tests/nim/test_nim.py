"""A fourth game needs nothing from the shell but its letter: see "Adding a game" in docs/architecture.md."""

import re
from pathlib import Path

import pytest

import bivouac_engine
import bivouac_web
from bivouac_engine.games import LETTERS
from tests.fake_phone import FakePhone
from tests.shell.games import bring, exported, keys, logbook

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def in_the_box(monkeypatch):
    monkeypatch.setitem(LETTERS, "nim", "N")
    for package, folder in ((bivouac_engine, "engine"), (bivouac_web, "web")):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(HERE / folder)])


def test_it_takes_under_200_lines():
    files = [
        path
        for folder in ("engine", "web")
        for path in (HERE / folder).rglob("*")
        if path.suffix in (".py", ".json")
    ]
    assert len(files) == 8
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in files) < 200


def test_two_people_hand_the_phone_over_and_a_reload_loses_nothing():
    phone = FakePhone()
    assert 'href="#/nim"' in phone.html
    phone.visit("/nim")
    phone.tap("decline-guide")
    phone.tap("name", 1, value="Zoé")
    phone.tap("pile", "large")
    phone.tap("start")
    assert "Pass the phone to Player 1" in phone.text and 'data-do="move"' not in phone.html
    phone.tap("take")
    phone.tap("move", "take 2")
    phone.reload()
    assert "Pass the phone to Zoé" in phone.text
    phone.tap("take")
    assert f"{phone.saved('nim').deal['matches'] - 2} matches left" in phone.text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_computer_takes_a_seat_and_the_game_is_logged_reviewed_shared_and_moved(language):
    phone = FakePhone(language, route="/nim")
    phone.tap("decline-guide")
    phone.tap("computer", "south", value="on")
    phone.tap("start")
    while "end-actions" not in phone.html:
        phone.tap("move", "take 1")
        phone.settle()
    record = phone.saved("nim")
    assert len(phone.announced) == len(record.moves) and phone.cues[-1] == "lost"
    phone.tap("share-game")
    assert record.code.startswith("N") and record.code in phone.text
    assert "Nim" in logbook(phone) and logbook(
        bring(FakePhone(language), content=exported(phone))
    ) == logbook(phone)
    phone.visit(f"/nim/review/{keys(phone)[0]}")
    phone.tap("step-by", 1)
    assert re.search(r"\|+", phone.text)[0] == "|" * (record.deal["matches"] - 1)
    for page in ("rules", "guide", "daily"):
        phone.visit(f"/nim/{page}")
        assert "Nim" in phone.text
