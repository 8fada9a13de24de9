"""Nothing goes, or seems to have gone, unannounced."""

import pytest

from tests.fake_phone import FakePhone
from tests.shell.games import GAME, bring, case, finish, logbook
from tests.spotlight.family import Family
from tests.voyages.test_screens import AXE, PROOFS, play, set_out


@pytest.fixture(scope="module")
def household():
    phone = Family()
    phone.visit("/spotlight/hunt")
    phone.tap("hunt", "forest")
    finish(phone)
    play(set_out(phone), PROOFS[AXE.codes[0]])
    phone.visit(f"/{GAME}/today")
    finish(phone)
    phone.visit("/")
    phone.settle()
    return phone


@pytest.mark.parametrize(
    "route", ["/", f"/voyages/{GAME}", "/spotlight/hunt/album", f"/{GAME}/daily", "/logbook"]
)
def test_whichever_read_fails_the_screen_is_right_or_says_that_it_is_not(household, route):
    def opened(failing):
        phone = Family(route="/about")
        phone.store.texts, phone.remembered = dict(household.store.texts), dict(household.remembered)
        phone.store.answers_left = failing
        phone.visit(route)
        phone.settle()
        return phone

    right, warned = opened(-1), []
    for failing in range(1, -right.store.answers_left):
        text = opened(failing).text
        warned.append("can’t be read" in text)
        assert text == right.text or warned[-1], failing
    assert any(warned)


def test_deleting_a_voyage_says_that_its_stars_will_go():
    phone = play(set_out(FakePhone()), PROOFS[AXE.codes[0]])
    logbook(phone)
    for action in ("choose", "delete"):
        phone.tap(action, phone.app.screen.lines[0].key)
    assert "stars that it earned will go" in phone.text


@pytest.mark.parametrize(("typed", "erased"), [("", False), ("eras", False), (" Erase ", True)])
def test_erasing_everything_offers_an_export_and_takes_a_typed_word(typed, erased):
    phone = bring(FakePhone(), case("won", names=["Zoé"]))
    phone.tap("ask-to-erase")
    assert "Export first" in phone.text
    phone.tap("erase-word", value=typed)
    reloads = []
    phone.reload = lambda: reloads.append(phone.route)
    phone.tap("erase")
    assert (phone.store.texts == {}, reloads == ["/"]) == (erased, erased)


def test_an_installed_app_that_is_empty_offers_to_import():
    phone = FakePhone()
    phone.install_by = "installed"
    phone.visit("/")
    assert 'id="bring"' in phone.html
    bring(phone, case("won")).visit("/")
    phone.settle()
    assert 'id="bring"' not in phone.html
