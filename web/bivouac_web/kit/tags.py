"""HTML from Python: `p(".soft", role="status")[text, b[name]]`. Text is escaped unless it is `Markup`.

The notation is htpy's. That library is too slow in the page, where it took most of a tap's Python time.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeAlias

from markupsafe import Markup

Classes: TypeAlias = Iterable[str | bool | Mapping[str, bool] | None] | Mapping[str, bool]
Attribute: TypeAlias = str | int | Classes | None
"""`True` writes the name alone; `False` and `None` leave it out."""
Node: TypeAlias = "Element | str | int | Iterable[Node] | None"
"""Booleans and `None` draw nothing, so that `shown and p[text]` is a node."""


class Element:
    __slots__ = ("_end", "_html", "_name", "_start")

    def __init__(self, name: str, *, void: bool = False) -> None:
        self._name, self._start, self._end = name, f"<{name}>", "" if void else f"</{name}>"
        self._html = self._start + self._end

    def __call__(self, *given: str | Mapping[str, Attribute], **named: Attribute) -> "Element":
        """Attributes: `"#id.class"`, then mappings, then keywords, where `_` stands for `-`."""
        found: dict[str, Attribute] = {}
        for some in given:
            found.update(_shorthand(some) if isinstance(some, str) else some)
        for key, value in named.items():
            found[_attribute_name(key)] = value
        start = f"<{self._name}"
        for key, value in found.items():
            if key == "class" and not isinstance(value, str):
                value = _classes(value) or None
            if value is True:
                start += f" {key}"
            elif value is not False and value is not None:
                start += f' {key}="{_escaped(str(value))}"'
        return self._with(f"{start}>", "")

    def __getitem__(self, children: Node) -> "Element":
        return self._with(self._start, _written(children))

    def _with(self, start: str, content: str) -> "Element":
        element = Element.__new__(Element)
        element._name, element._start, element._end = self._name, start, self._end
        element._html = f"{start}{content}{self._end}"
        return element

    def __str__(self) -> str:
        return self._html

    __html__ = __str__
    # Or Python would iterate by calling `__getitem__` for ever.
    __iter__ = None


class Sentence(str):
    """Text that holds what players typed, which a page keeps from the browser's translator."""

    html: Callable[[], str]
    """Made on demand, as most sentences are only labels."""


def markup(node: Node) -> Markup:
    return Markup(_written(node))


def _written(node: Any) -> str:
    kind = type(node)
    if kind is Element:
        html: str = node._html
        return html
    if node is None or kind is bool:
        return ""
    if isinstance(node, str):
        return node if kind is Markup else node.html() if isinstance(node, Sentence) else _escaped(node)
    return str(node) if isinstance(node, int) else "".join([_written(child) for child in node])


def _escaped(text: str) -> str:
    """As MarkupSafe does, which has no compiled part in the page and is several times slower there."""
    return (
        text.replace("&", "&amp;")
        .replace(">", "&gt;")
        .replace("<", "&lt;")
        .replace("'", "&#39;")
        .replace('"', "&#34;")
    )


@lru_cache(maxsize=512)
def _shorthand(selector: str) -> dict[str, Attribute]:
    name, *classes = selector.split(".")
    found = {"id": name.removeprefix("#"), "class": " ".join(classes)}
    return {key: value for key, value in found.items() if value}


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.removesuffix("_").replace("_", "-")


def _classes(given: Any) -> str:
    if isinstance(given, dict):
        return " ".join([name for name, wanted in given.items() if wanted])
    names = [_classes(item) if isinstance(item, dict) else item for item in given or ()]
    return " ".join([name for name in names if name])


a = Element("a")
article = Element("article")
b = Element("b")
bdi = Element("bdi")
body = Element("body")
br = Element("br", void=True)
button = Element("button")
caption = Element("caption")
datalist = Element("datalist")
details = Element("details")
dialog = Element("dialog")
div = Element("div")
fieldset = Element("fieldset")
footer = Element("footer")
form = Element("form")
h1 = Element("h1")
h2 = Element("h2")
h3 = Element("h3")
head = Element("head")
header = Element("header")
html = Element("html")
img = Element("img", void=True)
input = Element("input", void=True)
label = Element("label")
legend = Element("legend")
li = Element("li")
link = Element("link", void=True)
main = Element("main")
meta = Element("meta", void=True)
nav = Element("nav")
ol = Element("ol")
option = Element("option")
output = Element("output")
p = Element("p")
pre = Element("pre")
progress = Element("progress")
section = Element("section")
small = Element("small")
span = Element("span")
strong = Element("strong")
summary = Element("summary")
table = Element("table")
tbody = Element("tbody")
td = Element("td")
template = Element("template")
th = Element("th")
thead = Element("thead")
title = Element("title")
tr = Element("tr")
ul = Element("ul")
