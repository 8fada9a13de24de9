"""Talking to whoever runs a command. Standard output is kept for results."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path


class Failure(Exception):
    """A command can't go on. The message is for its user, without a traceback."""


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(
    command: Sequence[str | Path], *, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> None:
    """Run a program quietly, unless it fails."""
    try:
        done = subprocess.run(command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except FileNotFoundError:
        raise Failure(f"`{command[0]}` was not found. Bivouac needs Python 3.11+ and Node 20+.") from None
    if done.returncode:
        output = done.stdout.decode(errors="replace")[-4000:]
        raise Failure(f"`{' '.join(map(str, command[:4]))} …` failed:\n{output}")
