"""Spotlight on the pretend phone, played by its buttons."""

import re
from dataclasses import replace

from bivouac_engine import DealCode, Match, deal
from bivouac_web.kit.actions import Tap
from tests.fake_phone import FakePhone


class Painter:
    """Stands in for web/scripts/spotlight/boards.js."""

    def __init__(self):
        self.held, self.broken, self.stirred = set(), False, []

    def warmUp(self):
        pass

    async def prepare(self, key, drawing):
        if not self.broken:
            self.held.add(key)
        return not self.broken

    def stir(self, key, id, movement):
        assert key in self.held
        self.stirred.append((id, movement))

    def forget(self):
        self.held.clear()


def dealt(seed=5, notes=None, **setup):
    return replace(deal(DealCode.new("spotlight", setup, seed)), notes=notes or {})


class Family(FakePhone):
    def __init__(self, record=None, language="en", **options):
        super().__init__(language, **options)
        self.painter = self.scripts["spotlight/boards"] = Painter()
        if record:
            self.resume(record)
            self.settle()

    @property
    def at(self):
        return re.search(r'data-at="([\w-]+)"', self.html)[1]

    @property
    def match(self):
        return Match.replay(self.saved("spotlight"))

    @property
    def lamp_radius(self):
        return int(re.search(r'radius="(\d+)"', self.html)[1])

    @property
    def picture(self):
        return re.search(r'picture="([^"]+)"', self.html)[1]

    @property
    def light(self):
        return re.search(r'light="(\w+)"', self.html)[1]

    @property
    def rings(self):
        return self.html.count('class="circled"')

    @property
    def seconds_on_the_timer(self):
        return (int(re.search(r'until="(\d+)"', self.html)[1]) - self.clock) / 1000

    def touch(self, *place):
        self.run(self.app.act("touch", Tap(" ".join(map(str, place)))))

    def wait(self, seconds):
        self.clock += int(seconds * 1000)

    def come_back(self):
        self.reload()
        self.settle()

    def onward(self):
        """Tap the big button."""
        button = re.search(r'<button[^>]*class="btn primary onward"[^>]*>', self.html)[0]
        assert " disabled" not in button
        self.tap(re.search(r'data-do="([\w-]+)"', button)[1])
        # A solution is left on show, if its board is painted.
        if self.at not in ("search", "pair", "watch", "solution") or "board-sign" in self.html:
            self.settle()

    def dial(self, number):
        self.tap("number", number)
        self.onward()

    def search(self, number):
        """A whole turn. It gives the radius of the lamp."""
        self.onward()
        radius = self.lamp_radius
        self.tap("to-dial")
        self.dial(number)
        return radius

    def watch(self):
        """From the last dial to whatever follows the round, with no help."""
        while self.at in ("dials", "solution", "race", "moon"):
            self.onward()

    def solution(self):
        night = self.match.state
        return night.cards[night.round].solution(night.setup.covered)
