"""The pinned packages that the site is made from, fetched once into the cache."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

from ..console import run, tell
from ..places import SOURCES, cached_folder, digest

MICROPIP = "0.11.1"
_MANIFESTS = ("package.json", "package-lock.json")


@cache
def node_modules(*, linters: bool = False) -> Path:
    def install(folder: Path) -> None:
        tell("Fetching the linters…" if linters else "Fetching Pyodide, PyScript, art and fonts…")
        for name in _MANIFESTS:
            shutil.copy(SOURCES / name, folder)
        flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--include=dev" if linters else "--omit=dev"]
        run([shutil.which("npm") or "npm", "ci", *flags], cwd=folder)

    name = f"npm-{'linters-' * linters}{digest(*((SOURCES / name).read_bytes() for name in _MANIFESTS))}"
    return cached_folder(name, install) / "node_modules"


def node(script: Path, *arguments: str | Path) -> None:
    run(["node", script, *arguments], env={**os.environ, "NODE_PATH": str(node_modules())})


def micropip() -> Path:
    """Its wheel, unpacked. It is not in Pyodide's npm package."""

    def download(folder: Path) -> None:
        tell("Fetching micropip…")
        for_pyodide = ["--no-deps", "--python-version", "3.14", "--only-binary", ":all:"]
        run([sys.executable, "-m", "pip", "download", *for_pyodide, "-d", folder, f"micropip=={MICROPIP}"])
        with ZipFile(next(folder.glob("*.whl"))) as wheel:
            wheel.extractall(folder)

    return cached_folder(f"micropip-{MICROPIP}", download)
