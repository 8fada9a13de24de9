"""The pieces that every game's screens are made of. Their styles are in web/styles/shell."""

from collections.abc import Iterable

from markupsafe import Markup

from .actions import do
from .icons import icon
from .tags import (
    Attribute,
    Element,
    Node,
    a,
    b,
    button,
    details,
    div,
    fieldset,
    h1,
    header,
    input,
    label,
    legend,
    p,
    small,
    span,
    summary,
)
from .translator import Translator


def sprite(name: str, classes: str = "") -> Markup:
    """A decorative picture from web/art, one em square unless its classes say otherwise."""
    return Markup(f'<i class="art art-{name} {classes}"></i>')


def cover(game: str) -> Markup:
    return sprite(f"box-{game}", "cover")


def icon_button(name: str, text: str, action: str, arg: object = None, **more: Attribute) -> Element:
    key = {"id": f"tool-{action}{'' if arg is None else arg}", "aria-label": text, "title": text}
    return button(".tool", do(action, arg), key, type="button", **more)[icon(name)]


def icon_link(name: str, text: str, route: str) -> Element:
    return a(".tool", href=f"#{route}", id=f"tool-{name}", aria_label=text, title=text)[icon(name)]


def top_bar(title: Node, say: Translator, *tools: Node, parent: str = "/") -> Element:
    """`parent` is where Back goes when the screen was opened by a link."""
    return header(".bar")[icon_button("back", say("back"), "back", parent), h1[title], tools]


def options(
    title: str, name: str, choices: Iterable[tuple[str, Node]], chosen: str, *, look: str = "segments"
) -> Element:
    """Radio buttons: `segments` in a row, or `cards` in a column. They call `on_<name>` with the value."""
    return fieldset(class_=["options", look])[
        legend[title],
        div[
            (
                label[
                    input(
                        type="radio",
                        id=f"{name}-{value}",
                        name=name,
                        value=value,
                        checked=value == chosen,
                        data_change=name,
                    ),
                    span[content],
                ]
                for value, content in choices
            )
        ],
    ]


def switch(content: Node, name: str, on: bool, arg: object = None) -> Element:
    """It calls `on_<name>` with `on` or `off`, as the tap's `value`."""
    key = {"id": name} if arg is None else {"id": f"{name}-{arg}", "data-arg": str(arg)}
    return label(".switch")[
        span[content], input(key, type="checkbox", role="switch", name=name, checked=on, data_change=name)
    ]


def folded(title: str, chosen: str, *content: Node) -> Element:
    """Choices that are rarely changed, behind one line that says how they stand."""
    heading = summary[icon("settings"), span[b[title], small[chosen]], icon("next")]
    return details("#folded.folded")[heading, div[content]]


def question(text: str, *, yes: str, no: str, held: bool = False) -> Node:
    return [
        p[text],
        div(".buttons")[
            button(".btn", do("close-sheet"), autofocus=True)[no],
            button(".btn.primary", do("yes", held=held))[yes],
        ],
    ]


def guide_tip(text: Node, step: object) -> Element:
    """What the guided game says. Give the thing to tap next the class `pointed`."""
    return div(".guide-tip", id=f"guide-tip-{step}", role="status")[sprite("owl"), p[text]]


def waiting(text: str) -> Element:
    return div(".waiting", role="status")[span(".spinner"), text]
