"""Small conversions between Python and JavaScript."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import js
from pyodide.ffi import create_proxy, to_js

T = TypeVar("T")

boot = js.bivouac
"""What web/scripts/boot.js hands over."""


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], None], *, capture: bool = False) -> None:
    """For the life of the page: a listener for each element would leak its proxy."""
    target.addEventListener(event, create_proxy(handler), capture)


def task_of(job: Coroutine[Any, Any, T], *, at_once: bool) -> asyncio.Task[T]:
    """A task. `at_once` runs its first step before this returns, and so within the tap that asked for it."""
    make: Any = asyncio.Task
    task: asyncio.Task[T] = make(job, loop=asyncio.get_running_loop(), eager_start=at_once)
    return task


def mark(name: str) -> None:
    js.performance.mark(name)
