"""Whether the partner knows a family's names. The lists were written apart from the lexicon's."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

from bivouac_engine.chance import Chance
from bivouac_engine.landmarks.partner.lexicon import Lexicon

from ..associate import ranked

_IN_VIEW = 12

Pair = tuple[str, str]


def known_names(language: str) -> list[Pair]:
    """Each name, with its word."""
    text = (Path(__file__).parent / "partner_answers" / f"names-{language}.txt").read_text(encoding="utf-8")
    lines = (line.partition(": ") for line in text.splitlines() if not line.startswith("#"))
    return [(name, word) for name, _, word in lines]


def among_twelve(lexicon: Lexicon, pairs: Sequence[Pair]) -> Iterator[bool]:
    """Whether the first of each pair is closest to its own second, among those of eleven other pairs."""
    for clue, target in pairs:
        others = sorted({two for _, two in pairs} - {two for one, two in pairs if one == clue})
        words = sorted([target, *Chance(crc32(clue.encode())).sample(others, _IN_VIEW - 1)])
        yield ranked(lexicon, clue, words)[:1] == [target]
