"""The last release, taken from this checkout's history, for figures that are ratios to it."""

import os
import sys
from pathlib import Path

from ..console import run, tell
from ..places import SOURCES, cached_folder

LAST_RELEASE = "73a8f58ce539520e1ae6b83032122fffccf42987"


def environment(sources: Path) -> dict[str, str]:
    """For running the `bivouac` command of these sources."""
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(str(sources / name) for name in ("engine", "web", "tools"))
    }


def release_sources() -> Path:
    def unpack(folder: Path) -> None:
        run(["git", "archive", "--output", folder / "release.tar", LAST_RELEASE], cwd=SOURCES)
        run(["tar", "-xf", "release.tar"], cwd=folder)
        (folder / "release.tar").unlink()

    return cached_folder(f"release-{LAST_RELEASE[:7]}", unpack)


def release_site() -> Path:
    def build(folder: Path) -> None:
        tell("Building the last release (once)…")
        run([sys.executable, "-m", "bivouac", "build", "--out", folder], env=environment(release_sources()))

    return cached_folder(f"release-site-{LAST_RELEASE[:7]}", build)
