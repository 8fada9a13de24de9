"""One other phone, over whichever wires still work.

Phones lock and networks change, so each side keeps a spare: an offer that it has not applied, which the other
has answered in advance. When the heartbeat stops, applying it opens a new wire with no need to scan.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..screens.window import Window
from ..table.packing import BadLink
from ..table.seating import LinkState
from .handshake import PROTOCOL, Handshake
from .messages import Message

BEAT_SECONDS = 2
_SILENCE_MS = 6_000
_GIVE_UP_MS = 25_000


class Wire:
    """A data channel of web/scripts/link/wire.js. A step that fails gives empty text."""

    def __init__(self, channel: Any) -> None:
        self.offer: Callable[[bool], Awaitable[str]] = channel.offer
        """It takes whether to apply the offer at once."""
        self.answer: Callable[[str], Awaitable[str]] = channel.answer
        self.accept: Callable[[str], Awaitable[None]] = channel.accept
        self.next: Callable[[], Awaitable[str | None]] = channel.receive
        """The next message; at first an empty one, when it opens. `None` once it has closed."""
        self.send: Callable[[str], None] = channel.post
        self.close: Callable[[], None] = channel.shut


class Peer:
    def __init__(
        self,
        window: Window,
        new_wire: Callable[[], Wire],
        standing: Callable[[], Message],
        heard: Callable[[Message], Awaitable[None]],
    ) -> None:
        """`standing` gives what to say at each beat."""
        self._window, self._new_wire, self._standing, self._heard = window, new_wire, standing, heard
        self.state = LinkState.PAIRING
        self._wires: dict[Wire, int | None] = {}
        """When each was last heard."""
        self._silent_since: int | None = None
        self._spare: Wire | None = None
        self._offer: Handshake | None = None
        self._answer: Handshake | None = None
        self._standby: tuple[str, Wire, str] | None = None
        """The other phone's offer, our wire for it, and our answer."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._run(self._beating())

    def listen_to(self, wire: Wire) -> None:
        self._wires[wire] = None
        self._run(self._listening(wire))

    def send(self, message: Message) -> None:
        offer = self._offer if self._offer and not self._answer else ""
        text = str(replace(message, offer=str(offer), answer=self._standby[2] if self._standby else ""))
        # Every copy would be answered. So one wire is used while it works, and the others die of silence.
        by_last_word = sorted(self._wires, key=lambda wire: self._wires[wire] or 0)
        for wire in by_last_word[-1:] if self.state is LinkState.LINKED else by_last_word:
            wire.send(text)

    def close(self, state: LinkState = LinkState.LOST) -> None:
        self.state = state
        for wire in filter(None, [*self._wires, self._spare]):
            wire.close()
        self._wires, self._spare = {}, None
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()

    def _run(self, job: Coroutine[Any, Any, None]) -> None:
        async def fail(error: BaseException) -> None:
            raise error

        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if error := not task.cancelled() and task.exception():
                self.close()
                self._window.spawn(fail(error))

        self._tasks.add(task := asyncio.ensure_future(job))
        task.add_done_callback(ended)

    def _become(self, state: LinkState) -> None:
        if state is not self.state:
            self.state = state
            self._window.refresh()

    async def _listening(self, wire: Wire) -> None:
        while wire in self._wires and isinstance(text := await wire.next(), str):
            if not text:
                self.send(self._standing())
            elif (message := Message.read(text)) and message.protocol != PROTOCOL:
                self._become(LinkState.MISMATCHED)
            elif message:
                self._wires[wire], self._silent_since = self._window.device.ticks(), None
                was, self.state = self.state, LinkState.LINKED
                await self._heard(message)
                await self._take_spares(message)
                if self.state is not was:
                    self._window.refresh()

    async def _take_spares(self, message: Message) -> None:
        with suppress(BadLink):
            if (
                message.answer
                and self._offer
                and (answer := Handshake.read(message.answer)).about == self._offer.user
            ):
                self._answer = answer
            if message.offer and self._wires and not (self._standby and self._standby[0] == message.offer):
                offer, wire = Handshake.read(message.offer), self._new_wire()
                if self._standby and self._wires.get(self._standby[1], 0) is None:
                    self._drop(self._standby[1])
                self.listen_to(wire)
                self._standby = message.offer, wire, ""
                self._run(self._stand_by(message.offer, offer, wire))

    async def _stand_by(self, asked: str, offer: Handshake, wire: Wire) -> None:
        """Finding addresses takes a while, which no move should wait for."""
        answer = await wire.answer(offer.description("offer"))
        if answer and self._standby and self._standby[0] == asked:
            self._standby = asked, wire, str(Handshake.of(answer, offer.user))

    def _drop(self, wire: Wire) -> None:
        del self._wires[wire]
        wire.close()

    async def _beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            await self.beat()

    async def beat(self) -> None:
        now, heard = self._window.device.ticks(), [at for at in self._wires.values() if at is not None]
        self.send(self._standing())
        if not heard or self.state is LinkState.MISMATCHED:
            return
        if now - max(heard) < _SILENCE_MS:
            for wire in [
                wire for wire, at in self._wires.items() if at is not None and now - at > _GIVE_UP_MS
            ]:
                self._drop(wire)
            if self._spare is None:
                self._spare = self._new_wire()
                offer = await self._spare.offer(False)
                self._offer = Handshake.of(offer, "") if offer else None
            return
        # It is counted from when we noticed: a phone that slept has not been trying.
        self._silent_since = self._silent_since or now
        self._become(LinkState.LOST if now - self._silent_since > _GIVE_UP_MS else LinkState.RECONNECTING)
        if (spare := self._spare) and (answer := self._answer):
            self._spare = self._offer = self._answer = None
            self.listen_to(spare)
            await spare.accept(answer.description("answer"))
