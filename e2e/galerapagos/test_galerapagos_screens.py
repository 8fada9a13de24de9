from bivouac_engine import Record
from bivouac_web.galerapagos.show import scenes
from e2e.audit import SIZES, audit
from e2e.galerapagos.beach import GAME, STILL, open_review, pick, skip_the_show, small_print
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import taught
from tests.playouts import cases

_OVERGROWN = """(pages) => pages.flatMap((html) => {
  bivouac.page.draw(html, "", false);
  const stage = document.querySelector(".stage");
  const extra = stage.offsetHeight - parseFloat(getComputedStyle(stage).minHeight);
  return extra > 1 ? [`${stage.id}: ${stage.innerText.replaceAll("\\n", " ")}: ${Math.round(extra)} px`] : [];
})"""


def each_kind_of_scene():
    """As the page has it, in French. Of those with the same pictures, the one with the most words."""
    phone, pages = FakePhone("fr"), {}
    for data in (*cases(GAME), *cases(f"{GAME}-chief")):
        phone.resume(Record.from_json(data))
        screen = phone.app.screen
        for scene in scenes(screen.view.story, 0):
            # Each step into the jungle is a move, and so a scene, of its own.
            screen.playback.now = scene._replace(events=scene.events[:1]) if scene.act == "deeper" else scene
            phone.app.refresh()
            stage = phone.html.partition('id="happening"')[2]
            kind = scene.act, stage.count("wreck-card"), stage.count('"amount"'), stage.count('"ball')
            pages[kind] = max(pages.get(kind, (0, "")), (len(stage), phone.html))
    return [html for _, html in pages.values()]


def test_no_scene_takes_room_from_the_beach(phone):
    """It would jump at the start of the scene and at its end, and be painted afresh each time."""
    page, pages = phone("fr", route=f"/{GAME}", **STILL).page, each_kind_of_scene()
    assert len(pages) > 20
    faults = []
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{name}: {fault}" for fault in page.evaluate(_OVERGROWN, pages)]
    assert not faults, "\n".join(faults)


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
