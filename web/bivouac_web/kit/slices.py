"""Long work that leaves the page free to draw."""

import asyncio
import time
from typing import TypeVar

from bivouac_engine.work import Work

T = TypeVar("T")
_SLICE_SECONDS = 0.012


async def in_slices(work: Work[T]) -> T:
    while True:
        until = time.perf_counter() + _SLICE_SECONDS
        try:
            next(work)
            while time.perf_counter() < until:
                next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        await asyncio.sleep(0)
