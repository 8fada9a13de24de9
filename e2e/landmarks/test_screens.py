"""Every screen of Landmarks under axe, at every size, in both themes."""

from dataclasses import replace

from playwright.sync_api import expect

from e2e.audit import audit
from e2e.landmarks.hands import at_stage, give, place, tap_hex
from tests.landmarks.islands import LONG_WORDS, TRAIL, island, under_way

NAMES = ["<b>Maximilienne-Apolline</b> de la Tour", "Zoé", "Tom", "Ana"]


def test_the_pages_before_a_game(phone):
    player = phone("fr", route="/landmarks")
    player.tap("#folded summary")
    player.tap("#mode-versus")
    player.tap("#own-words")
    player.tap("#crew-green summary")
    player.tap("#start")
    expect(player.page.locator("#words-trouble")).to_be_visible()
    audit(player, "lm-setup")
    for page in ("alone", "rules"):
        player.go(f"/landmarks/{page}")
        audit(player, f"lm-{page}")


def test_the_stages_of_a_turn(phone):
    player = phone("fr")
    match, route = under_way(LONG_WORDS, language="fr")
    player.resume(match.noted(names=NAMES).record)
    audit(player, "lm-to-scout", fits=True)
    player.tap("#action")
    tap_hex(player, route[0])
    audit(player, "lm-scouting", fits=True)
    give(player, "pommier")
    expect(player.page.locator("#overrule")).to_be_visible()
    audit(player, "lm-doubt", fits=True)
    player.tap("#overrule")
    player.tap("#action")
    tap_hex(player, route[0])
    audit(player, "lm-placing", fits=True)
    player.tap("#tool-journal")
    audit(player, "lm-journal")
    player.tap("#sheet .tool")
    player.tap("#tool-seats")
    audit(player, "lm-seats")
    player.go("/landmarks/guide")
    player.page.wait_for_selector(".guide-tip")
    audit(player, "lm-guide")


def test_teams_two_phones_and_the_end(phone):
    player = phone()
    match, _ = under_way(LONG_WORDS[:3], mode="versus")
    player.resume(replace(match.record, notes={"names": NAMES, "first_blue": 2, "second_phone": True}))
    audit(player, "lm-pairing")
    code = player.page.inner_text(".code")
    player.tap("#action")
    audit(player, "lm-teams", fits=True)
    player.go(f"/code/{code}")
    player.tap("#action")
    player.tap(player.page.locator(".free").first)
    player.tap("#action")
    audit(player, "lm-companion", fits=True)

    match, route = under_way([f"clue {letter}" for letter in "abcdefghijklmnopqrst"], leave=1)
    player.resume(match.play("clue harbour").record)
    player.tap("#action")
    tap_hex(player, route[0])
    player.tap("#action")
    player.page.wait_for_selector("#verdict")
    audit(player, "lm-end", fits=True)
    player.tap("[data-do=more-ways]")
    player.tap("a[href*=review]")
    player.page.fill("#review-slider", "12")
    audit(player, "lm-review")


def test_the_aids_from_the_mark_to_the_review(phone):
    player = phone("fr", reduced_motion="reduce")
    aids = {"sure_footing": True, "say_how_many": True}
    crown = {"thoughts": {"0": {"hex": "-3,3", "words": ["king"]}}, "counts": {"0": 1}}
    match = island("treasure", "exit")
    player.resume(match.noted(computer=["party"], **aids).record)
    tap_hex(player, "-3,3")
    give(player, "crown")
    expect(player.page.locator("#clue-trouble")).to_contain_text("combien de mots")
    audit(player, "lm-counting", fits=True)

    player.resume(match.play("clue crown").noted(computer=["scout"], **aids, **crown).record)
    place(player, "-2,2")
    at_stage(player, "placing")
    expect(player.page.locator("#footing")).to_contain_text("glisse sur la case visée")
    audit(player, "lm-slid", fits=True)
    place(player, TRAIL[1])
    expect(player.page.locator("#tally")).to_contain_text("sur 2")
    audit(player, "lm-tally", fits=True)
    player.tap("[data-do=more-ways]")
    player.tap("a[href*=review]")
    player.page.fill("#review-slider", "2")
    expect(player.page.locator(".lm-hex em")).to_have_text(["visée", "choisie"])
    audit(player, "lm-meant")
