"""The pieces that every game's screens are made of. Their styles are in web/styles/shell."""

from collections.abc import Iterable
from functools import cache, lru_cache

from markupsafe import Markup

from .icons import icon
from .locales import Translator
from .screen import do
from .tags import (
    Element,
    Node,
    a,
    button,
    datalist,
    div,
    fieldset,
    h1,
    header,
    input,
    label,
    legend,
    option,
    p,
    span,
)


@cache
def sprite(name: str, classes: str = "") -> Markup:
    """A decorative picture from web/art, one em square unless its classes say otherwise."""
    return Markup('<i class="art art-{} {}"></i>').format(name, classes)


def cover(game: str) -> Markup:
    return sprite(f"box-{game}", "cover")


@lru_cache(maxsize=32, typed=True)
def icon_button(name: str, text: str, action: str, arg: object = None, *, disabled: bool = False) -> Element:
    key = f"tool-{action}{'' if arg is None else arg}"
    return button(
        ".tool", do(action, arg), id=key, type="button", aria_label=text, title=text, disabled=disabled
    )[icon(name)]


@lru_cache(maxsize=16)
def icon_link(name: str, text: str, route: str) -> Element:
    return a(".tool", href=f"#{route}", id=f"tool-{name}", aria_label=text, title=text)[icon(name)]


def top_bar(title: str, say: Translator, *tools: Node, parent: str = "/") -> Element:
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
    """It calls `on_<name>` with `on` or `off`, which is in `fields["value"]` if there is an `arg`."""
    key = {"id": name} if arg is None else {"id": f"{name}-{arg}", "data-arg": str(arg)}
    return label(".switch")[
        span[content], input(key, type="checkbox", role="switch", name=name, checked=on, data_change=name)
    ]


def name_field(text: str, index: int, value: str) -> Element:
    """A player's name. It calls `on_name`, with the index as `arg` and the name in `fields["value"]`."""
    from bivouac_engine.record import LONGEST_NAME

    return label(".field")[
        span[text],
        input(
            type="text",
            id=f"name-{index}",
            value=value,
            maxlength=LONGEST_NAME,
            list="regulars",
            autocomplete="off",
            autocapitalize="words",
            data_input="name",
            data_arg=index,
        ),
    ]


def regulars_list(names: Iterable[str]) -> Element:
    """The suggestions of every `name_field` on the screen."""
    return datalist("#regulars")[(option(value=name) for name in names)]


def scenes(scene: Element) -> Element:
    """A place for one scene at a time, each with its own id. The next can wait there: see `Screen.coming`."""
    return div("#scenes.scenes")[scene]


def question(text: str, *, yes: str, no: str) -> Node:
    return [
        p[text],
        div(".buttons")[
            button(".btn", do("close-sheet"), autofocus=True)[no], button(".btn.primary", do("yes"))[yes]
        ],
    ]


def guide_tip(text: Node, step: object) -> Element:
    """What the guided game says. Give the thing to tap next the class `pointed`."""
    return div(".guide-tip", id=f"guide-tip-{step}", role="status")[sprite("owl"), p[text]]


def waiting(text: str) -> Element:
    return div(".waiting", role="status")[span(".spinner"), text]
