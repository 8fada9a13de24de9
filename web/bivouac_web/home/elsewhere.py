"""The games that this phone plays with others: by message, or from a seat at another phone's table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..kit.box import Box
from ..kit.icons import icon
from ..kit.parts import cover
from ..kit.tags import Element, a, li, small, span, strong
from ..kit.translator import Translator
from ..saves.connections import Post
from ..saves.players import tidy_name
from ..saves.progress import Progress, SavedGame


@dataclass(frozen=True)
class Elsewhere:
    game: str
    page: str = ""
    state: str = ""
    """`seat` or `handed`; or, for a game by message, `over` or its `Post`."""
    title: str = ""
    text: str = ""


def _by_message(game: str, saved: SavedGame, say: Translator) -> Elsewhere:
    over = saved.notes.finished and saved.post is not Post.TO_SEND
    state = "over" if over else str(saved.post)
    names = say.listed([name for name in map(tidy_name, saved.notes.names) if name]) or say("message-game")
    return Elsewhere(game, f"play/{saved.slot}", state, names, say(f"message-{state}"))


def games_elsewhere(
    under_way: Mapping[str, Progress], boxes: Mapping[str, Box], say: Translator
) -> list[Elsewhere]:
    """The rows of the home screen. Those that wait for this phone come first."""

    def of(game: str) -> Iterator[Elsewhere]:
        if under_way[game].seated:
            yield Elsewhere(game, "seat", "seat", boxes[game].name(say.language), say("continue-seat"))
        for saved in under_way[game].saved:
            if saved.post:
                yield _by_message(game, saved, say)
            elif saved.notes.handed:
                page = f"play/{saved.slot}".rstrip("/")
                yield Elsewhere(game, page, "handed", boxes[game].name(say.language), say("handed-row"))

    return sorted(
        (each for game in under_way for each in of(game)), key=lambda each: each.state in ("theirs", "handed")
    )


def elsewhere_row(game: Elsewhere) -> Element:
    return li(data_game=game.game)[
        a(href=f"#/{game.game}/{game.page}", data_state=game.state)[
            span(".stamp")[cover(game.game)],
            span[strong(translate="no")[game.title], small[game.text]],
            icon("letter"),
            icon("phone"),
        ]
    ]
