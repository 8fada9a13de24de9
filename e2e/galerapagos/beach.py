"""Playing Galèrapagos by touch."""

from bivouac_engine import Match
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.work import finish
from bivouac_web.saves.filing import log_key

GAME = "galerapagos"
STILL = {"reduced_motion": "reduce"}
"""Without a graphics card, drawing the rain and the waves costs more than the rest of a test."""


def standing(player):
    return Match.replay(player.saved(GAME))


def skip_the_show(player):
    """Touch the title, which does nothing if the show has already ended."""
    player.tap(".bar h1")
    player.page.wait_for_selector("#at-rest")


def pick(player, choice):
    while (picked := player.page.locator("#offer [aria-pressed=true]")).count():
        player.tap(picked.first)
    for card, chore in choice:
        player.tap(player.page.locator(f"#offer [data-card={card}][aria-pressed=false]").first)
        if chore:
            player.tap(f"#chore-{chore}")
        player.idle()


def keep(player, choice):
    pick(player, choice)
    player.tap("[data-do=keep]")
    player.idle()
    skip_the_show(player)


def way_to_win(player):
    return finish(winning_line(standing(player).state))


def keep_the_first_card_to_the_end(player):
    while not (match := standing(player)).over:
        keep(player, match.view("player").choices[0])


def open_review(player):
    player.go(f"/{GAME}/review/{log_key(player.saved(GAME))}")


def small_print(player):
    """Whatever is written in under 12 px on a small phone."""
    size = player.page.viewport_size
    player.page.set_viewport_size({"width": 320, "height": 568})
    found = player.page.evaluate(
        """() => [...document.querySelectorAll("#screen *")]
          .filter((e) => e.checkVisibility() && !e.closest(".unseen"))
          .filter((e) => [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
          .filter((e) => parseFloat(getComputedStyle(e).fontSize) < 11.9)
          .map((e) => e.textContent)"""
    )
    player.page.set_viewport_size(size)
    return found
