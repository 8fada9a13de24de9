"""A hunt under real fingers, from the home screen to the album."""

from playwright.sync_api import expect

from bivouac_engine import Match
from bivouac_engine.record_file import read_record
from bivouac_engine.spotlight.kit import picture_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from e2e.audit import SMALL_LANDSCAPE, audit
from e2e.spotlight.hands import lens, on_board, shown, tap
from tests.spotlight.scenes.boards import face_of

VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "online", lang: "fr-FR", localService: false, default: true },
    { name: "english", lang: "en-GB", localService: true },
    { name: "offline", lang: "fr_CA", localService: true },
  ],
  speak: ({ text, voice }) => text && spoken.push(voice.name),
} });"""
SAME_DEALS = "{ let draws = 0; crypto.getRandomValues = (numbers) => numbers.fill(++draws); }"


def touch(player, x, y):
    """A first touch brings the lamp, unless it is there already."""
    place, (middle, width) = on_board(player, x, y), lens(player)
    if abs(place - middle) > width / 2.08:
        player.page.touchscreen.tap(place.real, place.imag)
        assert abs(lens(player)[0] - place) < 2
    player.page.touchscreen.tap(place.real, place.imag)
    player.idle()


def test_a_child_hunts_offline_by_pictures_alone_and_fills_the_album(phone, server):
    player = phone("fr", route=None, reduced_motion="reduce", newcomer=True)
    player.context.add_init_script(VOICES + SAME_DEALS)
    player.context.clock.install()
    player.open().wait_until_cached()
    server.stop()
    tap(player, ".art-box-spotlight-hunt")
    shown(player, "#place-village").wait_for()
    audit(player, "hunt-places", fits=True)
    tap(player, "#place-village")
    shown(player, "night-board").wait_for()
    hunt = Match.replay(read_record(*player.stored("game/spotlight/village").values())).state
    board = finish(compose(*picture_of(hunt)))
    glades = shown(player, "night-board").locator("[part=glade]")

    player.context.clock.fast_forward(16_000)
    (first,) = board.copies(hunt.things[0])
    box = shown(player, ".firefly .art").bounding_box()
    assert (
        abs(complex(box["x"], box["y"]) + box["width"] * (0.5 + 0.5j) - on_board(player, first.x, first.y))
        < 60
    )

    hideouts = [prop for prop in board.props if prop.opens]
    for hideout in hideouts:
        touch(player, hideout.x, hideout.y + 12)
    expect(glades).to_have_count(len(hideouts))
    for count, thing in enumerate(hunt.things, 1):
        touch(player, *face_of(board, *board.copies(thing)))
        expect(shown(player, f"#thing-{thing} b")).to_have_text(str(count))
        if count == 3:
            expect(glades).to_have_count(len(hideouts) + 3)
            audit(player, "hunt", fits=True, more_sizes=SMALL_LANDSCAPE)
    shown(player, "night-board[light=all]").wait_for()
    assert set(player.page.evaluate("spoken")) == {"offline"}
    audit(player, "hunt-done", fits=True, more_sizes=SMALL_LANDSCAPE)

    tap(player, "#album")
    expect(shown(player, ".sticker")).to_have_count(5)
    audit(player, "hunt-album", fits=True, more_sizes=SMALL_LANDSCAPE)
