import re
from dataclasses import replace

import pytest

from bivouac_engine import Match
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_web.saves.filing import log_key
from bivouac_web.saves.slots import Slot
from bivouac_web.spotlight import BOX
from bivouac_web.spotlight.boards import FULL_LAMP, WEAK_LAMP
from bivouac_web.spotlight.race import last_round, moon_beats, pawn_beats
from bivouac_web.spotlight.title import TITLE
from bivouac_web.table.sitting import Sitting
from bivouac_web.table.table import Table
from tests.playouts import cases
from tests.spotlight.family import Family, dealt
from tests.spotlight.nights import dialled, night, rounds

MARKUP = '<img src=x onerror="alert(1)">'


def test_the_set_up_deals_what_was_chosen():
    family = Family(route="/spotlight")
    for action, arg in {
        "players": 3,
        "level": "hard",
        "young": "on",
        "cover": "on",
        "covered": "circle",
    }.items():
        family.tap(action, arg)
    family.tap("name", 1, value=" Zoé ")
    family.tap("start")
    record = family.saved("spotlight")
    assert record.setup == {"mode": "coop", "players": 3, "level": "hard", "covered": "circle", "young": True}
    assert record.notes["names"] == ["", "Zoé", ""]


def test_the_set_up_never_offers_a_game_outside_the_rules():
    family = Family(route="/spotlight")
    family.tap("level", "very-hard")
    family.tap("mode", "versus")
    assert "very-hard" not in family.html
    family.tap("cover", "on")
    family.tap("start")
    setup = family.match.state.setup
    assert (setup.mode, setup.level) == ("versus", "normal") and setup.covered
    family.visit("/spotlight")
    family.tap("players", 1)
    family.tap("start")
    family.tap("yes")
    assert family.match.state.setup.mode == "coop"


def test_a_round_goes_from_hand_over_to_the_next_card_and_each_stage_survives_a_reload():
    family = Family(dealt())
    family.search(1)
    assert "Blue, your turn" in family.text
    family.search(2)
    stages = []
    while family.at != "hand-over":
        stages.append(family.at)
        family.come_back()
        assert family.at == stages[-1]
        family.onward()
    assert stages == ["dials", "solution", "race", "moon"] and "Card 2 of 5" in family.text


def test_alone_a_card_takes_five_taps_and_the_solution_the_pawns_and_the_moon_follow_by_themselves():
    family, seen, draw = Family(dealt(players=1)), [], Family.draw
    family.draw = lambda html, **more: (draw(family, html, **more), seen.append(family.at))
    family.onward()
    family.tap("to-dial")
    family.dial(3)
    family.settle()
    assert list(dict.fromkeys(seen)) == ["search", "dial", "solution", "race", "moon"]
    family.onward()
    assert family.at == "hand-over" and "Card 2 of 5" in family.text


def test_the_sequence_waits_for_help_for_whoever_asks_for_a_board_and_for_a_second_look():
    family = Family(dealt())
    family.search(1)
    family.search(2)
    family.onward()
    family.tap("board", 1)
    family.settle()
    assert family.at == "solution"
    family.onward()
    assert family.at == "race" and family.match.state.helping
    family.onward()
    family.tap("look-back")
    assert (family.at, family.rings) == ("solution", family.match.state.solved[0].solution)
    family.onward()
    assert family.at == "moon"


def test_a_narrow_win_is_headed_as_a_win_and_shows_no_lead_of_nothing():
    match = rounds(night([11] * 5, ["weak"] * 5), *[(9, 9)] * 3, (1, 1), (9, 9))
    assert match.state.score == match.state.tokens
    family = Family(match.record, "fr")
    assert re.search(r"<h2[^>]*>([^<]*)", family.html)[1] == "L’équipe a battu la Lune\xa0!"
    assert "+0" not in family.text


def test_every_step_is_saved_before_it_is_drawn():
    family = Family(dealt())
    write, shown_while_saving = family.store.write, []

    async def watched(changes, expected):
        shown_while_saving.append(family.at)
        return await write(changes, expected)

    family.search(1)
    family.store.write = watched
    family.search(2)
    family.watch()
    # The lamp, the dial (a move), the solution, the race, the help (a move), the next card.
    assert shown_while_saving == ["hand-over", "dial", "dials", "solution", "race", "moon"]


def test_a_stage_shown_in_a_tab_left_behind_gives_way_to_the_game_that_went_on():
    left = Family(dealt())
    left.search(1)
    left.search(2)
    other = Family(store=left.store)
    other.visit("/spotlight/play")
    other.watch()
    went_on = other.saved("spotlight")
    left.onward()
    assert left.saved("spotlight") == went_on and "Card 2 of 5" in left.text


def test_the_screens_before_the_dials_are_turned_are_the_same_whatever_was_dialled():
    def screens(first, second):
        family = Family(dealt())
        family.search(first)
        between = family.html
        family.search(second)
        return between, family.html

    assert screens(3, 11) == screens(9, 0)


@pytest.mark.parametrize("leave", [Family.come_back, lambda family: family.set_hidden(True)])
def test_a_dial_being_set_is_put_away_behind_the_hand_over(leave):
    family = Family(dealt())
    family.onward()
    family.tap("to-dial")
    family.tap("number", 13)
    leave(family)
    assert family.at == "hand-over" and "13" not in family.text


def test_changing_a_dial_asks_first_shows_no_number_and_leaves_the_sand_as_it_was():
    family = Family(dealt(level="easy"))
    family.onward()
    family.wait(20)
    family.tap("to-dial")
    family.dial(13)
    family.come_back()
    family.tap("undo")
    assert "Red’s number will be cleared" in family.text and family.saved("spotlight").moves == ("dial 0 13",)
    family.tap("yes")
    family.settle()
    assert "40 seconds left" in family.text and "run out" not in family.text
    family.onward()
    family.wait(40)
    family.settle()
    assert family.at == "dial" and "checked" not in family.html and "extra-minute" in family.html
    family.dial(3)
    assert family.saved("spotlight").moves == ("dial 0 3",)


def test_the_solution_rings_each_players_copies_outside_the_covered_quadrant():
    match = dialled(Match.replay(dealt(covered="circle")), 1, 2)
    family = Family(match.noted(stage="solution").record)
    card = match.state.cards[0]
    for seat, board in enumerate(match.record.deal["boards"]):
        family.tap("board", seat)
        family.settle()
        assert f'picture="{board["theme"]}-' in family.html
        assert family.html.count('class="circled"') == card.solution("circle") < card.solution(None)


def test_only_the_copies_are_lit_while_a_card_is_left_to_play_on_the_board():
    family, lights = Family(night(players=1).record), []
    for _ in range(5):
        family.search(7)
        lights.append((family.light, family.html.count("radial-gradient")))
        family.watch()
    assert lights == [("spots", 7)] * 4 + [("all", 0)]


def test_the_weak_face_promises_a_weak_lamp_only_if_a_card_is_to_come():
    family, promised = Family(night(die=["weak"] * 5, players=1).record), []
    for _ in range(5):
        family.announced.clear()
        family.search(7)
        while family.at != "moon":
            family.onward()
        promised.append("weak lamp" in " ".join([family.text, *family.announced]))
        family.onward()
    assert promised == [True] * 4 + [False]
    family.visit(f"/spotlight/review/{log_key(family.match.record)}")
    for position, promise in ((4, True), (5, False)):
        family.tap("step-to", position)
        assert ("weak lamp" in family.text) == promise


def test_help_is_previewed_and_can_be_changed_before_it_is_made():
    family = Family(dialled(night(players=3), 7, 7, 1).record)
    family.tap("giver", 0)
    family.tap("friend", 0)
    family.tap("friend", 2)
    assert "Blue is on space 9. Green is on space 7." in family.html
    assert len(family.saved("spotlight").moves) == 3
    family.onward()
    assert family.saved("spotlight").moves[-1] == "help 1 2"


def test_the_weak_face_gives_a_smaller_lamp_for_one_round():
    family = Family(night([3] * 5, ["weak", "1", "1", "1", "1"], players=1).record)
    radii = []
    for _ in range(3):
        radii.append(family.search(3))
        family.watch()
    assert radii == [FULL_LAMP, WEAK_LAMP, FULL_LAMP]
    assert round(WEAK_LAMP / FULL_LAMP, 1) == 0.7


def test_what_is_shown_on_the_track_moves_by_single_spaces_and_ends_where_the_rules_do():
    shown = 0
    for case in cases("spotlight"):
        match = Match.replay(replace(night().record, setup=case["setup"], deal=case["deal"]))
        for move in case["moves"]:
            match = match.play(move)
            if match.steps[-1].reveals:
                shown += 1
                start, events = last_round(
                    Sitting(Table(Slot(None, "game/spotlight"), match, TITLE, None, None))
                )
                beats = list(pawn_beats(start, events))
                beats += moon_beats(beats[-1].shown, events, "abcde", BOX.translator("en"))
                beats = [beat.shown for beat in beats]
                state, moons = match.state, [beat.places.moon or 0 for beat in beats]
                assert (beats[-1].places.pawns, moons[-1], beats[-1].tokens) == (
                    state.pawns,
                    state.moon,
                    state.tokens,
                )
                assert set(moons) == set(range(moons[0], moons[-1] + 1))
    assert shown > 50


@pytest.mark.parametrize(
    ("match", "language", "words"),
    [
        (
            rounds(night(), *[(7, 7)] * 4, (7, 5)),
            "en",
            ["Keepers of the Stars", "4 tokens left", "11 points"],
        ),
        (
            rounds(night([11] * 5, ["2"] * 5, players=3), *[(0, 0, 0)] * 2),
            "fr",
            ["rattrapé l’équipe", "À la carte 2"],
        ),
        (
            rounds(night(players=1), *[(7,)] * 5),
            "fr",
            ["5 exacts, 35 sur 35 trouvés", "Tu as battu la Lune"],
        ),
        (rounds(night(mode="versus"), *[(7, 7)] * 5), "en", ["Red and Blue share the win!", "space 30"]),
        (rounds(night(mode="versus"), *[(0, 0)] * 3, (1, 0), (0, 1)), "en", ["Red wins!", "The tie goes"]),
    ],
)
def test_the_ending_gives_the_score_the_reason_or_the_winners(match, language, words):
    text = re.sub(r"\s+", " ", Family(match.record, language).text)
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_markup_in_a_name_stays_text_through_a_game_and_its_review(mode):
    family = Family(dealt(mode=mode, notes={"names": [MARKUP, "{name}"], "id": "0000abcd", "started": 1}))
    drawings, draw = [], family.draw
    family.draw = lambda html, **how: (drawings.append(html), draw(html, **how))
    while family.at != "ending":
        solution = family.solution()
        family.search(solution)
        family.search(solution - 1)
        family.watch()
    record = family.saved("spotlight")
    family.visit(f"/spotlight/review/{log_key(record)}")
    for position in range(len(record.moves) + 1):
        family.tap("step-to", position)
        family.settle()
        assert "<night-board" in family.html or 'id="track"' in family.html
    assert not any("<img src=x" in html for html in drawings)
    assert sum("&lt;img src=x" in html for html in drawings) > 20


def test_a_board_that_cannot_be_painted_says_so_and_costs_no_time():
    family = Family()
    family.painter.broken = True
    family.resume(dealt())
    family.settle()
    assert "could not be drawn" in family.text and " disabled" in family.html
    family.painter.broken = False
    family.tap("paint-again")
    family.settle()
    family.onward()
    assert family.seconds_on_the_timer == 60
    family.tap("put-down")


def test_boards_are_painted_once_and_let_go_with_the_screen():
    family = Family(dealt())
    for _ in range(2):
        family.search(1)
        family.search(1)
        family.watch()
    assert len(family.painter.held) == 2
    family.visit("/")
    assert family.painter.held == set()


@pytest.mark.parametrize("note", ["stage", "sand", "away", "watched", "last_sand", "lobby"])
@pytest.mark.parametrize(
    "value", ["moon", "lobby", 7, [0, "1", {}], {"left": 10**30, "since": -1, "turned": False}]
)
def test_odd_notes_in_an_imported_game_never_stop_it(note, value):
    for match in (night(), dialled(night(), 1, 2)):
        family = Family()
        family.resume(match.noted(**{note: value}).record)
        assert family.at in ("hand-over", "race") or (note, value, family.at) == ("watched", 7, "dials")
        family.visit("/")


@pytest.mark.parametrize(
    "boards", [None, 3, [None, {"theme": "mars", "seed": 1}], [{"theme": "fair", "seed": "x"}]]
)
def test_a_record_without_our_pictures_gets_stand_ins(boards):
    record = dealt()
    cards = [
        card | {"target": name}
        for card, name in zip(record.deal["cards"], ["fox", "owl", "owl", "", "cat"], strict=True)
    ]
    odd = record.deal | {"cards": cards, "boards": boards}
    kit = kit_of(Match.replay(replace(record, deal=odd)).state, odd)
    assert len(set(kit.targets) & set(LATEST.targets)) == 5 and kit.targets[1::3] == ("owl", "cat")
    assert [picture.theme for picture in kit.pictures] == list(LATEST.themes[:2])
    assert list(kit.pictures[0].cards.values()) == [card["counts"] for card in cards]
