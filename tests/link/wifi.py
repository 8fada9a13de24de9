"""A pretend Wi-Fi between pretend phones, which loses, repeats and delays what a test tells it to."""

import asyncio
import re
from contextlib import ExitStack
from types import SimpleNamespace
from unittest.mock import patch

from bivouac_engine.spotlight.scenes import generator
from bivouac_engine.work import finish
from bivouac_web.link import peer
from tests.spotlight.family import Family

_compose = generator.compose


class Wire:
    def __init__(self, wifi, phone):
        self.wifi, self.phone, self.name = wifi, phone, f"wire{len(wifi.wires)}"
        self.other = self.answered = None
        self.inbox = asyncio.Queue()
        self.dead = False
        wifi.wires[self.name] = self

    def _description(self, addressed):
        address = "a=candidate:1 1 udp 1 192.0.2.7 5000 typ host\r\n" * (addressed and self.wifi.there)
        secrets = f"a=ice-pwd:{'p' * 24}\r\na=fingerprint:sha-256 {'AB:' * 31}CD\r\n"
        return f"a=ice-ufrag:{self.name}\r\n{secrets}{address}"

    def _named(self, description):
        return self.wifi.wires.get(re.search(r"ice-ufrag:(\S+)", description)[1])

    async def offer(self, apply):
        return self._description(apply)

    async def answer(self, offer):
        self.answered = self._named(offer)
        return self._description(True)

    async def accept(self, answer):
        other = self._named(answer)
        if other and other.answered is self and not (other.dead or self.wifi.isolates):
            self.other, other.other = other, self
            for end in (self, other):
                end.inbox.put_nowait("")

    async def receive(self):
        return await self.inbox.get()

    def post(self, text):
        if self.other and not self.dead:
            self.wifi.in_the_air.append((self.other, text))

    def shut(self):
        self.dead = True
        self.inbox.put_nowait(None)


_BOARD = []


def _quickly(*picture):
    """Any board will do."""
    if not _BOARD:
        _BOARD.append(finish(_compose(*picture)))
    yield
    return _BOARD[0]


class Wifi(ExitStack):
    """Time passes only with `beat`, and a message arrives only with `deliver` or `flush`."""

    def __init__(self):
        super().__init__()
        self.wires, self.in_the_air, self.phones, self.lines = {}, [], [], []
        self.there, self.isolates = True, False

        async def beaten_by_hand(each):
            self.lines.append(each)

        self.enter_context(patch.object(peer.Peer, "_beating", beaten_by_hand))
        self.any_board_will_do = self.enter_context(ExitStack())
        self.any_board_will_do.enter_context(patch.object(generator, "compose", _quickly))
        self.enter_context(patch("bivouac_web.spotlight.countdown.SECONDS", 0))
        self.callback(self._switch_off)

    def phone(self, record=None, language="en"):
        phone = Family(record, language)
        phone.seeds = 1000 * len(self.phones)
        phone.scripts["link/wire"] = SimpleNamespace(newWire=lambda: Wire(self, phone))
        self.phones.append(phone)
        return phone

    def _run(self, job):
        self.phones[0].run(job)
        assert not any(phone.crashes for phone in self.phones), [phone.crashes for phone in self.phones]

    def breathe(self):
        """Let every phone do what it can without waiting."""

        async def spin():
            for _ in range(30):
                await asyncio.sleep(0)

        self._run(spin())

    def deliver(self, at=0):
        wire, text = self.in_the_air.pop(at)
        if not wire.dead:
            wire.inbox.put_nowait(text)

    def flush(self):
        self.breathe()
        while self.in_the_air:
            while self.in_the_air:
                self.deliver()
            self.breathe()

    def beat(self, seconds=2, *, heard=True):
        async def beats():
            for each in self.lines:
                if each._tasks:
                    await each.beat()

        for _ in range(seconds // 2):
            for phone in self.phones:
                phone.wait(2)
            self._run(beats())
            if heard:
                self.flush()

    def cut(self, phone, *, spares_too=False):
        """Its sockets are destroyed, as when it is locked."""
        for wire in self.wires.values():
            if wire.phone is phone and (wire.other or spares_too):
                wire.dead = True

    def restart(self, phone):
        self.cut(phone, spares_too=True)

        async def vanish():
            for each in self.lines:
                if each._window is phone.app.window:
                    each.close()

        self._run(vanish())
        phone.reload()
        self.breathe()

    def _switch_off(self):
        for phone in self.phones:
            self.restart(phone)
            phone.run(phone._close())

    def scan(self, phone, shown_on):
        if "/link/" not in f"{phone.route}/":
            phone.visit("/scan")
        phone.run(phone.app.act("scanned", SimpleNamespace(arg=code_on(shown_on))))
        self.breathe()

    def invite(self, table, game, seat, slot=""):
        table.visit(f"/{game}/link/{slot}".rstrip("/"))
        table.run(table.app.act("camera", SimpleNamespace(arg="open")))
        table.tap("seat", seat)
        self.breathe()

    def pair(self, table, guest, game, seat, slot=""):
        self.invite(table, game, seat, slot)
        self.scan(guest, table)
        self.scan(table, guest)
        self.flush()
        table.visit(f"/{game}/play/{slot}".rstrip("/"))
        self.breathe()


def code_on(phone):
    return re.search(r'data-link="([^"]+)"', phone.html)[1]


def link_state(phone):
    found = re.search(r'id="link-state"[^>]*data-state="(\w+)"', phone.html)
    return found and found[1]
