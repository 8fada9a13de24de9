"""A child's finger on the pretend phone."""

import asyncio
import re
from functools import cache

from bivouac_engine import DealCode, Match
from bivouac_engine.record_file import read_record
from bivouac_engine.spotlight.kit import picture_of
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from bivouac_web.kit.actions import Tap
from tests.spotlight.family import Family
from tests.spotlight.scenes.boards import face_of


def code_of(theme, seed):
    return DealCode.new("spotlight", {"hunt": theme}, seed)


@cache
def _board(theme, seed, sought):
    return finish(compose(theme, seed, {}, sought=sought))


class Child(Family):
    def choose(self, theme):
        self.visit("/spotlight/hunt")
        self.tap("hunt", theme)
        self.settle()
        return self

    def follow(self, code):
        self.visit(f"/code/{code}")
        self.tap("start")
        self.settle()
        return self

    @property
    def hunt(self):
        """As it is saved."""
        return Match.replay(read_record(self.store.texts["game" + self.route.replace("/play", "")])).state

    @property
    def board(self):
        picture = picture_of(self.hunt)
        return _board(picture.theme, picture.seed, picture.sought)

    def ids(self, attribute):
        return [int(id) for id in "".join(re.findall(rf' {attribute}="([\d ]*)"', self.html)).split()]

    def find(self, *things):
        for thing in things:
            (drawn,) = self.board.copies(thing)
            if drawn.inside is not None:
                (hideout,) = (prop for prop in self.board.props if prop.id == drawn.inside)
                self.touch(hideout.x, hideout.y + 12)
            self.touch(*face_of(self.board, drawn))
        self.settle()

    def dawdle(self):
        self.run(asyncio.sleep(0.02))

    @property
    def stickers(self):
        found = set()
        self.visit("/spotlight/hunt/album")
        for theme in re.findall(r'id="tab-(\w+)"', self.html):
            self.tap("turn", theme)
            found |= set(re.findall(r'id="sticker-([\w-]+)"', self.html))
        return found


def exported(phone):
    phone.run(phone.app.act("export", Tap()))
    return phone.downloads[-1]


def imported(text):
    phone = Child(route="/settings")
    phone.picked = text.encode()
    phone.tap("import")
    phone.settle()
    return phone
