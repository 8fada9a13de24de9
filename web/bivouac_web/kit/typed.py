"""JSON that may hold anything, read into dataclasses that can be relied on."""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

T = TypeVar("T")


def typed(kind: type[T], data: object) -> T:
    """A dataclass, with its default for each field that is missing or not of its annotated type.

    `Annotated[int, range(5)]` also asks for a value in that container. Other marks are ignored.
    """
    found = {}
    for field in fields(kind) if isinstance(data, dict) else ():  # type: ignore[arg-type]
        if field.name in data:  # type: ignore[operator]
            with suppress(ValueError):
                found[field.name] = _read(field.type, data[field.name])  # type: ignore[index]
    return kind(**found)


def parsed(text: str | None) -> dict[str, Any]:
    """A stored JSON object, or an empty one."""
    try:
        data = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def plain(value: object) -> Any:
    """The JSON of a typed value."""
    return json.loads(json.dumps(value, default=vars))


def _read(kind: Any, value: Any) -> Any:
    """Raises `ValueError`."""
    origin, parts = get_origin(kind), get_args(kind)
    if type(value) is kind:
        return value
    if origin is Annotated:
        read = _read(parts[0], value)
        if all(read in mark for mark in parts[1:] if isinstance(mark, Container)):
            return read
    elif origin in (Union, UnionType):
        for part in parts:
            with suppress(ValueError):
                return _read(part, value)
    elif origin is tuple and isinstance(value, list):
        return tuple(_read(parts[0], item) for item in value)
    elif origin is dict and isinstance(value, dict):
        return {_read(parts[0], key): _read(parts[1], item) for key, item in value.items()}
    elif isinstance(kind, type) and issubclass(kind, Enum):
        return kind(value)
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        with suppress(TypeError):
            return typed(kind, value)
    raise ValueError(value)
