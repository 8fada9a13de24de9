"""A little one and an owl-eyed player, in one game."""

import pytest
from playwright.sync_api import expect

from bivouac_engine import Match
from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from e2e.audit import audit
from e2e.spotlight.hands import Fingers, dial, lens, on_board, onward, patch, share_changed, shine, shown, tap
from tests.spotlight.family import dealt


def test_a_little_one_counts_by_touch_and_the_solution_lights_nothing_but_the_copies(phone):
    player = phone("fr", route=None, reduced_motion="reduce")
    player.context.clock.set_fixed_time("2026-12-25")
    page, record = player.open().page, dealt(notes={"eyes": ["little", "owl"], "names": ["Zoé", "Max"]})
    kit = kit_of(Match.replay(record).state, record.deal)
    board = finish(compose(*kit.pictures[0]))
    copies = board.copies(kit.targets[0])
    for_later = max(
        board.copies(kit.targets[1]),
        key=lambda later: min(abs(complex(later.x - copy.x, later.y - copy.y)) for copy in copies),
    )
    player.resume(record)
    shown(player, ".onward:enabled").wait_for()
    audit(player, "spotlight-little-turn", fits=True)
    onward(player)
    for count, copy in enumerate(copies[:2], 1):
        place, fingers = on_board(player, copy.x, copy.y), Fingers(player)
        shine(player, 20 + 350 * (copy.x < 195), 20 + 620 * (copy.y < 330))
        page.touchscreen.tap(place.real, place.imag)
        assert abs(lens(player)[0] - place) < 2, "a tap in the dark puts the light elsewhere"
        fingers.press(place)
        fingers.move(place + 16 + 12j)
        fingers.lift()
        expect(shown(player, ".tally")).to_have_text(str(count))
    audit(player, "spotlight-little-search", fits=True)
    big = lens(player)[1]
    tap(player, "#done")
    expect(shown(player, ".onward")).to_have_text("J’en ai vu 2 !")
    onward(player)

    onward(player)
    assert big / lens(player)[1] == pytest.approx(Eyes.LITTLE.lamp() / Eyes.OWL.lamp(), abs=0.02)
    tap(player, "#done")
    dial(player, 3)
    onward(player)
    tap(player, "#board-of-0")
    expect(shown(player, ".circled")).to_have_count(len(copies))

    def sights(light):
        shown(player, "night-board").evaluate("(board, light) => board.setAttribute('light', light)", light)
        return patch(player, copies[0]), patch(player, for_later)

    assert shown(player, "night-board").get_attribute("light") == "spots"
    lit, dark = map(share_changed, sights("spots"), sights("off"))
    assert lit > 0.3 and dark == 0
