from bivouac_engine.galerapagos.choices import read_move
from e2e.audit import audit
from e2e.galerapagos.beach import STILL, keep
from tests.voyages.test_screens import AXE, PROOFS, SLOT, proved, text_of


def test_from_home_to_three_stars_and_on_to_the_next_stage(phone):
    """In French, whose words are the longer."""
    player = phone("fr", **STILL)
    player.tap("#voyages")
    player.tap("#route-galerapagos")
    player.page.wait_for_selector("#stop-good-axe")
    audit(player, "voyages-route")
    player.tap("#stop-good-axe")
    player.tap("#set-out")
    player.page.wait_for_selector("#tool-goals")

    player.go("/")
    *early, last = PROOFS[AXE.codes[0]]
    player.store({SLOT: text_of(proved(AXE, early, finished=None))})
    player.go("/galerapagos/play/voyage")
    keep(player, read_move(last))
    assert player.page.locator("#voyage-result .vy-stars .vy-won").count() == 3
    audit(player, "voyages-ending")
    player.tap("#onward")
    player.page.wait_for_selector("#set-out")
    assert player.page.get_attribute("#stop-good-axe", "data-stars") == "3"
    audit(player, "voyages-sheet")
