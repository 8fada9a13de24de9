"""Whole games of Landmarks, by touch."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bivouac_engine import Match
from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.layout import STARTING_WORDS, Layout
from bivouac_engine.landmarks.routes import winning_route
from bivouac_engine.landmarks.starting_words import starting_words
from e2e.landmarks.hands import CLUE, at_stage, give, place, tap_hex, turn_on_one_phone
from tests.landmarks.islands import LONG_WORDS, island, under_way, way_to_win
from tests.landmarks.secrets import disguise

# Without motion, a tap need not wait for its target to settle.
CALM = {"reduced_motion": "reduce"}


def state_of(player):
    return Match.replay(player.saved("landmarks")).state


def shortest_win(state):
    """One treasure, then the exit."""
    full = way_to_win(state)
    first = next(hex for hex in full if state.map.get(hex) == "treasure")
    finds = {hex: find for hex, find in state.map.items() if find != "treasure" or hex == first}
    return winning_route(state.words, finds) or full


@pytest.mark.long
def test_each_mode_is_played_to_its_end_offline(phone):
    player = phone("fr", offline=True, **CALM)
    # A hard game is left to the worst luck, to see a defeat.
    for mode in ("normal", "versus", "hard"):
        player.go("/landmarks")
        player.tap("#folded summary")
        player.tap(f"#mode-{mode}")
        player.tap("#start")
        at_stage(player, "to_scout")
        state = state_of(player)
        for number, hex in enumerate(way_to_win(state) if mode != "hard" else ()):
            if not player.page.locator("#verdict").count():
                turn_on_one_phone(player, f"mot{number}", hex)
        while not (state := state_of(player)).outcome:
            worst = min(state.frontier, key=lambda hex: state.map.get(hex) not in ("curse", "trap"))
            turn_on_one_phone(player, f"mot{len(state.landmarks)}", worst)
        title = {"normal": "Expédition réussie", "versus": "Victoire des", "hard": "Perdus sur l’île"}[mode]
        expect(player.page.locator("#verdict")).to_contain_text(title)


def test_a_game_across_two_phones(phone):
    table, scout = phone(route="/landmarks", **CALM), phone("fr", **CALM)
    table.tap("#folded summary")
    table.tap("#second-phone")
    table.tap("#start")
    scout.page.fill("#code", table.page.inner_text(".code").lower())
    scout.tap("#code-form button")
    scout.tap("#action")
    table.tap("#action")
    at_stage(table, "dictating")
    state = state_of(table)
    for hex, find in state.map.items():
        expect(scout.page.locator(f'[data-arg="{hex}"]')).to_have_class(re.compile(f"has-{find}"))
    for number, hex in enumerate(shortest_win(state)):
        expect(table.page.locator(".has-curse")).to_have_count(0)
        give(table, f"word{number}")
        place(table, hex)
        tap_hex(scout, hex)
        scout.tap("#action")
    expect(table.page.locator("#verdict")).to_have_attribute("data-outcome", "won")
    expect(scout.page.locator(".tile")).to_have_count(table.page.locator(".tile").count())


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.long), "fr"])
def test_one_player_takes_each_role_offline(phone, language):
    player = phone(language, offline=True, **CALM)
    player.tap("#box-landmarks .lid")
    player.tap("#to-alone")
    player.tap("#as-party")
    while hurried_to(player, "placing", "over") == "placing":
        place(player, state_of(player).frontier[0])
    player.tap("#tool-journal")
    expect(player.page.locator(".lm-meant")).to_have_count(len(state_of(player).landmarks) - STARTING_WORDS)
    player.tap("#tool-close-sheet")

    player.tap("#rematch")
    at_stage(player, "scouting")
    give(player, "zqxwv")
    expect(player.page.locator("#clue-trouble")).to_contain_text("zqxwv")
    clues = iter(starting_words(language)[::3])
    while hurried_to(player, "scouting", "over") == "scouting":
        if (
            player.page.locator(".tile").count() > STARTING_WORDS
            and not player.page.locator(".chosen").count()
        ):
            expect(player.page.locator("#reason, #clue-trouble")).to_be_visible()
        if not player.page.locator(".lm-hex.chosen").count():
            tap_hex(player, state_of(player).frontier[0])
        give(player, next(clues))
    assert state_of(player).outcome


def hurried_to(player, *stages):
    while (stage := at_stage(player, "computer", *stages)) == "computer":
        player.page.keyboard.press("Escape")
        player.page.wait_for_timeout(60)
    return stage


def test_the_guided_game_is_won_by_doing_what_the_screen_says(phone):
    player = phone(route="/landmarks", newcomer=True)
    player.tap("[data-do=accept-guide]")
    while hurried_to(player, "placing", "to_scout", "scouting", "over") != "over":
        if player.page.locator(f"{CLUE}.pointed").count():
            player.page.fill(CLUE, re.search("such as “(.*)”", player.page.inner_text(".guide-tip"))[1])
        else:
            player.tap(".pointed")
        player.idle()
    expect(player.page.locator("#verdict")).to_have_attribute("data-outcome", "won")


def test_the_map_leaves_no_trace_in_the_page(phone):
    player = phone()
    page = player.page
    match, route = under_way(["one", "two"])
    words = {landmark.hex: landmark.word for landmark in match.state.landmarks[:STARTING_WORDS]}
    other = Layout(words, disguise(match.state, "party", Chance(1)).map).to_json()
    seen = []
    for record in (match.record, replace(match.record, deal=other)):
        player.resume(record)
        player.tap("#action")
        give(player, "three")
        player.tap("#action")
        tap_hex(player, route[0])
        seen.append((page.inner_html("body"), page.screenshot(animations="disabled")))
    assert seen[0] == seen[1]

    def background():
        player.set_hidden(True)
        assert page.locator(".has-curse").count() == 0
        player.set_hidden(False)

    def rules_and_back():
        player.tap("#tool-rules")
        page.wait_for_selector(".rules")
        page.go_back()

    player.resume(match.record)
    for leave in (background, rules_and_back, player.reload):
        player.tap("#action")
        expect(page.locator(".has-curse")).to_have_count(3)
        leave()
        at_stage(player, "to_scout")
        expect(page.locator(".has-curse")).to_have_count(0)


def tab_to(page, id, key):
    for _ in range(12):
        page.keyboard.press(key)
        if page.evaluate("document.activeElement.id") == id:
            return
    pytest.fail(f"{key} never reaches {id}")


def test_a_small_phone_and_a_keyboard(phone):
    player = phone(size=(320, 568))
    page = player.page
    match, route = under_way(LONG_WORDS, language="fr")
    player.resume(match.record)
    lettered = page.eval_on_selector_all(
        ".tile b > svg",
        """(words) => words.map((word) => [
          word.getAttribute("font-size") * word.getScreenCTM().a, word.getBBox().width / 100])""",
    )
    assert len(lettered) == len(match.state.landmarks)
    assert all(size >= 11 and width <= 0.92 for size, width in lettered)

    # The on-screen keyboard takes the lower half, and must cover neither the map nor the field.
    player.tap("#action")
    player.tap(CLUE)
    page.set_viewport_size({"width": 320, "height": 300})
    tap_hex(player, route[0])
    expect(page.locator(CLUE)).to_be_focused()
    for part in ("#island", CLUE, ".lm-chip >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    # A whole turn by a real keyboard, with the focus never lost.
    page.set_viewport_size({"width": 320, "height": 568})
    player.resume(island("treasure").record)
    # A key can't hold a button, so the map comes after a question.
    for keys in (["Enter", "Tab", "Enter"], ["Tab", *"crown", "Enter"], ["Enter"]):
        for key in keys:
            player.press(key)
        assert page.evaluate("document.activeElement.closest('.lm-panel') !== null")
    tab_to(page, "hex-A4", "Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator("#hex-A4")).to_have_attribute("aria-pressed", "true")
    tab_to(page, "action", "Tab")
    player.press("Enter")
    expect(page.locator("#voice")).to_contain_text("“crown” is placed beside “king”. Treasure!")
    expect(page.locator("#action")).to_be_focused()
