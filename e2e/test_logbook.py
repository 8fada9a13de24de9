from dataclasses import replace

from playwright.sync_api import expect

from bivouac_web.saves.filing import filed
from bivouac_web.saves.rivals import Rival
from bivouac_web.screens.rivals import written
from e2e.audit import audit
from tests.fake_phone import FakePhone
from tests.shell.games import bring, case, fault, winnable

HOUR = 3_600_000


def family_evenings():
    games = [
        *(replace(winnable(seed), notes={"by": ["Léo"]}) for seed in range(2, 4)),
        case("lost", 0, "landmarks", names=["Zoé", "Léo", "Grand-mère Joséphine"]),
        case("won", 0, "landmarks", names=["Zoé"], computer=["party"]),
        case("won", 1, "landmarks", names=["", "Zoé"], computer=["scout"]),
        case("blue", 0, "landmarks", names=["Zoé", "Papa", "Léo", "Grand-mère Joséphine"], first_blue=2),
        case("won", 0, "spotlight", names=["Léo"]),
        case([1], 0, "spotlight", names=["Papa", "Zoé", "Léo"]),
    ]
    shelf = {"names": '["Zoé", "Léo", "Papa", "Grand-mère Joséphine"]'}
    for number, game in enumerate(games):
        moment = 1_798_000_000_000 + number * 9 * HOUR
        dated = {"id": f"g{number}", "started": moment, "finished": moment}
        shelf |= filed(replace(game, notes=game.notes | dated), {})
    return shelf


def test_a_result_is_signed_sent_and_shown_beside_the_familys_own(phone):
    player = phone("fr")
    page = player.page
    player.store(family_evenings())
    player.resume(winnable(2))
    player.tap("#more-ways")
    player.tap("#who")
    page.fill("#new-name", "Oncle Max")
    audit(player, "logbook-who")
    player.tap("#sign")
    player.tap("#more-ways")
    expect(page.locator("#who")).to_have_text("Jouée par Oncle Max")
    player.tap("#tool-close-sheet")
    player.tap("[data-do=share-game]")
    code = player.saved("galerapagos").code
    assert f"#/code/{code}/vs-" in page.get_attribute(".code-card", "data-link")
    player.go(f"/code/{code}/{written(Rival(code, 'Oncle Max', True, 28))}")
    expect(page.locator("#rivals li").first).to_contain_text("Oncle Max")
    audit(player, "logbook-challenge")

    player.go("/logbook")
    expect(page.locator(".line").first).to_contain_text("Vainqueur : Zoé")
    audit(player, "logbook-family")
    player.tap(".family a >> text=Zoé")
    expect(page.locator(".standing .role").first).to_be_visible()
    audit(player, "logbook-player")


def test_long_names_and_other_scripts_push_no_button_off_the_screen(phone):
    long = ["W" * 40, "Marie-Éléonore de la Tour du Pin-Chambly"]
    family = bring(FakePhone(), content=fault("cousins.jsonl"))
    bring(family, case([1], 0, "spotlight", names=long, id="long", started=1_798_100_000_000))
    player = phone("fr", route="/about")
    player.store(family.store.texts)
    player.go("/galerapagos")
    player.tap("#who-plays")
    player.tap(f"[data-do=pick-name][data-arg='{long[0]}']")
    audit(player, "long-names-who")
    player.tap("#sign")
    for route in ("/", "/logbook", f"/logbook/{long[0]}"):
        player.go(route)
        audit(player, f"long-names{route[:9].replace('/', '-')}")
    player.tap("#tool-edit-player")
    audit(player, "long-names-player")
