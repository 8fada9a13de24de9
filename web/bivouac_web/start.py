"""What the page runs once Python is up."""

import gc

from .app import App
from .browser.bridge import boot, mark
from .browser.gestures import Gestures
from .browser.phone import Phone


async def start() -> None:
    mark("imported")
    phone = Phone()
    app = App(phone)
    boot.handOver()
    Gestures(app, phone.history).attach()
    await app.arrive()
    # What is alive now stays so: later collections need not walk it again.
    gc.freeze()
    gc.enable()
    boot.ready()
