"""Small conversions between Python and JavaScript."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

boot = js.bivouac
"""What web/scripts/boot.js hands over."""


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None], *, capture: bool = False) -> None:
    """For the life of the page: a listener for each element would leak its proxy."""
    target.addEventListener(event, create_proxy(handler), capture)


def mark(name: str) -> None:
    js.performance.mark(name)
