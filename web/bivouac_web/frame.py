"""What surrounds every screen: warnings, the open sheet and passing messages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .icons import icon
from .parts import icon_button, waiting
from .screen import do
from .tags import Element, Node, button, dialog, div, h2, header, main, p

if TYPE_CHECKING:
    from .app import App


def page(content: Node) -> Element:
    return main("#screen", tabindex=-1)[content]


def frame(app: App, content: Node) -> Element:
    say, sheet = app.screen.say, app.screen.sheet
    notice = app.notice and p("#notice.notice", aria_hidden="true")[app.notice]
    warning = (
        app.shelf.at_risk
        and div("#at-risk.banner", role="alert")[
            icon("warning"), p[say("at-risk")], button(".btn.small", do("export"))[say("export")]
        ]
    )
    return div("#app")[
        warning,
        page(content),
        sheet
        and dialog("#sheet.sheet", aria_labelledby="sheet-title")[
            header[h2("#sheet-title")[sheet[0]], icon_button("close", say("close"), "close-sheet")],
            div(".sheet-body", tabindex=0)[sheet[1]()],
            notice,
            div("#sheet-voice.unseen", aria_live="polite"),
        ],
        None if sheet else notice,
        app.working and div("#working.working")[waiting(app.working)],
    ]
