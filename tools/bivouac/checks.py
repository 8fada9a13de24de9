"""`./dev test`: lint, types, unit tests and browser tests. Arguments go to pytest, which then runs alone."""

import os
import subprocess
import sys

from .browsers import chromium, other_browsers
from .console import Failure, tell
from .places import SOURCES
from .site.library import library
from .site.vendor import node_modules


def main(arguments: list[str]) -> int:
    python = [sys.executable, "-m"]
    linters = node_modules(linters=True)
    # Fetched here, once, rather than by each of pytest's workers.
    chromium()
    library()
    if arguments:
        return subprocess.run([*python, "pytest", *arguments], cwd=SOURCES).returncode
    other_browsers()
    steps = {
        "ruff check": [*python, "ruff", "check", "."],
        "ruff format": [*python, "ruff", "format", "--check", "."],
        "mypy": [*python, "mypy"],
        "eslint": ["node", str(linters / "eslint/bin/eslint.js"), "--max-warnings", "0", "."],
        "pytest": [*python, "pytest", "-q", "-n", str(min(os.cpu_count() or 1, 4)), "--dist", "worksteal"],
    }
    failed = []
    for name, command in steps.items():
        tell(f"== {name}")
        if subprocess.run(command, cwd=SOURCES, env={**os.environ, "NODE_PATH": str(linters)}).returncode:
            failed.append(name)
    if failed:
        raise Failure(f"Failed: {', '.join(failed)}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except Failure as failure:
        sys.exit(str(failure))
