"""What the app does about a phone's own ways."""

import pytest

from bivouac_engine import read_records
from bivouac_web.home.install_steps import show_install_steps
from tests.fake_phone import FakePhone
from tests.shell.games import GAME, case, play, play_out, start


def test_a_share_that_never_returns_holds_up_no_tap():
    phone = FakePhone()
    play_out(phone, case("won"))
    phone.share_hangs = True
    phone.tap("share-game")
    phone.tap("send", "Look")
    phone.tap("close-sheet")
    assert phone.sent == ["Look"] and "<dialog" not in phone.html
    phone.reload()


@pytest.mark.parametrize(("way", "played"), [("ios", True), ("ios", False), ("menu", True)])
def test_the_steps_for_installing_carry_an_iphone_tabs_games_over(way, played):
    phone = FakePhone()
    phone.install_by = way
    if played:
        start(phone)
        play(phone)
    phone.visit("/")
    phone.attend(show_install_steps(phone.app.window, phone.app.shelf))
    carries = way == "ios" and played
    assert ("tap Import" in phone.text) == carries
    if carries:
        phone.tap("export")
        assert [record.moves for record in read_records(phone.downloads[0].encode())] == [
            phone.saved(GAME).moves
        ]
        assert "Add to Home Screen" in phone.text
