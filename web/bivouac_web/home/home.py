"""The shelf of boxes. The build draws it too, for the moment before Python is up: use links, not actions."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from bivouac_engine.games import GAMES

from ..box import Box, box_of
from ..icons import icon
from ..locales import Translator, translator
from ..parts import cover, icon_link, sprite
from ..saves.progress import in_progress
from ..screen import Screen, Tap, do
from ..tags import (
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

if TYPE_CHECKING:
    from ..app import App
    from ..device import Installation


def game_box(box: Box, language: str, *, playing: bool) -> Element:
    say, lid, game = translator(language), box.translator(language), box.game
    name = lid("box-name")
    players = say("solo") if box.players == "1" else say("players-range", range=box.players)
    return article(".box", id=f"box-{game}", data_game=game, aria_labelledby=f"name-{game}")[
        a(".lid", href=f"#/{game}")[cover(game), h2(id=f"name-{game}")[name]],
        p[lid("box-pitch")],
        ul(".facts")[
            li[icon("players"), players],
            li[icon("clock"), say("minutes", count=box.minutes)],
            li[a(href=f"#/{game}/daily", aria_label=f"{say('daily')} · {name}")[icon("daily"), say("daily")]],
        ],
        div(".box-actions")[
            playing and a(".btn.primary", href=f"#/{game}/play")[icon("play"), say("continue")],
            a(".btn", href=f"#/{game}")[say("new-game")]
            if playing
            else a(".btn.primary", href=f"#/{game}")[icon("play"), say("play")],
            box.shortcut and a(".btn", href=f"#/{game}/{box.shortcut}")[lid("box-shortcut")],
        ],
    ]


def home(say: Translator, playing: Container[str], status: Node = None, code_error: str = "") -> Node:
    games = sorted(GAMES, key=lambda game: game not in playing)
    return [
        header(".camp")[
            sprite("camp", "cover"),
            div[h1["Bivouac"], p[say("tagline")]],
            icon_link("logbook", say("logbook"), "/logbook"),
            icon_link("settings", say("settings"), "/settings"),
        ],
        div(".page.home")[
            div("#status")[status],
            div(".boxes")[(game_box(box_of(game), say.language, playing=game in playing) for game in games)],
            code_form(say, code_error),
            footer[a(".btn.quiet", href="#/about")[icon("info"), say("about")]],
        ],
    ]


def code_form(say: Translator, error: str = "") -> Element:
    return form("#code-form.card.code-form", data_submit="code")[
        label(".field")[
            span[say("enter-code")],
            input(
                "#code",
                name="code",
                type="text",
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


class CodeEntry(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.code_error = ""

    async def on_code(self, tap: Tap) -> None:
        from bivouac_engine.refusals import BadCode

        from .invitation import route_for

        try:
            route = route_for(tap.fields["code"])
        except BadCode as refusal:
            self.code_error = self.say.refusal(refusal)
        else:
            await self.app.go(route, replace=not isinstance(self, Home))


class Home(CodeEntry):
    playing: Container[str] = ()

    async def open(self) -> None:
        self.playing = [game for game in GAMES if await in_progress(self.app.shelf, game)]
        for game in GAMES:
            self.app.device.remember(f"playing/{game}", "yes" if game in self.playing else None)

    def shown(self) -> None:
        self.spawn(self.open())

    def draw(self) -> Node:
        return home(
            self.say, self.playing, status_of(self.app.device.installation, self.say), self.code_error
        )

    def on_install(self, tap: Tap) -> None:
        installation = self.app.device.installation
        if installation.install_by == "button":
            installation.install()
        else:
            from .install_steps import install_steps

            ios = installation.install_by == "ios"
            self.show_sheet(self.say("install-title"), lambda: install_steps(self.say, ios=ios))
