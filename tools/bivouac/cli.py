"""The command line. Each command is imported only when it is run."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from bivouac_engine import GAMES

from .console import Failure, tell


def _number(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="bivouac", description="A box of board games that plays offline.")
    add = parser.add_subparsers(dest="command", required=True).add_parser

    serve = add("serve", help="build the app and serve it")
    serve.add_argument("--port", type=_number(0, 65535), default=8000, metavar="N")
    serve.add_argument("--lan", action="store_true", help="also serve the local network, and print a QR code")

    build = add("build", help="write the static site")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")
    build.add_argument("--quiet", action="store_true", help=argparse.SUPPRESS)

    add("replay", help="print the summary of each record in a file").add_argument("file", metavar="FILE")

    add("advise", help="print the computer's next move in each record").add_argument("file", metavar="FILE")

    deal = add("deal", help="print new records with no moves")
    deal.add_argument("game", choices=GAMES)
    deal.add_argument("--count", type=_number(0, 10**9), default=1, metavar="N")
    deal.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", dest="settings")

    puzzle = add("puzzle", help="print new Galèrapagos puzzles, as records that stop at the puzzle")
    puzzle.add_argument("--count", type=_number(0, 10**9), default=1, metavar="N")

    associate = add("associate", help="sort words by closeness to a clue: lines of clue<TAB>word|word|…")
    associate.add_argument("--lang", choices=("en", "fr"), required=True)

    bench = add("bench", help="measure speed, size and the computer players")
    bench.add_argument(
        "--word-data", type=Path, metavar="DIR", help="people's clues, to score the partner on"
    )
    bench.add_argument("--only", action="append", metavar="PART", help="run one part; may be repeated")
    return parser


def _run(given: argparse.Namespace) -> int:
    match given.command:
        case "serve":
            from .serve import serve

            signal.signal(signal.SIGTERM, signal.default_int_handler)
            serve(given.port, lan=given.lan)
        case "build":
            from .site.build import build

            build(given.out)
            if not given.quiet:
                tell(f"The site is in {given.out}")
        case "replay":
            from .records import replay

            return replay(given.file)
        case "advise":
            return int(import_module("bivouac.advise").advise(given.file))
        case "deal":
            from .records import deal_records

            deal_records(given.game, given.count, given.settings)
        case "puzzle":
            from .puzzles import print_puzzles

            print_puzzles(given.count)
        case "associate":
            return int(import_module("bivouac.associate").associate(given.lang))
        case "bench":
            from .bench.run import bench

            bench(given.only, given.word_data)
    return 0


def main() -> int:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # Python has no stream for a pipe that was closed before it started.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    given = _parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        status = _run(given)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Failure, OSError) as failure:
        tell(f"bivouac: {failure}")
        return 1
    except KeyboardInterrupt:
        return 0 if given.command == "serve" else 130
    return status
