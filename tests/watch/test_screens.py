"""The night watch on the pretend phone."""

import re
from functools import cache
from pathlib import Path

from bivouac_engine import DealCode, Match
from bivouac_engine.record_file import read_record
from bivouac_engine.spotlight.kit import watch_pictures
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.watch.rules import Watch
from bivouac_engine.work import finish
from tests.spotlight.family import Family, dealt

SLOT = "game/spotlight/watch"


@cache
def _board(cards, places, number):
    return finish(compose(*watch_pictures(Watch(cards, places))[number]))


class Watcher(Family):
    def begin(self, route="/spotlight/watch"):
        self.visit(route)
        self.tap("start")
        self.settle()
        self.onward()
        return self

    @property
    def state(self):
        return Match.replay(read_record(self.store.texts[SLOT])).state

    @property
    def copies(self):
        state = self.state
        return _board(state.cards, state.places, state.board).copies(state.cards[state.card].target)

    def find(self, count=None):
        for copy in self.copies[:count]:
            self.touch(copy.x, copy.y)

    def run_out(self):
        self.wait(100)
        self.settle()


def test_a_find_adds_sand_a_wrong_tap_costs_some_and_a_second_tap_on_a_find_nothing():
    watcher = Watcher().begin()
    watcher.wait(10.5)
    watcher.find(1)
    assert (watcher.seconds_on_the_timer, watcher.rings, watcher.cues[-1]) == (53.5, 1, "good")
    watcher.find(1)
    assert watcher.seconds_on_the_timer == 53.5
    watcher.touch(1, 1)
    assert (watcher.seconds_on_the_timer, watcher.cues[-1]) == (48.5, "bad")


def test_card_follows_card_and_the_sand_waits_for_a_new_board_with_a_smaller_lamp():
    watcher = Watcher().begin()
    lamp, picture = watcher.lamp_radius, watcher.picture
    for _ in range(2):
        watcher.find()
        assert (watcher.at, watcher.rings, watcher.picture) == ("watch", 0, picture)
    watcher.tap("skip-card")
    watcher.wait(500)
    watcher.settle()
    watcher.onward()
    assert watcher.lamp_radius < lamp and watcher.painter.held == {watcher.picture} != {picture}
    assert watcher.seconds_on_the_timer == watcher.state.sand


def test_a_pause_or_a_reload_keeps_the_finds_and_gives_no_time_back():
    watcher = Watcher().begin()
    watcher.find(2)
    watcher.wait(20)
    watcher.set_hidden(True)
    watcher.wait(900)
    watcher.hidden = False
    watcher.come_back()
    watcher.visit("/spotlight/watch")
    watcher.tap("resume")
    watcher.settle()
    watcher.onward()
    assert (watcher.seconds_on_the_timer, watcher.rings) == (48, 2)


def test_a_tap_after_the_sand_has_gone_finds_nothing():
    watcher = Watcher().begin()
    watcher.wait(61)
    watcher.find(1)
    assert (watcher.at, watcher.state.score) == ("watch-ending", 0)


def test_the_best_is_kept_and_only_a_higher_score_on_a_first_try_beats_it():
    watcher, endings = Watcher(), []
    for finds in (2, 1, 3):
        watcher.begin().find(finds)
        watcher.run_out()
        endings.append(re.search(r"Your best[^ ]* \w+", watcher.text)[0])
    assert endings == ["Your best yet", "Your best: 2", "Your best yet"]
    watcher.tap("play-again")
    assert (watcher.route, watcher.state.score) == ("/spotlight/play/watch", 0)
    watcher.settle()
    watcher.onward()
    watcher.run_out()
    watcher.begin(f"/code/{read_record(watcher.store.texts[SLOT]).code}").find(4)
    watcher.run_out()
    assert "best yet" not in watcher.text
    for page in ("/spotlight/watch", "/logbook"):
        watcher.visit(page)
        assert ("Your best: 3" if "watch" in page else "3 found") in watcher.text


def test_its_result_is_sent_with_a_code_that_deals_the_same_watch_and_displaces_no_game():
    watcher, friend = Watcher().begin(), Watcher(dealt(), "fr")
    watcher.find(3)
    watcher.run_out()
    watcher.tap("share-game")
    text = re.search(r'<pre class="share-text">(.*?)</pre>', watcher.html, re.DOTALL)[1]
    code = DealCode.read(text.rpartition(" ")[2])
    assert "3 found" in text and friend.begin(f"/code/{code}").state.cards == watcher.state.cards
    assert friend.saved("spotlight").deal == dealt().deal


def test_a_watch_as_it_was_first_saved_goes_on_and_is_reviewed():
    watcher = Watcher()
    watcher.store.texts[SLOT] = (Path(__file__).parents[1] / "saves/spotlight-watch.json").read_text()
    watcher.visit("/spotlight/play/watch")
    watcher.settle()
    watcher.onward()
    assert (watcher.rings, watcher.seconds_on_the_timer) == (2, 51)
    watcher.run_out()
    watcher.tap("more-ways")
    watcher.visit(re.search(r'href="#(/spotlight/review/[^"]+)"', watcher.html)[1])
    watcher.settle()
    assert watcher.rings == len(watcher.copies)
