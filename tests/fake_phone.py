"""The whole app on a pretend phone: real screens, rules and saves, with no browser."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from unittest.mock import Mock

from bivouac.places import SOURCES
from bivouac_engine import GAMES
from bivouac_engine.record_file import read_record
from bivouac_web.app import App
from bivouac_web.device import FetchError, StorageError
from bivouac_web.kit.actions import Tap
from bivouac_web.saves.filing import text_of

# In a thread of its own, because Playwright keeps a loop running in the main one.
_LOOP = asyncio.new_event_loop()
_THREAD = ThreadPoolExecutor(1)


class FakeStore:
    def __init__(self):
        self.texts = {}
        self.full = self.gone = False
        self.asked = []
        self.answers_left = -1
        """Set it to have just one read fail, that many from now."""

    async def read(self, keys):
        await self._answer(*keys)
        return {key: self.texts[key] for key in keys if key in self.texts}

    async def keys(self, prefix, count=None, before=None):
        await self._answer(prefix)
        keys = (key for key in self.texts if key.startswith(prefix) and (before is None or key < before))
        return sorted(keys, reverse=True)[:count]

    async def _answer(self, *asked):
        await asyncio.sleep(0)
        self.asked += asked
        self.answers_left -= 1
        if self.gone or self.answers_left == 0:
            raise StorageError

    async def write(self, changes, expected):
        await asyncio.sleep(0)
        if self.full or self.gone:
            raise StorageError
        if any(self.texts.get(key) not in (None, text) for key, text in expected.items()):
            return False
        self.texts = {key: text for key, text in (self.texts | dict(changes)).items() if text is not None}
        return True


class _Text(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.pieces = []
        self.feed(re.sub(r"</?(bdi|with-names)\b[^>]*>", "", html))

    def handle_data(self, data):
        self.pieces.append(data.replace("\xa0", " "))


def _closes_every_tag(html):
    opened = []
    for closing, name, rest in re.findall(r"<(/?)([\w-]*)([^>]*)>", html):
        if closing:
            if opened[-1:] != [name]:
                return False
            opened.pop()
        elif name not in ("br", "img", "input") and not rest.endswith("/"):
            opened.append(name)
    return not opened


class _Script(Mock):
    """Any module of web/scripts. Whatever it returns may be awaited, as a promise would be."""

    def __await__(self):
        return iter(())


class FakePhone:
    """It is its own page, history and installation. Two that share a `store` are two tabs."""

    version, offline, install_by, update_waiting = "test", "ready", "menu", False
    reduced_motion, hidden, can_vibrate = True, False, True
    first_weekday, minutes_east = 0, 0
    share_hangs = False

    def __init__(self, language="en", *, route="/", store=None, newcomer=False):
        self.page = self.history = self.installation = self.speaker = self
        self.sounds, self.spoken, self.ambience = [], [], ()
        self.store = store or FakeStore()
        self.languages = [language]
        self.remembered = {} if newcomer else {f"guide-offered/{game}": "yes" for game in GAMES}
        self.routes = [route]
        self.html, self.day, self.clock, self.seeds = "", "2026-12-25", 1_798_000_000_000, 0
        self.announced, self.cues, self.sent, self.downloads, self.crashes = [], [], [], [], []
        self.files, self.scripts, self.picked, self.awake = {}, {}, b"", False
        self.crashes_expected, self.forgetful = False, False
        self.reload()

    # What a test does.

    def run(self, job):
        result = _THREAD.submit(_LOOP.run_until_complete, job).result()
        assert self.crashes_expected or not self.crashes, self.crashes[0]
        return result

    def reload(self):
        if hasattr(self, "app"):
            self.run(self._close())
        self.app = App(self)
        self.run(self.app.arrive())

    async def _close(self):
        self.app.screen.close()
        for job in self.app.jobs:
            job.cancel()

    def visit(self, route):
        self.routes.append(route)
        self.run(self.app.arrive())

    def tap(self, action, arg="", **fields):
        assert f'="{action}"' in self.html, f"nothing on the screen does {action}"
        depth, sent = len(self.routes), len(self.sent)
        self.run(self.app.act(action, Tap(str(arg), fields)))
        if len(self.sent) > sent and not self.share_hangs:
            self.settle()
        if len(self.routes) < depth:
            self.run(self.app.arrive())

    def settle(self):
        """Let the screen's jobs finish, skipping what is only shown."""

        async def hurry():
            async with asyncio.timeout(60):
                while self.app.jobs:
                    await self.app.act("skip", Tap())
                    await asyncio.sleep(0)

        self.run(hurry())

    def set_hidden(self, hidden):
        async def change():
            self.app.visibility_changed(hidden=hidden)

        self.hidden = hidden
        self.run(change())

    def resume(self, record):
        self.store.texts[f"game/{record.game}"] = text_of(record)
        self.visit(f"/{record.game}/play")

    def saved(self, game):
        return read_record(self.store.texts[f"game/{game}"])

    @property
    def table(self):
        return self.app.screen.sitting._table

    def attend(self, job):
        """Run a job as the app would, with its troubles shown."""
        self.run(self.app._attend(job))

    @property
    def text(self):
        return " ".join(_Text(self.html).pieces)

    # What the app asks for.

    def draw(self, html, *, title, fresh):
        assert _closes_every_tag(html), html
        self.html = html

    async def painted(self):
        pass

    def dress(self, *, language, theme, game):
        self.dressed = language, theme, game

    def announce(self, text):
        self.announced.append(text)

    def skip_animations(self):
        pass

    async def load_styles(self, area):
        pass

    load_code = load_styles

    async def script(self, name):
        return self.scripts.setdefault(name, _Script())

    def report(self, error):
        self.crashes.append(error)

    @property
    def route(self):
        return self.routes[-1]

    def go(self, route, *, replace):
        self.routes[len(self.routes) - replace :] = [route]

    def back(self):
        return len(self.routes) > 1 and bool(self.routes.pop())

    def link(self, route):
        return f"https://example.org/bivouac/#{route}"

    def install(self):
        self.install_by = "installed"

    def update(self):
        self.update_waiting = False

    def remember(self, key, value):
        self.remembered[key] = value
        return not self.forgetful

    def recall(self, key):
        return self.remembered.get(key)

    async def erase(self):
        await self.store.write(dict.fromkeys(self.store.texts), {})
        self.remembered.clear()

    def now(self):
        return self.clock

    ticks = now

    def today(self):
        return self.day

    def utc_offset(self):
        return self.minutes_east

    def date_text(self, moment, language):
        return str(moment)

    def seed(self):
        self.seeds += 1
        return self.seeds

    def sound(self, cue):
        self.cues.append(cue)

    def play(self, sound):
        self.sounds.append(sound)

    def surround(self, ambience):
        self.ambience = ambience

    def speak(self, text, language):
        self.spoken.append((text, language))

    def vibrate(self, cue):
        pass

    def keep_awake(self, awake):
        self.awake = awake

    def ask_to_persist(self):
        self.persistent = True

    async def fetch(self, path):
        """From `files`, where `None` means lost, or else from public/."""
        file = SOURCES / "public" / path
        content = self.files.get(path, file.read_bytes() if file.exists() else None)
        if content is None:
            raise FetchError(path)
        return content

    def share(self, text):
        self.sent.append(text)
        outcome = asyncio.Future()
        if not self.share_hangs:
            outcome.set_result("copied")
        return outcome

    copy = share

    def download(self, name, text):
        self.downloads.append(text)

    async def picked_file(self, field, largest):
        return self.picked if len(self.picked) <= largest else None
