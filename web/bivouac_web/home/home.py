"""The shelf of boxes. The build draws it too, for the moment before Python is up: use links, not actions."""

from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from typing import Any

from bivouac_engine.refusals import BadCode

from ..device import Installation
from ..kit.actions import Tap, do
from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover, icon_link, sprite
from ..kit.tags import (
    Element,
    Node,
    a,
    article,
    button,
    div,
    footer,
    form,
    h1,
    h2,
    header,
    input,
    label,
    li,
    p,
    span,
    ul,
)
from ..kit.translator import Translator, translator
from ..saves.drafts import Draft
from ..saves.progress import Progress
from ..saves.shelf import Shelf
from ..screens.screen import Screen
from ..screens.window import Window
from .elsewhere import elsewhere_row, games_elsewhere, note_under_way
from .lanterns import Sign, lanterns, recalled


def game_box(box: Box, language: str, *, playing: bool) -> Element:
    say, lid, game = translator(language), box.translator(language), box.game
    players = say("solo") if box.players == "1" else say("players-range", range=box.players)
    shortcuts = [
        a(href=f"#/{game}/{page}")[sprite(f"box-{game}-{page}"), lid(f"box-{page}")] for page in box.shortcuts
    ]
    return article(".box", id=f"box-{game}", data_game=game, aria_labelledby=f"name-{game}")[
        a(".lid", href=f"#/{game}")[cover(game), h2(id=f"name-{game}")[lid("box-name")]],
        p[lid("box-pitch")],
        ul(".facts")[
            li[icon("players"), players],
            li[icon("clock"), say("minutes", count=box.minutes)],
        ],
        div(".box-actions")[
            playing and a(".btn.primary", href=f"#/{game}/play")[icon("play"), say("continue")],
            a(".btn", href=f"#/{game}")[say("new-game")]
            if playing
            else a(".btn.primary", href=f"#/{game}")[icon("play"), say("play")],
            bool(shortcuts) and div(".shortcuts")[shortcuts],
        ],
    ]


def voyages(say: Translator) -> Element:
    return a("#voyages.sea-route", href="#/voyages")[
        sprite("sea-route", "cover"), div[h2[say("voyages")], p[say("voyages-pitch")]]
    ]


def home(
    say: Translator,
    boxes: Mapping[str, Box],
    under_way: Mapping[str, Progress],
    signs: Mapping[str, Sign],
    status: Node,
    codes: Node,
) -> Node:
    playing = [game for game in under_way if under_way[game].playing]
    games = sorted(boxes, key=lambda game: game not in playing)
    return [
        header(".camp")[
            sprite("camp", "cover"),
            div[h1["Bivouac"], p[say("tagline")]],
            icon_link("scan", say("scan"), "/scan"),
            icon_link("logbook", say("logbook"), "/logbook"),
            icon_link("settings", say("settings"), "/settings"),
        ],
        lanterns(say, boxes, signs),
        div(".page.home")[
            div("#status")[status],
            ul(".elsewhere")[map(elsewhere_row, games_elsewhere(under_way, boxes, say))],
            div(".boxes")[(game_box(boxes[game], say.language, playing=game in playing) for game in games)],
            div(".beyond")[voyages(say), codes],
            footer[a(".btn.quiet", href="#/about")[icon("info"), say("about")]],
        ],
    ]


def code_form(say: Translator, error: str = "", typed: str = "", *, scan: bool = True) -> Element:
    return form("#code-form.card.code-form", data_submit="code")[
        label(".field")[
            span[say("enter-code")],
            input(
                "#code",
                name="code",
                type="text",
                value=typed or None,
                data_input="typing",
                placeholder=say("code-placeholder"),
                autocomplete="off",
                autocapitalize="characters",
                spellcheck="false",
                enterkeyhint="go",
                required=True,
                aria_invalid=error and "true",
                aria_describedby=error and "code-error",
            ),
        ],
        button(".btn.primary", type="submit")[say("open")],
        scan and a("#scan.btn.wide", href="#/scan")[icon("scan"), say("scan")],
        error and p("#code-error.error", role="alert")[error],
    ]


def status_of(installation: Installation, say: Translator) -> Node:
    offline = installation.offline
    return [
        installation.update_waiting
        and div("#update.banner.news")[
            p[say("update-ready")], button(".btn.small.primary", do("update"))[say("update")]
        ],
        offline == "damaged" and div(".banner", role="alert")[icon("warning"), p[say("offline-damaged")]],
        div(".status-line")[
            offline not in ("damaged", "checking")
            and p("#offline", class_=["chip", {"good": offline == "ready"}], role="status")[
                icon("check" if offline == "ready" else "download"), say(f"offline-{offline}")
            ],
            installation.install_by != "installed"
            and offline != "unavailable"
            and button("#install.btn.small", do("install"))[icon("phone"), say("install")],
        ],
    ]


def expiry_warning(say: Translator) -> Element:
    return div("#expiry.banner")[p[say("expiry")], button(".btn.small", do("understood"))[say("understood")]]


@dataclass(frozen=True)
class _Typed:
    text: str = ""


class CodeEntry(Screen):
    def __init__(self, window: Window, boxes: Mapping[str, Box]) -> None:
        super().__init__(window)
        self.boxes = boxes
        self.code_error = ""
        self._typed = Draft(window.device, "code", _Typed)

    def code_form(self, *, scan: bool = True) -> Element:
        return code_form(self.say, self.code_error, self._typed.now.text, scan=scan)

    def on_typing(self, tap: Tap) -> None:
        self._typed.change(text=tap.value)

    async def on_code(self, tap: Tap) -> None:
        from .codes import route_for

        try:
            route = route_for(tap.fields["code"], self.boxes)
        except BadCode as refusal:
            self.code_error = self.say.refusal(refusal)
        else:
            self._typed.change(text="")
            await self.window.go(route, replace=not isinstance(self, Home))


class Home(CodeEntry):
    def __init__(
        self,
        window: Window,
        boxes: Mapping[str, Box],
        shelf: Shelf,
        note_lanterns: Callable[[], Coroutine[Any, Any, None]],
    ) -> None:
        super().__init__(window, boxes)
        self._shelf, self._note_lanterns = shelf, note_lanterns
        # It is what the page showed before Python was up, and all there is if the saves can't be read.
        self._under_way = {game: Progress(bool(window.device.recall(f"playing/{game}"))) for game in boxes}

    async def open(self) -> None:
        self._under_way = await note_under_way(self.window, self._shelf, self.boxes) or self._under_way
        self.spawn(self._note_lanterns())

    def shown(self) -> None:
        self.spawn(self.open())

    def draw(self) -> Node:
        say, device = self.say, self.window.device
        in_safari = device.installation.install_by == "ios" and not device.recall("expiry-told")
        status = [status_of(device.installation, say), in_safari and expiry_warning(say)]
        return home(
            say, self.boxes, self._under_way, recalled(device, say.language), status, self.code_form()
        )

    def on_understood(self, tap: Tap) -> None:
        self.window.device.remember("expiry-told", "yes")

    def close(self) -> None:
        # It is said on one visit to this screen, answered or not.
        if self.window.device.installation.install_by == "ios":
            self.on_understood(Tap())
        super().close()

    def on_install(self, tap: Tap) -> None:
        installation = self.window.device.installation
        if installation.install_by == "button":
            installation.install()
        else:
            from .install_steps import install_steps

            ios = installation.install_by == "ios"
            self.window.show_sheet(self.say("install-title"), lambda: install_steps(self.say, ios=ios))
