"""`bivouac serve`: build, serve, and build again when a source changes."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import segno

import bivouac_engine
import bivouac_web

from .console import Failure, tell
from .places import SOURCES
from .server import Server
from .site.build import build

_WATCHED = (
    *(Path(package.__file__ or "").parent for package in (bivouac_engine, bivouac_web)),
    *(SOURCES / folder for folder in ("public", "web/art", "web/scripts", "web/styles")),
)


def serve(port: int, *, lan: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="bivouac-") as folder:
        site, sources = Path(folder), _modified()
        try:
            server = Server(site, host="0.0.0.0" if lan else "127.0.0.1", port=port)
        except OSError as error:
            raise Failure(f"Can't listen on port {port}: {error.strerror}. Try --port.") from None
        build(site)
        server.start()
        tell(f"Bivouac is at {server.url}")
        if lan:
            _invite(server.server_port)
        while True:
            time.sleep(0.4)
            if sources != (sources := _modified()):
                _rebuild(site)


def _modified() -> dict[Path, int]:
    paths = (path for folder in _WATCHED for path in folder.rglob("*.*") if path.suffix != ".pyc")
    try:
        return {path: path.stat().st_mtime_ns for path in paths if not path.name.startswith(".")}
    except FileNotFoundError:
        return {}


def _rebuild(site: Path) -> None:
    began = time.monotonic()
    # In a new process: the build draws the home screen with the Python that has just changed.
    if subprocess.run([sys.executable, "-m", "bivouac", "build", "--quiet", "--out", site]).returncode == 0:
        tell(f"Rebuilt in {time.monotonic() - began:.1f} s. Reload, then take the update on the home screen.")


def _invite(port: int) -> None:
    url = f"http://{_lan_address()}:{port}/"
    segno.make_qr(url).terminal(sys.stderr, compact=True)
    tell(f"On a phone on the same network: {url}\nInstalling there needs HTTPS: see docs/hosting.md.")


def _lan_address() -> str:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Nothing is sent: connecting only picks the interface. The address is reserved for examples.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])
