from e2e.audit import audit
from e2e.galerapagos.beach import GAME, STILL, open_review, pick, skip_the_show, small_print
from tests.galerapagos.tables import taught


def test_every_screen_suits_every_phone_and_player(phone):
    """In French, whose words are the longer."""
    player = phone("fr", route=f"/{GAME}", **STILL)
    player.tap("#game-chief")
    player.tap("#folded summary")
    audit(player, "galerapagos-setup")
    player.go(f"/{GAME}/rules")
    audit(player, "galerapagos-rules")
    player.go(f"/{GAME}/guide")
    audit(player, "galerapagos-guide", fits=True)

    player.resume(taught(10))
    player.tap("#chore-fish")
    player.page.wait_for_selector("#explain-forecast")
    audit(player, "galerapagos-coffee", fits=True)
    assert small_print(player) == []
    for name, opener, content in (
        ("deck", "#tool-deck", ".card-list"),
        ("forecast", "#explain-forecast", "#forecast"),
        ("log", "#tool-log", ".told"),
        ("coach", "#hint", "#advice"),
    ):
        player.tap(opener)
        player.page.wait_for_selector(content)
        audit(player, f"galerapagos-{name}")
        player.tap("#sheet .tool")

    player.resume(taught(11))
    pick(player, [("sandwich", None)])
    player.page.wait_for_selector("#warning")
    audit(player, "galerapagos-warning", fits=True)
    player.python("import bivouac_web.galerapagos.play as play; play.Play.pace = 1000; 'null'")
    player.tap("#go")
    player.page.wait_for_selector("#happening .stage")
    audit(player, "galerapagos-event", fits=True)
    skip_the_show(player)
    audit(player, "galerapagos-lost", fits=True)
    open_review(player)
    player.page.wait_for_selector("#retry")
    audit(player, "galerapagos-review")
    assert small_print(player) == []
