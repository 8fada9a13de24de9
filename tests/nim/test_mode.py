"""Another mode needs nothing from the shell: one class, and its place in `Title.modes`."""

import re
from dataclasses import dataclass

import pytest

from bivouac_web.kit.actions import do
from bivouac_web.kit.tags import button
from bivouac_web.screens.mode import Extras, Mode
from bivouac_web.services import title_of
from tests import fake_phone
from tests.fake_phone import FakePhone
from tests.nim.test_nim import in_the_box  # noqa: F401
from tests.shell.games import bring, exported, finish, keys, logbook, play


class MoveButton(Extras):
    def tool(self):
        return button(".tool", do("move-table"))["⇄"]


@dataclass(frozen=True)
class Sprint(Mode):
    """The fewer moves, the better."""

    name = "sprint"

    def result(self, match, adapter):
        return super().result(match, adapter)._replace(won=True, feats={"stars/sprint": 1})

    def extras(self, window, dealer, table):
        return MoveButton()


@pytest.fixture
def phone(in_the_box, monkeypatch):  # noqa: F811
    monkeypatch.setattr(type(title_of("nim")), "modes", (Sprint,))
    monkeypatch.setattr(fake_phone, "GAMES", ["nim"])
    phone = FakePhone()
    phone.attend(phone.app.services.dealer("nim").new({}, mode=Sprint().notes))
    play(phone)
    return phone


def figures(phone):
    logbook(phone)
    tally = phone.app.screen.tally
    played = [sum(row.played for row in tally.standings("nim", mode).values()) for mode in ("", "sprint")]
    return played, tally.feats_in("nim", "stars")


def test_it_is_saved_beside_the_ordinary_game_and_resumed(phone):
    phone.visit("/nim")
    phone.tap("start")
    assert phone.route == "/nim/play" and "move-table" not in phone.html
    phone.routes.append("/nim/play/sprint")
    phone.reload()
    assert phone.app.screen.mode == Sprint() and len(phone.table.match.record.moves) == 1


def test_it_moves_to_another_phone_and_is_counted_there_and_after_an_export(phone):
    phone.tap("move-table")
    other = FakePhone(route=re.search(r'data-link="[^#]*#([^"]+)"', phone.html)[1])
    other.tap("start")
    assert other.route == "/nim/play/sprint"
    finish(other)
    assert figures(other) == figures(bring(FakePhone(), content=exported(other))) == ([0, 1], {"sprint": 1})


def test_it_is_exported_in_mid_game_and_played_again_in_its_own_slot(phone):
    other = bring(FakePhone(), content=exported(phone))
    other.visit("/nim/play/sprint")
    finish(other)
    other.visit("/logbook")
    other.tap("choose", key := keys(other)[0])
    other.tap("replay", key)
    assert other.route == "/nim/play/sprint" and other.table.match.record.moves == ()
