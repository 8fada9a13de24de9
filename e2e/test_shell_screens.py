from e2e.audit import audit


def test_the_shells_own_screens_suit_every_phone_and_player(phone):
    player = phone("fr", offline=True)
    player.wait_until_cached()
    audit(player, "home")
    for route in ("settings", "about", "logbook", "nowhere", "code/G000"):
        player.go(f"/{route}")
        audit(player, route.replace("/", "-"))
