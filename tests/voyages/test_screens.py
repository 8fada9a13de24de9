"""Voyages on the fake phone: the route, the stars, and what earns none."""

import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from bivouac.voyages import opening
from bivouac_engine import GAMES, DealCode, deal
from bivouac_engine.record_file import read_record
from bivouac_engine.voyages import voyages_of
from bivouac_web.kit.translator import LANGUAGES
from bivouac_web.saves.filing import text_of
from tests.fake_phone import FakePhone
from tests.shell.games import now_playing
from tests.voyages.test_proofs import PROOFS, VOYAGES

AXE = VOYAGES["good-axe"]
SLOT = "game/galerapagos/voyage"


def set_out(phone, voyage=AXE):
    phone.visit(f"/voyages/{voyage.game}")
    phone.tap("voyage", voyage.name)
    phone.tap("set-out", voyage.name)
    phone.settle()
    return phone


def play(phone, moves):
    for move in moves:
        phone.attend(phone.app.screen.sitting.play(move))
        phone.settle()
    return phone


def lose(phone):
    while not (match := phone.table.match).over:
        play(phone, [min(match.view("player").moves, key=lambda move: ("axe" in move, len(move)))])
    return phone


def stars_on_route(phone, game="galerapagos"):
    phone.visit(f"/voyages/{game}")
    return [int(count) for count in re.findall(r'data-stars="(\d)"', phone.html)]


def imported(*records):
    phone = FakePhone(route="/settings")
    phone.picked = "\n".join(map(text_of, records)).encode()
    phone.tap("import")
    return phone


def proved(voyage, moves=(), **notes):
    record = opening(voyage, voyage.codes[0]).record
    told = {"id": "a", "started": 1, "finished": 2, "corner": "voyage"}
    return replace(record, moves=tuple(moves or PROOFS[record.code]), notes=record.notes | told | notes)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_sheet_states_three_goals_and_folds_its_idea_away(game, language):
    phone = FakePhone(language, route=f"/voyages/{game}")
    for voyage in voyages_of(game):
        phone.tap("voyage", voyage.name)
        goals = re.search(r'<ul class="vy-goals">(.*?)</ul>', phone.html)[1]
        assert len(set(re.findall(r"<span>([^<]+)", goals))) == 3
        assert re.search(r"<details(?![^>]* open)[^>]*vy-idea", phone.html)
        phone.tap("close-sheet")


def test_a_win_shows_its_stars_and_the_way_to_the_next():
    phone = play(set_out(FakePhone()), PROOFS[AXE.codes[0]])
    assert "3 stars out of 3" in phone.html and 'href="#/voyages/galerapagos/rainy-season"' in phone.html
    assert stars_on_route(phone) == [3] + [0] * 11
    assert re.search(r'id="stop-rainy-season"[^>]*aria-current', phone.html)


def test_a_retry_earns_stars_and_a_worse_one_takes_none_away():
    phone = lose(set_out(FakePhone()))
    assert "0 stars out of 3" in phone.html and "rainy-season" not in phone.html
    phone.tap("try-again")
    play(phone, PROOFS[AXE.codes[0]]).tap("more-ways")
    phone.tap("try-again")
    assert stars_on_route(lose(phone))[0] == 3


def test_stars_move_with_an_export():
    phone = play(set_out(FakePhone()), PROOFS[AXE.codes[0]])
    phone.visit("/settings")
    phone.tap("export")
    other = FakePhone(route="/settings")
    other.picked = phone.downloads[-1].encode()
    other.tap("import")
    assert stars_on_route(other)[0] == 3


def test_a_hint_asks_first_and_costs_the_stars_even_after_a_retry_from_the_review():
    phone = set_out(FakePhone())
    phone.tap("hint")
    phone.tap("close-sheet")
    assert not phone.table.notes.hints
    phone.tap("hint")
    phone.tap("yes")
    phone.settle()
    assert 'id="advice"' in phone.html
    phone.tap("close-sheet")
    assert "No stars this time" in play(phone, PROOFS[AXE.codes[0]]).text
    phone.attend(phone.app.screen.dealer.again(phone.table.match, 11))
    assert stars_on_route(play(phone, PROOFS[AXE.codes[0]][11:]))[0] == 0


@pytest.mark.parametrize(
    ("name", "notes", "stars"),
    [
        ("good-axe", {}, 3),
        ("good-axe", {"swapped": True}, 0),
        ("midnight", {}, 3),
        ("midnight", {"eyes": ["little"]}, 0),
        ("tiptoe", {}, 3),
        ("tiptoe", {"computer": ["scout", "party"]}, 0),
        ("tiptoe", {"computer": []}, 0),
    ],
)
def test_only_a_voyage_played_as_it_is_set_earns_stars(name, notes, stars):
    voyage = VOYAGES[name]
    assert sum(stars_on_route(imported(proved(voyage, **notes)), voyage.game)) == stars


def test_a_voyages_code_on_another_deal_or_setup_earns_nothing():
    night, camp = proved(VOYAGES["midnight"]), proved(AXE)
    kind_die = replace(night, deal=night.deal | {"die": ["weak"] * 5})
    full_hold = replace(camp, setup=camp.setup | {"water": 36}, notes=camp.notes | {"id": "b"})
    phone = imported(kind_die, full_hold)
    assert len([key for key in phone.store.texts if key.startswith("log/")]) == 2
    assert sum(stars_on_route(phone, "spotlight") + stars_on_route(phone)) == 0


def test_a_voyage_leaves_an_ordinary_game_alone_and_asks_before_replacing_another():
    phone = FakePhone()
    phone.resume(deal(DealCode.new("galerapagos", {}, 1)))
    ordinary = phone.store.texts["game/galerapagos"]
    play(set_out(phone), PROOFS[AXE.codes[0]][:2])
    set_out(phone, VOYAGES["picnic"]).tap("close-sheet")
    assert len(read_record(phone.store.texts[SLOT]).moves) == 2 and "Under way" in phone.text
    set_out(phone, VOYAGES["picnic"]).tap("yes")
    assert read_record(phone.store.texts[SLOT]).code == VOYAGES["picnic"].codes[0]
    assert phone.store.texts["game/galerapagos"] == ordinary


def test_landmarks_is_dealt_in_the_language_chosen_with_the_computer_and_sure_footing():
    phone = FakePhone("en", route="/voyages/landmarks/tiptoe")
    phone.tap("language", "fr")
    phone.tap("set-out", "tiptoe")
    record = phone.table.match.record
    assert (record.setup["language"], record.notes["computer"]) == ("fr", ["party"])
    assert record.notes["sure_footing"] is True


@pytest.mark.parametrize(
    "route", ["/voyages/chess", "/voyages/spotlight/tiptoe", "/voyages/spotlight/nests/1"]
)
def test_an_unknown_voyage_leads_nowhere(route):
    assert FakePhone(route=route).html == FakePhone(route="/nowhere").html


def test_each_player_has_a_route_of_their_own_and_their_stars_on_their_page():
    phone = FakePhone(route="/voyages/galerapagos")
    phone.run(phone.app.services.roster.welcome(["Zoé", "Léo"]))
    phone.reload()
    now_playing(phone, "Zoé")
    play(set_out(phone), PROOFS[AXE.codes[0]])
    assert stars_on_route(phone)[0] == 3
    now_playing(phone, "Zoé", "Léo")
    assert stars_on_route(phone)[0] == 0
    phone.visit("/logbook/Zoé")
    assert 'aria-label="3 stars"' in phone.html


def test_a_shared_result_leads_to_the_same_stage():
    phone = play(set_out(FakePhone()), PROOFS[AXE.codes[0]])
    phone.tap("share-game")
    message = re.search(r'data-do="send" data-arg="([^"]+)"', phone.html)[1]
    assert "A Good Axe ★★★" in message
    assert 'id="set-out"' in FakePhone(route=message.partition("#")[2]).html


def test_the_scouts_suggestions_ask_first_too():
    phone = set_out(FakePhone(), VOYAGES["tiptoe"])
    phone.tap("suggest")
    phone.settle()
    assert "Take a hint?" in phone.text and not phone.table.notes.hints
    phone.tap("yes")
    phone.settle()
    assert phone.table.notes.hints


def test_a_spotlight_voyage_is_played_with_its_own_lamp_to_three_stars():
    voyage = VOYAGES["first-light"]
    phone = set_out(FakePhone(), voyage)
    for move in PROOFS[voyage.codes[0]]:
        phone.attend(phone.table.play("0", move))
        phone.settle()
    assert phone.table.notes.eyes == ("little",) and stars_on_route(phone, "spotlight")[0] == 3


def test_a_party_that_reads_the_computers_clues_rightly_earns_three_stars():
    phone = set_out(FakePhone("fr"), VOYAGES["first-steps"])
    while not phone.table.match.over:
        play(phone, [f"place {phone.table.notes.thought_at(len(phone.table.match.record.moves) - 1).hex}"])
    assert "3 étoiles sur 3" in phone.html and stars_on_route(phone, "landmarks")[0] == 3


def test_nothing_of_the_voyages_is_imported_before_they_are_opened():
    script = (
        "import sys; from tests.fake_phone import FakePhone; FakePhone().visit('/logbook');"
        "print([name for name in sys.modules if 'voyages' in name])"
    )
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.check_output([sys.executable, "-c", script], env=os.environ | paths).strip() == b"[]"
