"""Deal codes: twelve characters that give the same deal on every phone.

A code is the game's letter, nine characters of content and two check characters, in Crockford's base 32.
"""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from .game import JsonObject
from .games import LETTERS, game_named
from .refusals import BadCode, BadRecord

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12
SEEDS = 1 << 25
_SETUPS = 1 << 16
_GENERATORS = 1 << 3
_LOOK_ALIKES = str.maketrans("OIL|", "0111")
_LONGEST_INPUT = 200


@dataclass(frozen=True)
class DealCode:
    game: str
    setup: JsonObject
    seed: int
    generator: int
    companion: bool = False
    """The code asks for a player's own screen beside a table's phone, not for a new game."""

    @classmethod
    def new(cls, game: str, setup: Mapping[str, object], seed: int) -> "DealCode":
        rules = game_named(game)
        return cls(game, rules.read_setup(setup), seed % SEEDS, rules.generator)

    @classmethod
    def read(cls, text: str) -> "DealCode":
        """Read a code in any case, with stray spaces or dashes, O for 0 or l for 1. Raises `BadCode`."""
        digits = _digits(text)
        if _checks(digits[:-2]) != digits[-2:]:
            raise BadCode("code-mistyped")
        name = next((name for name, letter in LETTERS.items() if letter == ALPHABET[digits[0]]), None)
        if name is None:
            raise BadCode("code-newer")
        game = game_named(name)
        content = sum(digit << 5 * place for place, digit in enumerate(digits[1:-2]))
        content, seed = divmod(content, SEEDS)
        content, ranks = divmod(content, _SETUPS)
        companion, generator = divmod(content, _GENERATORS)
        setup = {}
        for option in game.options:
            ranks, rank = divmod(ranks, len(option.choices))
            setup[option.name] = option.choices[rank]
        if ranks or generator > game.generator:
            raise BadCode("code-newer")
        try:
            return cls(name, game.read_setup(setup), seed, generator, bool(companion))
        except BadRecord:
            raise BadCode("code-mistyped") from None

    def __str__(self) -> str:
        ranks = 0
        for option in reversed(game_named(self.game).options):
            ranks = ranks * len(option.choices) + option.rank(self.setup.get(option.name, option.default))
        content = ((self.companion * _GENERATORS + self.generator) * _SETUPS + ranks) * SEEDS + self.seed
        digits = [ALPHABET.index(LETTERS[self.game]), *((content >> 5 * place) & 31 for place in range(9))]
        text = "".join(ALPHABET[digit] for digit in digits + _checks(digits))
        return f"{text[:4]}-{text[4:8]}-{text[8:]}"


def _digits(text: str) -> list[int]:
    if len(text) > _LONGEST_INPUT:
        raise BadCode("code-length", length=LENGTH)
    typed = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    signs = [sign for sign in typed if sign.isalnum()]
    if len(signs) != LENGTH:
        raise BadCode("code-length", length=LENGTH)
    if any(sign not in ALPHABET for sign in signs):
        raise BadCode("code-mistyped")
    return [ALPHABET.index(sign) for sign in signs]


def _checks(digits: list[int]) -> list[int]:
    """Two Reed-Solomon digits over GF(32): any one or two wrong or swapped characters are caught."""
    plain = weighted = 0
    for digit in digits:
        plain ^= digit
        weighted = (weighted << 1) ^ digit
        if weighted & 32:
            weighted ^= 0b100101
    return [plain, weighted]
