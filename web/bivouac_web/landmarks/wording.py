"""The game's things, in words."""

from collections.abc import Iterable

from markupsafe import Markup

from bivouac_engine.landmarks.boards import Party, Team
from bivouac_engine.landmarks.finds import Find
from bivouac_engine.landmarks.hexes import RADIUS, Hex
from bivouac_engine.landmarks.state import SCOUT, Explored, Landmark, Table

from ..kit.parts import sprite
from ..kit.tags import Node, b
from ..kit.translator import Translator

_NOTO = {Find.WATER: "droplet", Find.EXIT: "sailboat", Find.EMPTY: "footprints"}


def picture_name(find: Find) -> str:
    return _NOTO.get(find, f"lm-{find}")


def picture(find: Find) -> Markup:
    return sprite(picture_name(find))


def hex_name(hex: Hex) -> str:
    """For screen readers: a letter for the column, from the west, and a number down it. `A1` to `G4`."""
    return f"{'ABCDEFG'[hex.q + RADIUS]}{hex.r + RADIUS + min(hex.q, 0) + 1}"


def quoted(words: Iterable[str], say: Translator) -> str:
    return say.listed([say("quoted", word=word) for word in words])


def beside(table: Table, hex: Hex, say: Translator) -> str:
    """The words that a hex touches, which is how players know it."""
    return quoted((landmark.word for landmark in table.touching(hex)), say)


def word_chips(landmarks: Iterable[Landmark]) -> Node:
    return [[" ", b(".lm-chip", translate="no", dir="auto")[landmark.word]] for landmark in landmarks]


def team_name(team: Team, say: Translator) -> str:
    return say(f"team-{team}")


def who(role: str, team: Team | None, players: list[str], say: Translator) -> str:
    """A seat as a heading names it: its role, then its team and its players if there are any."""
    title = say(f"seat-{team}-{role}") if team else say("scout" if role == SCOUT else "party")
    return f"{title} · {', '.join(players)}" if players else title


def sentences(*texts: str) -> str:
    return " ".join(filter(None, texts))


def few_tiles(count: int, say: Translator) -> str:
    return say("last-tiles", count=count) if count else say("last-tile")


def headline(find: Find, say: Translator) -> str:
    return say(f"found-{find}")


def consequence(event: Explored, say: Translator) -> str:
    """What a find did."""
    find, before, after = event.landmark.find or Find.EMPTY, event.before, event.after
    if isinstance(after, Party):
        match find:
            case Find.TREASURE:
                return say("did-treasure", count=after.treasures)
            case Find.WATER:
                return say("did-water", count=after.tiles)
            case Find.TRAP:
                return say("did-trap", count=after.tiles, capacity=after.capacity)
            case Find.AMULET:
                return say("did-amulet-lifts" if after.curses else "did-amulet")
            case Find.CURSE if after.curses == 1:
                return say("did-curse" if after.cursed else "did-curse-cancelled")
        return ""
    if find is Find.EMPTY or isinstance(before, Party):
        return ""
    team = before.receiver(find)
    if find is Find.CURSE:
        return say(
            "did-team-curse" if after.side(team).cursed else "did-team-spared", team=team_name(team, say)
        )
    return say("did-team-gain", team=team_name(team, say))


def exploration(event: Explored, before: Table, say: Translator) -> str:
    """A placing in full, for screen readers and reviews."""
    landmark = event.landmark
    placed = say("placed", word=landmark.word, words=beside(before, landmark.hex, say))
    return sentences(placed, headline(landmark.find or Find.EMPTY, say), consequence(event, say))
