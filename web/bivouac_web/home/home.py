"""The home screen."""

from collections.abc import Callable, Coroutine, Mapping
from typing import Any

from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.tags import Node, a, button, div, p
from ..saves.roster import Roster
from ..saves.shelf import Shelf
from ..screens.window import Window
from .camp import about_thing
from .code_entry import CodeEntry
from .home_page import Household, home


class Home(CodeEntry):
    stays_in_history = True

    def __init__(
        self,
        window: Window,
        boxes: Mapping[str, Box],
        shelf: Shelf,
        note_home: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        super().__init__(window, boxes)
        self._shelf, self._note_home = shelf, note_home
        self._household = Household.recalled(window.device, boxes)

    async def open(self) -> None:
        self._household = await self._household.read(self._shelf, self.window.device, self.boxes)
        self.spawn(self._note_home())

    def shown(self) -> None:
        self.spawn(self.open())

    @property
    def _now(self) -> Household:
        return self._household.as_noted(self._shelf, self.window.device, self.window.language)

    def draw(self) -> Node:
        household = self._now
        return home(self.say, self.boxes, household, self._status(household), self.code_form())

    def _status(self, household: Household) -> Node:
        say, device = self.say, self.window.device
        installation, offline = device.installation, device.installation.offline
        news = offline not in ("damaged", "checking") and not (
            offline == "ready" and device.recall("offline-told")
        )
        empty = not (
            household.camp.played or household.repeatable or any(map(any, household.under_way.values()))
        )
        return [
            installation.update_waiting
            and div("#update.banner.news")[
                p[say("update-ready")], button(".btn.small.primary", do("update"))[say("update")]
            ],
            offline == "damaged" and div(".banner", role="alert")[icon("warning"), p[say("offline-damaged")]],
            div(".status-line")[
                news
                and p("#offline", class_=["chip", {"good": offline == "ready"}], role="status")[
                    icon("check" if offline == "ready" else "download"), say(f"offline-{offline}")
                ],
                installation.install_by != "installed"
                and offline != "unavailable"
                and button("#install.btn.small", do("install"))[icon("phone"), say("install")],
                # On an iPhone, the installed app does not see the games of the tab that it came from.
                installation.install_by == "installed"
                and empty
                and a("#bring.btn.small", href="#/settings")[icon("upload"), say("import")],
            ],
            installation.install_by == "ios"
            and not device.recall("expiry-told")
            and div("#expiry.banner")[
                p[say("expiry")], button(".btn.small", do("understood"))[say("understood")]
            ],
        ]

    def on_playing(self, tap: Tap) -> None:
        names = [] if self._now.playing == [tap.arg] else [tap.arg]
        Roster(self._shelf, self.window.device).now_playing(names)
        self.window.cue("tap")
        self.window.notify(
            self.say("who-plays-now", names=tap.arg, count=1) if names else self.say("who-plays-nobody")
        )
        self.spawn(self._note_home())

    def on_thing(self, tap: Tap) -> None:
        say, earned = self.say, self._now.camp.things.get(tap.arg)
        day = self.window.device.date_text(earned.moment, say.language) if earned and earned.moment else ""
        self.window.show_sheet(say(f"camp-{tap.arg}"), lambda: about_thing(tap.arg, earned, day, say))

    def on_understood(self, tap: Tap) -> None:
        self.window.device.remember("expiry-told", "yes")

    def close(self) -> None:
        """What was said on this visit is not said again."""
        device = self.window.device
        if device.installation.install_by == "ios":
            self.on_understood(Tap())
        if device.installation.offline == "ready":
            device.remember("offline-told", "yes")
        super().close()

    async def on_install(self, tap: Tap) -> None:
        from .install_steps import show_install_steps

        installation = self.window.device.installation
        if installation.install_by == "button":
            installation.install()
        else:
            await show_install_steps(self.window, self._shelf)
