"""Playing Galèrapagos by touch."""

from bivouac_engine import Match
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.work import finish

GAME = "galerapagos"
STILL = {"reduced_motion": "reduce"}
"""Without a graphics card, drawing the rain and the waves costs more than the rest of a test."""


def standing(player):
    return Match.replay(player.saved(GAME))


def skip_the_show(player):
    """Touch the beach, which does nothing if the show has already ended."""
    player.tap("#beach")
    player.page.wait_for_selector("#offer, #ending")


def keep(player, choice):
    for pick in choice:
        player.tap(player.page.locator(f"#offer [data-card={pick.card}][aria-pressed=false]").first)
        if pick.chore:
            player.tap(f"#chore-{pick.chore}")
        player.idle()
    player.tap("[data-do=keep]")
    player.idle()
    skip_the_show(player)


def way_to_win(player):
    return finish(winning_line(standing(player).state))


def keep_the_first_card_to_the_end(player):
    while not (match := standing(player)).over:
        keep(player, match.view("player").choices[0])
