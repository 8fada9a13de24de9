"""Coverage-guided fuzzing of our parsers, at length. See docs/testing.md.

python -m tests.fuzz TARGET [libFuzzer options]
"""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bivouac_engine", "bivouac_web"]):
    from bivouac_engine import GAMES, DealCode
    from tests import parsers
    from tests.link import readers
    from tests.partner.tables import tiny_file

    # The games are imported on first use, which must be while they can still be instrumented.
    parsers.positions()
    for start in range(len(parsers.links())):
        parsers.link(start, "")


def numbered(parser):
    return lambda data: parser(data[0] if data else 0, data[1:].decode(errors="ignore"))


MOVES = [
    bytes([n % 256]) + m.record.moves[-1].encode()
    for n, m in enumerate(parsers.positions(), -1)
    if m.record.moves
]
TARGETS = {
    "file": (parsers.file, [json.dumps(data).encode() for data in parsers.samples()]),
    "record": (parsers.record, [bytes(range(12))]),
    "screens": (parsers.screens, [bytes(range(12))]),
    "move": (numbered(parsers.move), MOVES),
    "code": (
        lambda data: parsers.code(data.decode(errors="ignore")),
        [str(DealCode.new(g, {}, 1)).encode() for g in GAMES],
    ),
    "lexicon": (parsers.lexicon, [tiny_file()[:-4]]),
    "packed": (
        lambda data: readers.packed_link(data[0] if data else 0, data[1:]),
        [bytes([kind]) + content for kind, (_, content) in enumerate(readers.contents())],
    ),
    "message": (
        numbered(lambda side, text: readers.message(side % 2, text)),
        [bytes([side]) + json.dumps(said).encode() for side, said in readers.messages()],
    ),
    "result": (parsers.result, parsers.results()),
    "link": (
        numbered(parsers.link),
        [bytes([start]) + b"2026-12-25" for start in range(len(parsers.links()))],
    ),
}

if __name__ == "__main__":
    target, seeds = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            (Path(corpus) / str(number)).write_bytes(seed)
        atheris.Setup(
            [sys.argv[0], *sys.argv[2:], corpus], atheris.instrument_func(lambda data: target(data))
        )
        atheris.Fuzz()
