"""Hosts that misbehave on purpose, and a second release to update to."""

import shutil
import subprocess
import sys
import threading

from bivouac.bench.release import environment
from bivouac.places import SOURCES
from bivouac.server import Server


class FaultyHost(Server):
    """It cuts off, withholds or holds back the files whose names contain `cut`, `lost` or `held`."""

    cut = lost = held = None

    def __init__(self, site):
        super().__init__(site, prefix="/games/bivouac/")
        self.release = threading.Event()

    def file_at(self, name):
        return None if self.lost and self.lost in name else super().file_at(name)

    def send_body(self, handler, name, body):
        half = len(body) // 2
        if self.cut and self.cut in name:
            handler.wfile.write(body[:half])
            handler.close_connection = True
        elif self.held and self.held in name:
            handler.wfile.write(body[:half])
            self.release.wait()
            handler.wfile.write(body[half:])
        else:
            super().send_body(handler, name, body)


def copy_sources(to):
    shutil.copytree(SOURCES, to, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests", "e2e"))
    return to


def build_changed(folder, file, old, new):
    """A real build of the sources with one edit."""
    sources = copy_sources(folder / "sources")
    text = (sources / file).read_text(encoding="utf-8")
    assert old in text
    (sources / file).write_text(text.replace(old, new), encoding="utf-8")
    command = [sys.executable, "-m", "bivouac", "build", "--out", folder / "site"]
    subprocess.run(command, env=environment(sources), check=True)
    return folder / "site"


def forgive_network_errors(player):
    """For tests that break the network on purpose: the browser logs each failed request."""
    player.errors[:] = [error for error in player.errors if "Failed to load resource" not in error]
