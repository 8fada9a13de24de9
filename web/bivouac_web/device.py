"""What the app asks of the phone. `browser.phone` is the real one; the tests have their own."""

from collections.abc import Awaitable, Mapping, Sequence
from typing import Any, Literal, Protocol

Cue = Literal["tap", "flip", "step", "good", "great", "bad", "alarm", "won", "lost"]
Music = tuple[tuple[Any, ...], ...]
"""A sound, as `kit/music.py` writes it."""
AMBIENCE_SECONDS = 16
Offline = Literal["unavailable", "loading", "checking", "ready", "damaged"]
Install = Literal["installed", "button", "ios", "menu"]
Shared = Literal["shared", "cancelled", "copied", "failed"]
Changes = Mapping[str, str | None]


class StorageError(Exception):
    """Storage is full, refused or gone."""


class FetchError(Exception):
    """One of the app's files is not cached, and can't be fetched or never comes."""


class Store(Protocol):
    """Text by key. Every method may raise `StorageError`."""

    async def read(self, keys: Sequence[str]) -> dict[str, str]:
        """Those that are there."""

    async def keys(self, prefix: str, count: int | None = None, before: str | None = None) -> list[str]:
        """The last `count` keys under a prefix, or all of them, last first."""

    async def write(self, changes: Changes, expected: Changes) -> bool:
        """Make all the changes or none; `None` deletes. False if a key holds other than what is expected.

        A key that has vanished contradicts nothing: there is no one else's work to protect.
        """


class Page(Protocol):
    def draw(self, html: str, *, title: str, fresh: bool) -> None:
        """Morph the page. `fresh` means another screen: scroll and focus start over."""

    async def painted(self) -> None:
        """Wait until the last drawing is on the glass."""

    def dress(self, *, language: str, theme: str, game: str | None) -> None: ...

    def announce(self, text: str) -> None: ...

    def skip_animations(self) -> None: ...

    async def load_styles(self, area: str) -> None: ...

    async def script(self, name: str) -> Any:
        """A module of web/scripts, for work done every frame. Raises `FetchError`."""

    async def load_code(self, package: str) -> None:
        """One of our packages that is a download of its own. Raises `FetchError`."""

    def report(self, error: str) -> None: ...

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def hidden(self) -> bool: ...


class History(Protocol):
    @property
    def route(self) -> str: ...

    def go(self, route: str, *, replace: bool) -> None:
        """Change the address without telling the app."""

    def back(self) -> bool:
        """Go back, if the last page was one of ours."""

    def link(self, route: str) -> str: ...

    def reload(self) -> None: ...


class Installation(Protocol):
    @property
    def version(self) -> str: ...

    @property
    def offline(self) -> Offline: ...

    @property
    def install_by(self) -> Install: ...

    @property
    def update_waiting(self) -> bool: ...

    def install(self) -> None: ...

    def update(self) -> None:
        """Switch to the waiting release, or look for one."""


class Speaker(Protocol):
    def play(self, sound: Music) -> None: ...

    def surround(self, ambience: Music) -> None:
        """Play this every `AMBIENCE_SECONDS`, in place of the last. It may be empty."""

    def speak(self, text: str, language: str) -> None:
        """Only if the phone has a voice for that language that needs no network."""


class Device(Protocol):
    @property
    def speaker(self) -> Speaker: ...

    @property
    def store(self) -> Store: ...

    @property
    def page(self) -> Page: ...

    @property
    def history(self) -> History: ...

    @property
    def installation(self) -> Installation: ...

    @property
    def languages(self) -> list[str]: ...

    @property
    def can_vibrate(self) -> bool: ...

    def remember(self, key: str, value: str | None) -> bool:
        """Keep a small value at once, even as the page closes. False if it will not outlast the page."""

    def recall(self, key: str) -> str | None: ...

    async def erase(self) -> None:
        """Forget all that was stored or remembered. Reload afterwards. Raises `StorageError`."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def ticks(self) -> int:
        """Milliseconds on a clock that no one sets."""

    def today(self) -> str:
        """The local date, as `2026-12-25`."""

    def utc_offset(self) -> int:
        """Minutes east of Greenwich, now."""

    @property
    def first_weekday(self) -> int:
        """As the phone's region has it: 0 is Monday, and 6 is Sunday."""

    def date_text(self, moment: int | str, language: str) -> str:
        """A moment or a day, as people write it."""

    def seed(self) -> int: ...

    def sound(self, cue: Cue) -> None:
        """In the voice of the game on show."""

    def vibrate(self, cue: Cue) -> None: ...

    def keep_awake(self, awake: bool) -> None:
        """Keep the screen on, until ten minutes pass with no touch or move."""

    def ask_to_persist(self) -> None: ...

    async def fetch(self, path: str) -> bytes:
        """One of the app's files, by its path in the site. Raises `FetchError`."""

    def share(self, text: str) -> Awaitable[Shared]:
        """Open the phone's share sheet at once. It may never answer, so use `Window.share`."""

    async def copy(self, text: str) -> Shared: ...

    def download(self, name: str, text: str) -> None: ...

    async def picked_file(self, field: str, largest: int) -> bytes | None:
        """What was chosen in a file input; `None` if it is over `largest` bytes."""
