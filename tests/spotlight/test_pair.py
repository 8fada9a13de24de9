"""Two players who search at once on a wide screen."""

import re

from bivouac_engine.spotlight.kit import kit_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from bivouac_web.kit.actions import Tap
from tests.spotlight.family import Family, dealt


class Tablet(Family):
    def __init__(self, record):
        super().__init__(record)
        self.room("wide")

    def room(self, size):
        self.run(self.app.act("room", Tap(size)))
        if self.at != "pair":
            self.settle()

    @property
    def lamps(self):
        return [int(radius) for radius in re.findall(r' radius="(\d+)"', self.html)]

    def both(self, numbers):
        self.onward()
        for seat, number in numbers.items():
            self.tap("pair-done", seat)
            self.tap("pair-number", f"{seat} {number}")


def test_each_has_their_own_board_lamp_and_sand_and_one_can_dial_while_the_other_searches():
    tablet = Tablet(dealt(notes={"eyes": ["little", "owl"]}))
    tablet.onward()
    untils = [int(until) - tablet.clock for until in re.findall(r'until="(\d+)"', tablet.html)]
    assert (tablet.lamps, untils) == ([72, 52], [90_000, 60_000])
    assert len(set(re.findall(r' picture="([^"]+)"', tablet.html))) == 2
    tablet.tap("pair-done", 1)
    assert tablet.lamps == [72] and 'id="wheel-1"' in tablet.html and "pair-turn" not in tablet.html


def test_it_is_the_printed_game_with_the_same_record():
    tablet, phone = Tablet(dealt(players=3)), Family(dealt(players=3))
    tablet.both({1: 4, 0: 3})
    tablet.onward()
    assert tablet.at == "hand-over" and "Green, your turn" in tablet.text
    for family, numbers in ((tablet, [5]), (phone, [3, 4, 5])):
        for number in numbers:
            family.search(number)
        family.watch()
    assert tablet.match.record.moves == phone.match.record.moves and tablet.at == "pair-ready"


def test_no_number_shows_until_both_are_turned_and_then_the_solution_does():
    pages = []
    for numbers in ({0: 3, 1: 9}, {0: 12, 1: 0}):
        (tablet := Tablet(dealt())).both(numbers)
        pages.append((tablet.html, tablet.announced))
    assert pages[0] == pages[1]
    tablet.onward()
    assert tablet.at == "solution" and tablet.match.state.solved[0].dials == (12, 0)


def test_a_little_ones_finds_set_their_dial_face_down_and_can_be_changed():
    record = dealt(notes={"eyes": ["printed", "little"]})
    tablet = Tablet(record)
    kit = kit_of(tablet.match.state, record.deal)
    tablet.onward()
    for copy in finish(compose(*kit.pictures[1])).copies(kit.targets[0])[:2]:
        tablet.touch(copy.x, copy.y, 1)
    assert tablet.rings == 2 and "tally" not in tablet.html
    tablet.wait(90)
    tablet.settle()
    assert 'id="wheel-1"' not in tablet.html
    tablet.tap("pair-number", "0 5")
    tablet.tap("pair-change", 0)
    assert "pair-turn" not in tablet.html
    tablet.tap("pair-number", "0 6")
    tablet.onward()
    assert tablet.match.state.solved[0].dials == (6, 2)


def test_a_reload_keeps_each_sand_and_a_number_that_was_set():
    tablet = Tablet(dealt())
    tablet.onward()
    tablet.wait(10)
    tablet.tap("pair-done", 0)
    tablet.tap("pair-number", "0 7")
    tablet.wait(15)
    tablet.set_hidden(True)
    tablet.wait(600)
    tablet.hidden = False
    tablet.come_back()
    tablet.onward()
    assert tablet.lamps == [52] and tablet.seconds_on_the_timer == 35
    tablet.tap("pair-done", 1)
    tablet.tap("pair-number", "1 2")
    assert "(50 s left)" in tablet.text
    tablet.onward()
    assert tablet.match.state.solved[0].dials == (7, 2)


def test_a_screen_that_shrinks_changes_nothing_until_the_next_turn_and_one_at_a_time_can_be_asked_for():
    tablet = Tablet(dealt(players=4))
    tablet.both({0: 1, 1: 1})
    tablet.room("narrow")
    tablet.onward()
    assert tablet.at == "hand-over"
    tablet.room("wide")
    assert tablet.at == "pair-ready"
    tablet.tap("in-turn")
    tablet.come_back()
    assert tablet.at == "hand-over"


def test_in_versus_only_the_leader_has_the_weak_lamp():
    tablet = Tablet(dealt(mode="versus"))
    tablet.both({0: 0, 1: 2})
    tablet.onward()
    tablet.watch()
    tablet.onward()
    assert tablet.lamps == [52, 37]
