"""A difficulty for each player, from the set-up to the review."""

import re

import pytest

from bivouac_engine.spotlight.eyes import Eyes
from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from bivouac_web.kit.actions import Tap
from bivouac_web.saves.filing import log_key
from tests.shell.games import forget
from tests.spotlight.family import Family, dealt
from tests.spotlight.nights import night, rounds
from tests.spotlight.test_own_phones import joined, link_on

BIG_LAMP, LAMP = Eyes.LITTLE.lamp(), Eyes.PRINTED.lamp()


def ticked(family):
    return re.findall(r'id="eyes-\d-(\w+)" value="\w+" checked', family.html)


def set_up(**players):
    family = Family(route="/spotlight")
    for seat, (name, eyes) in enumerate(players.items()):
        family.tap("eyes", seat, value=eyes)
        family.tap("name", seat, value=name)
    family.tap("start")
    return family


def board_of(family):
    kit = kit_of(family.match.state, family.match.record.deal)
    return finish(compose(*kit.pictures[0])), kit.targets[0]


def touch(family, someone):
    family.run(family.app.act("touch", Tap(f"{someone.x} {someone.y}")))


def test_each_player_searches_with_their_own_lamp_sand_and_board_which_the_solution_shows():
    family, searches = Family(dealt(players=3, notes={"eyes": ["little", "printed", "owl"]})), []
    for _ in range(3):
        family.onward()
        searches.append(
            (family.lamp_radius, family.seconds_on_the_timer, " naming" in family.html, family.picture)
        )
        family.tap("to-dial")
        family.dial(1)
    assert [search[:3] for search in searches] == [(BIG_LAMP, 90, True), (LAMP, 60, False), (LAMP, 60, False)]
    assert [search[3].endswith("-owl") for search in searches] == [False, False, True]
    family.onward()
    for seat, (*_, picture) in enumerate(searches):
        family.tap("board", seat)
        assert family.picture == picture and family.rings == family.solution()


def test_the_review_the_same_deal_and_the_shared_result_keep_the_owls_board():
    family = Family(rounds(night(players=1), *[(7,)] * 4).noted(eyes=["owl"]).record)
    family.search(7)
    family.watch()
    family.tap("share-game")
    assert "●●●●● (Owl-eyed)" in family.text
    family.visit(f"/spotlight/review/{log_key(family.match.record)}")
    family.tap("step-to", 1)
    family.settle()
    assert family.picture.endswith("-owl")
    family.visit("/spotlight/play")
    family.tap("more-ways")
    family.tap("same-deal")
    assert family.match.record.notes["eyes"] == ["owl"]


def test_a_little_ones_taps_count_each_copy_once_outlast_a_reload_and_set_the_dial():
    family = Family(dealt(notes={"eyes": ["little", "little"]}, covered="circle"))
    board, target = board_of(family)
    first, second, *_ = (copy for copy in board.copies(target) if copy.symbol != "circle")
    covered = next(copy for copy in board.copies(target) if copy.symbol == "circle")
    family.onward()
    for someone in (first, first, covered, next(other for other in board.characters if other.name != target)):
        touch(family, someone)
    assert family.rings == 1
    family.wait(20)
    family.come_back()
    assert family.rings == 0 and "70 seconds" in family.text
    family.onward()
    touch(family, second)
    assert family.rings == 2
    family.tap("to-dial")
    assert "You have found 2" in family.text
    family.onward()
    assert family.match.record.moves == ("dial 0 2",)
    family.onward()
    assert family.rings == 0
    family.tap("to-dial")
    assert "checked" not in family.html


@pytest.mark.parametrize(("players", "spoken"), [(1, [("1", "fr"), ("2", "fr")]), (2, [])])
def test_finds_are_counted_aloud_only_when_no_one_else_plays(players, spoken):
    family = Family(dealt(notes={"eyes": ["little"]}, players=players), "fr")
    board, target = board_of(family)
    family.onward()
    for copy in board.copies(target)[:2]:
        touch(family, copy)
    assert family.spoken == spoken
    family.tap("put-down")


def test_a_little_one_may_dial_another_number_than_their_finds():
    family = Family(dealt(notes={"eyes": ["little"]}))
    board, target = board_of(family)
    family.onward()
    touch(family, board.copies(target)[0])
    family.tap("to-dial")
    family.dial(0)
    assert family.match.record.moves == ("dial 0 0",)


def test_the_extra_minute_is_a_minute_for_a_little_one_too():
    family = Family(dealt(notes={"eyes": ["little"]}, level="easy"))
    family.onward()
    family.wait(90)
    family.settle()
    family.tap("extra-minute")
    assert family.seconds_on_the_timer == 60
    family.tap("put-down")


@pytest.mark.parametrize("noted", [None, "owl", ["eagle"], [{}, 3]])
def test_a_game_with_no_readable_difficulty_is_as_printed(noted):
    family = Family(dealt(notes={"eyes": noted}))
    assert not family.picture.endswith("-owl") and family.search(1) == LAMP


def test_a_difficulty_follows_its_name_to_any_seat_and_stays_with_no_other():
    family = set_up(Zoé="little", Max="owl")
    assert family.match.record.notes["eyes"] == ["little", "owl"]
    family.visit("/spotlight")
    assert ticked(family) == ["little", "owl"]
    family.tap("name", 0, value="Ada")
    family.tap("name", 1, value="Zoé ")
    assert ticked(family) == ["printed", "little"]
    family.tap("eyes", 1, value="printed")
    family.tap("start")
    family.tap("yes")
    family.visit("/spotlight")
    family.tap("name", 0, value="Max")
    assert ticked(family) == ["owl", "printed"]


def test_a_difficulty_moves_with_an_export_unless_the_new_phone_knows_better_and_is_forgotten_with_its_name():
    old, new = set_up(Zoé="little", Max="little"), set_up(Max="owl")
    old.visit("/settings")
    old.tap("export")
    new.visit("/settings")
    new.picked = old.downloads[0].encode()
    new.tap("import")
    new.visit("/spotlight")
    new.tap("name", 1, value="Zoé")
    assert ticked(new) == ["owl", "little"]
    forget(new, "Zoé")
    new.visit("/spotlight")
    assert ticked(new) == ["owl", "printed"]


def test_the_codes_link_tells_a_players_phone_its_difficulty():
    table = Family(
        dealt(players=3, notes={"away": [1, 2], "lobby": True, "eyes": ["printed", "owl", "little"]})
    )
    assert joined(table, 2).search(1) == BIG_LAMP
    owl = joined(table, 1)
    searched = owl.picture
    owl.search(1)
    owl.onward()
    owl.onward()
    assert (owl.at, owl.picture) == ("solution", searched) and searched.endswith("-owl")


def test_with_a_typed_code_a_player_picks_what_the_table_shows_until_their_lamp_is_lit():
    table = Family(dealt(notes={"away": [1], "lobby": True, "eyes": ["printed", "little"]}))
    assert 'aria-label="Little one"' in table.html
    guest = Family(route=link_on(table).rpartition("/")[0])
    table.onward()
    assert table.at == "call" and 'aria-label="Little one"' in table.html
    for eyes in ("owl", "little"):
        guest.tap("seat", 1)
        guest.come_back()
        guest.tap("eyes", eyes)
        guest.settle()
        assert guest.picture.endswith("-owl") == (eyes == "owl")
        guest.tap("change-seat")
    guest.come_back()
    guest.onward()
    assert (guest.lamp_radius, guest.seconds_on_the_timer) == (BIG_LAMP, 90)
    guest.tap("put-down")
    guest.tap("change-seat")
    guest.tap("seat", 1)
    assert guest.at == "hand-over"


def test_a_tap_as_the_sand_runs_out_leaves_a_little_ones_count_alone():
    record = dealt(players=1, notes={"eyes": ["little"]})
    family = Family(record)
    kit = kit_of(family.match.state, record.deal)
    family.onward()
    for copy in finish(compose(*kit.pictures[0])).copies(kit.targets[0])[:2]:
        family.touch(copy.x, copy.y)
    family.wait(90)
    family.settle()
    family.tap("number", 11)
    assert "I saw 2!" in family.text and re.search(r"<fieldset[^>]* disabled", family.html)
    family.tap("other-number")
    family.tap("number", 3)
    assert "I saw 3!" in family.text
