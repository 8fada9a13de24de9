"""The logbook's figures: a card for each game, and a badge for each regular player."""

from collections.abc import Iterator, Mapping

from ..kit.parts import cover
from ..kit.tags import Element, Node, a, b, div, h2, h3, header, li, section, small, span, strong, ul
from ..kit.translator import Translator
from ..saves.players import Player
from ..saves.tally import Figures, Standing
from ..screens.names import face
from ..screens.results import STAR
from .charts import recent_games
from .player_card import page_of

_LEADERS = 3


def named(key: str, say: Translator) -> str:
    """A string, or nothing if the game has no such one."""
    return say(key) if say.knows(key) else ""


def stars_of(figures: Figures) -> int:
    return sum(sum(figures.feats_in(game, "stars").values()) for game in figures.feats)


def stars(count: int, say: Translator) -> Element:
    return span(".chip.stars", role="img", aria_label=say("logbook-stars", count=count))[STAR, count]


def player_badge(player: Player, figures: Figures, say: Translator) -> Element:
    won = stars_of(figures)
    return li[
        a(href=f"#{page_of(player.name)}")[
            face(player),
            strong(translate="no", dir="auto")[player.name],
            small[say("logbook-games", count=figures.finished)],
            won > 0 and stars(won, say),
        ]
    ]


def game_card(game: str, figures: Figures, players: Mapping[str, Figures], say: Translator) -> Node:
    """One game's figures. `players` are those who may be named as winners against each other."""
    rows = [
        _row(heading, standing, _leaders(game, heading, players), say)
        for heading, standing in sorted(figures.standings(game).items(), key=lambda row: -row[1].played)
    ]
    feats = list(_feats(game, figures, say))
    if not (rows or feats):
        return None
    return section(".card.figures", data_game=game)[
        header[cover(game), h2[say("box-name")]],
        bool(rows) and ul(".standings")[rows],
        bool(feats) and div(".feats")[feats],
    ]


def _leaders(game: str, heading: str, players: Mapping[str, Figures]) -> list[tuple[str, int]]:
    wins = ((name, own.standings(game).get(heading)) for name, own in players.items())
    return sorted(((name, own.won) for name, own in wins if own and own.won), key=lambda it: -it[1])[
        :_LEADERS
    ]


def _row(heading: str, standing: Standing, leaders: list[tuple[str, int]], say: Translator) -> Element:
    level, _, role = heading.partition("/")
    about = [h3[named(f"level-{level}", say) or level], role and small(".role")[say(role)]]
    if standing.decided:
        return li(".standing")[div[about, recent_games(standing)], div(".cells")[_cells(standing, say)]]
    podium = (
        li[strong(translate="no")[name], " ", small[say("figure-wins", count=won)]] for name, won in leaders
    )
    return li(".standing")[
        div[about, small[say("logbook-games", count=standing.played)]],
        bool(leaders) and ul(".leaders")[podium],
    ]


def _cells(standing: Standing, say: Translator) -> Iterator[Element]:
    if (best := standing.best) is not None:
        unit = say("logbook-score", count=best).replace(str(best), "").strip()
        yield _cell(say("figure-best"), best, unit)
    yield _cell(say("figure-won"), standing.won, say("figure-out-of", count=standing.decided))
    longer = standing.best_streak > max(standing.streak, 1)
    below = say("figure-longest", count=standing.best_streak) if longer else say("figure-in-a-row")
    yield _cell(say("figure-streak"), standing.streak, below)


def _cell(name: str, number: int, below: str) -> Element:
    return div[small(".label")[name], " ", b[number], " ", small[below]]


def _feats(game: str, figures: Figures, say: Translator) -> Iterator[Element]:
    """What was done in the game's other modes."""
    for heading, levels in sorted(figures.games.items()):
        of, _, kind = heading.partition("/")
        if of == game and (name := named(f"mode-name-{kind}", say)):
            played = sum(standing.played for standing in levels.values())
            yield span(".chip")[f"{name} · {say('logbook-games', count=played)}"]
    for family in sorted({name.partition("/")[0] for name in figures.feats.get(game, ())}):
        total = sum(figures.feats_in(game, family).values())
        if total and family == "stars":
            yield stars(total, say)
        elif total and say.knows(f"feats-{family}"):
            yield span(".chip")[say(f"feats-{family}", count=total)]
