import pytest

from bivouac_engine import GAMES, DealCode, deal
from tests.fake_phone import FakePhone
from tests.shell.games import GAME, case, cut, start

CODE = DealCode.new(GAME, {}, 1_048_577)
LINK = f"https://example.org/app/#/code/{CODE}"


@pytest.mark.parametrize(
    "typed",
    [
        str(CODE).lower(),
        f" {CODE} ".replace("0", "O").replace("1", "l"),
        LINK,
        f"Try {LINK}.",
        LINK.upper(),
        f"Have some luck with {CODE}, Gran!",
        f"your turn with {str(CODE).replace('-', ' ').lower()} then",
        f"(tonight’s: {str(CODE).replace('-', '')})",
    ],
)
def test_the_code_field_takes_any_code_or_link(typed):
    phone = FakePhone()
    phone.tap("code", code=typed)
    phone.tap("start")
    assert phone.saved(GAME).deal == deal(CODE).deal


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (str(CODE).replace("G", "S", 1), "une erreur dans ce code"),
        ("G12", "12 lettres"),
        (f"Essaie {str(CODE).replace('G', 'S', 1)} ce soir", "une erreur dans ce code"),
        (LINK[:-1], "12 lettres"),
    ],
)
def test_a_mistyped_code_says_so_and_opens_nothing(typed, message):
    phone = FakePhone("fr")
    phone.tap("code", code=typed)
    assert message in phone.text
    assert (phone.route, phone.store.texts) == ("/", {})


def test_a_link_never_replaces_a_game_without_asking():
    phone = FakePhone()
    phone.resume(current := cut(case("won"), 2))
    for link in (f"/code/{CODE}", f"/{GAME}/daily"):
        phone.visit(link)
        phone.tap("start")
        assert "A game is under way" in phone.text
        assert phone.saved(GAME) == current


@pytest.mark.parametrize(
    "route",
    ["/chess", "/settings/x", f"/{GAME}/x", f"/{GAME}/review/0-x", f"/{GAME}/daily/2026-13-01", "/code"],
)
def test_an_unknown_address_says_so(route):
    assert "There is nothing here" in FakePhone(route=route).text


def test_back_from_a_new_game_goes_home_and_not_to_its_set_up():
    phone = FakePhone()
    start(phone)
    phone.visit(f"/{GAME}/rules")
    phone.tap("back")
    assert phone.route == f"/{GAME}/play"
    phone.tap("back")
    assert phone.route == "/"


def test_back_from_a_link_stays_in_the_app():
    phone = FakePhone(route=f"/{GAME}/rules")
    phone.tap("back", f"/{GAME}")
    assert phone.routes == [f"/{GAME}"]


def test_the_table_with_no_game_leads_to_the_set_up():
    assert FakePhone(route=f"/{GAME}/play").routes == [f"/{GAME}"]


@pytest.mark.parametrize(("spoken", "language"), [("fr-CA", "fr"), ("en-US", "en"), ("de", "en")])
def test_the_language_is_the_browsers_at_first(spoken, language):
    assert FakePhone(spoken).dressed[0] == language


def test_settings_are_kept_and_obeyed():
    phone = FakePhone(route="/settings")
    for name, value in (("language", "fr"), ("theme", "dark"), ("sound", "off")):
        phone.tap(name, value)
    phone.reload()
    phone.app.window.cue("won")
    assert (phone.dressed, phone.cues) == (("fr", "dark", None), [])


@pytest.mark.parametrize("stored", ["{", "[]", '{"language": "tlh", "theme": {}}'])
def test_damaged_settings_give_the_defaults(stored):
    phone = FakePhone("fr")
    phone.remembered["settings"] = stored
    phone.reload()
    assert phone.dressed == ("fr", "auto", None)


def test_the_install_button_prompts_or_shows_the_steps():
    phone = FakePhone()
    phone.install_by = "ios"
    phone.tap("install")
    assert "In Safari, tap the Share button" in phone.text
    phone.install_by = "button"
    phone.tap("install")
    assert 'data-do="install"' not in phone.html


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_and_the_about_page_credit_the_authors(game):
    phone = FakePhone(route=f"/{game}/rules")
    authors = phone.app.screen.say("box-authors")
    for route in (f"/{game}/rules", "/about"):
        phone.visit(route)
        assert authors in phone.text
        assert "unofficial" in phone.text


def test_a_safari_tab_is_told_once_that_its_saves_can_expire():
    phone = FakePhone()
    assert "Safari may erase" not in phone.text
    phone.install_by = "ios"
    phone.set_hidden(False)
    assert "Safari may erase" in phone.text
    phone.visit("/about")
    phone.visit("/")
    assert "Safari may erase" not in phone.text


def test_a_phone_that_cannot_vibrate_has_no_switch_for_it():
    phone = FakePhone(route="/settings")
    assert "Vibration" in phone.text
    phone.can_vibrate = False
    phone.reload()
    assert "Vibration" not in phone.text
