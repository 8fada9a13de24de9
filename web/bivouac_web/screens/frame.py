"""What surrounds every screen: a warning about saves, the open sheet and passing messages."""

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import icon_button, waiting
from ..kit.tags import Element, Node, button, dialog, div, h2, header, main, p
from ..kit.translator import Translator
from ..saves.shelf import Shelf
from .screen import Screen
from .window import Window


def page(content: Node) -> Element:
    return main("#screen", tabindex=-1)[content]


def storage_warning(shelf: Shelf, say: Translator) -> Node:
    if not (shelf.unsaved or shelf.unreadable):
        return None
    # A reload is no advice if it would cost the moves that are held.
    reload = shelf.unreadable and (shelf.survives_reload or not shelf.unsaved)
    text = say("at-risk") if not reload else say("unreadable-held") if shelf.unsaved else say("unreadable")
    return div("#at-risk.banner", role="alert")[
        icon("warning"),
        p[text],
        reload and button(".btn.small", do("reload"))[say("reload")],
        shelf.unsaved and button(".btn.small", do("export"))[say("export")],
    ]


def frame(window: Window, warning: Node, screen: Screen) -> Element:
    sheet, say = window.sheet, screen.say
    notice = window.notice and p("#notice.notice", aria_hidden="true")[window.notice]
    return div("#app", class_=screen.looks)[
        warning,
        screen.banner(),
        page(screen.draw()),
        sheet
        and dialog("#sheet.sheet", aria_labelledby="sheet-title")[
            header[
                h2("#sheet-title")[sheet[0]],
                icon_button("close", say("close"), "close-sheet", data_harmless=True),
            ],
            div(".sheet-body", tabindex=0)[sheet[1]()],
            notice,
            div("#sheet-voice.unseen", aria_live="polite"),
        ],
        None if sheet else notice,
        window.working and div("#working.working")[waiting(window.working)],
    ]
