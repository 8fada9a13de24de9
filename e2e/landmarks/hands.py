"""What players do at the table, by touch."""

CLUE = "#desk input"


def at_stage(player, *stages):
    """Wait for one of these stages of a turn, and name it."""
    wanted = ", ".join(f"[data-stage={stage}]" for stage in stages)
    return player.page.wait_for_selector(wanted).get_attribute("data-stage")


def tap_hex(player, hex):
    player.tap(f'.lm-hex[data-arg="{hex}"]')
    player.idle()


def give(player, clue):
    player.page.fill(CLUE, clue)
    player.tap("#give")
    player.idle()


def place(player, hex):
    at_stage(player, "placing")
    tap_hex(player, hex)
    player.tap("#action")
    player.idle()


def turn_on_one_phone(player, clue, hex):
    at_stage(player, "to_scout")
    player.tap("#action")
    give(player, clue)
    at_stage(player, "to_party")
    player.tap("#action")
    place(player, hex)
