from playwright.sync_api import expect

from bivouac_engine import Match
from bivouac_engine.galerapagos.puzzles import make_puzzle
from bivouac_engine.galerapagos.rounds import play_round
from bivouac_engine.galerapagos.solver import winning_line
from bivouac_engine.work import finish
from bivouac_web.saves.filing import text_of
from e2e.audit import audit
from e2e.galerapagos.beach import GAME, STILL, keep, pick, small_print


def test_a_puzzle_is_failed_then_solved_and_another_is_made(phone):
    """In French, on a puzzle of four rounds with coffee in hand and four raids ahead: the fullest table."""
    record = finish(make_puzzle(0, 5))
    match, player = Match.replay(record), phone("fr", **STILL)
    player.store({f"game/{GAME}/puzzle": text_of(record)})
    player.go(f"/{GAME}")
    player.tap("#to-puzzle")
    player.page.wait_for_selector("#days")
    audit(player, "galerapagos-puzzle", fits=True)
    assert small_print(player) == []

    choices = match.view("player").choices
    pick(player, next(c for c in choices if finish(winning_line(play_round(match.state, c))) is None))
    player.tap("#go")
    player.page.wait_for_selector("#failure .lacking")
    audit(player, "galerapagos-puzzle-failed", fits=True)
    player.tap("#retry")
    for choice in finish(winning_line(match.state)):
        keep(player, choice)
    expect(player.page.locator("#standing .won")).to_have_count(1)
    audit(player, "galerapagos-puzzle-solved", fits=True)

    player.tap("#next")
    expect(player.page.locator("#days .day")).to_have_count(1)
    expect(player.page.locator("#rank")).to_contain_text("Mousse")
