"""What the page runs once Python is up."""

import gc

import js

from ..app import App
from .bridge import boot
from .gestures import Gestures
from .phone import Phone


async def start() -> None:
    js.performance.mark("imported")
    phone = Phone()
    app = App(phone)
    boot.handOver()
    Gestures(app, phone.history).attach()
    await app.arrive()
    # What is alive now stays so: later collections need not walk it again.
    gc.freeze()
    gc.enable()
    boot.ready()
