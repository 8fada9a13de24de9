"""`./dev test`: lint, types, unit tests and browser tests.

`--quick` leaves out all that needs a browser. Other arguments go to pytest, which then runs alone.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .browsers import chromium, other_browsers
from .console import Failure, tell
from .places import SOURCES
from .site.library import library
from .site.vendor import node_modules


def main(arguments: list[str]) -> int:
    python = [sys.executable, "-m"]
    quick = "--quick" in arguments
    chosen = [argument for argument in arguments if argument != "--quick"]
    with ThreadPoolExecutor() as meanwhile:
        browsers = None if quick else meanwhile.submit(_install_browsers, every=not chosen)
        # Made here, once, rather than by each of pytest's workers.
        library()
        failed = _lint(python) if quick or not chosen else []
        if browsers:
            browsers.result()
    tell("== pytest")
    by_default = ["-q", "-n", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal", "-m", "not long"]
    suites = ["--ignore", "e2e"] if quick else []
    if subprocess.run([*python, "pytest", *suites, *(chosen or by_default)], cwd=SOURCES).returncode:
        failed.append("pytest")
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
    return 0


def _install_browsers(*, every: bool) -> None:
    chromium()
    if every and (missing := other_browsers()):
        tell(f"Not installed, so their tests will be skipped: {', '.join(missing)}")


def _lint(python: list[str]) -> list[str]:
    """The names of the steps that failed."""
    linters = node_modules(linters=True)
    steps = {
        "ruff check": [*python, "ruff", "check", "."],
        "ruff format": [*python, "ruff", "format", "--check", "."],
        "mypy": [*python, "mypy"],
        "import-linter": [str(Path(sys.executable).with_name("lint-imports")), "--no-cache"],
        "eslint": ["node", str(linters / "eslint/bin/eslint.js"), "--max-warnings", "0", "."],
    }
    failed = []
    for name, command in steps.items():
        tell(f"== {name}")
        if subprocess.run(command, cwd=SOURCES, env={**os.environ, "NODE_PATH": str(linters)}).returncode:
            failed.append(name)
    return failed


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except Failure as failure:
        sys.exit(str(failure))
