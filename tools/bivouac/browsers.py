"""Finding the browsers that the tests and the bench drive, and installing them where we may."""

import os
import shutil
import sys
from functools import cache

from .console import Failure, run, tell

_DEBIAN = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def _install_from_debian(*packages: str) -> bool:
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    tell(f"Installing {', '.join(packages)}…")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    run(["apt-get", "update"], env=env)
    run(["apt-get", "install", "--yes", "--no-install-recommends", *packages], env=env)
    return True


@cache
def chromium() -> str | None:
    """Its path, or `None` for Playwright's own."""
    if found := os.environ.get("BIVOUAC_CHROMIUM") or shutil.which("chromium"):
        return found
    try:
        tell("Looking for Playwright's Chromium…")
        run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"])
    except Failure as failure:
        if _install_from_debian("chromium"):
            return shutil.which("chromium")
        raise Failure(f"{failure}\nInstall Chromium, or name a browser in BIVOUAC_CHROMIUM.") from None
    return None


def other_browsers() -> list[str]:
    """Install Firefox and WebKit if we can; return the programs that are still missing."""
    if missing := [package for program, package in _DEBIAN.items() if not shutil.which(program)]:
        _install_from_debian(*missing)
    return [program for program in _DEBIAN if not shutil.which(program)]
