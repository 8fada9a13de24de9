"""What the home screen knows of a game without loading it."""

from functools import cache
from importlib import import_module

from bivouac_engine.games import GAMES
from bivouac_engine.refusals import Refusal

from .locales import Translator, translator


class Box:
    """Each game has one, as `BOX` in its `__init__.py`. Its strings are in `<game>-box` and `<game>`."""

    def __init__(
        self,
        game: str,
        *,
        players: str,
        minutes: int,
        areas: tuple[str, ...] = (),
        shortcut: str | None = None,
    ) -> None:
        self.game = game
        self.players = players
        self.minutes = minutes
        self.areas = (f"{game}-box", game, *areas)
        self.shortcut = shortcut
        """One of the game's own pages, offered on the box as `box-shortcut`."""

    def translator(self, language: str) -> Translator:
        return translator(language, self.areas)

    def name(self, language: str) -> str:
        return self.translator(language)("box-name")


@cache
def box_of(game: str) -> Box:
    box: Box = import_module(f"{__package__}.{game}").BOX
    return box


def explain(refusal: Refusal, game: str | None, language: str) -> str:
    """A refusal in words. It may come from a game's rules, so it needs that game's strings."""
    say = box_of(game).translator(language) if game in GAMES else translator(language)
    return say.refusal(refusal)
