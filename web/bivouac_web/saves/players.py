"""The people who play on this phone. A record keeps a name as it was typed; `whose` says whose it is."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from bivouac_engine.record import BLANKS, LONGEST_NAME

from ..kit.text import cut, undirected

MOST_REGULARS = 24
_FACES = "fox bear panda frog lion koala rabbit-face cat-face dog-face penguin tiger-face monkey-face"
FACES = tuple(_FACES.split())

Preferences = dict[str, dict[str, str]]
"""By a player's name, then by the note that holds the choice."""


@lru_cache(maxsize=256)
def tidy_name(typed: str) -> str:
    """A name fit to be stored and shown; empty if it has nothing to see."""
    spaced = re.sub("[\x00-\x1f\x7f]", " ", unicodedata.normalize("NFC", undirected(typed)))
    name = cut(" ".join(spaced.split()), LONGEST_NAME).strip()
    return name if any(sign.isprintable() and sign not in f" {BLANKS}" for sign in name) else ""


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The same for a name in any case, and with either apostrophe."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold().replace("’", "'")


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name_key(name)))


@dataclass(frozen=True)
class Player:
    name: str
    preferences: Mapping[str, str] = field(default_factory=dict)
    """Their `face`, and what each game remembers of them."""

    @property
    def face(self) -> str:
        chosen = self.preferences.get("face")
        return (
            chosen if chosen in FACES else FACES[zlib.crc32(ascii(name_key(self.name)).encode()) % len(FACES)]
        )


@dataclass(frozen=True)
class Players:
    regulars: tuple[Player, ...] = ()
    """Those who are offered when a game is set up, latest first."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """From a name that was changed or merged, to the player's own."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.regulars]

    @cached_property
    def _known(self) -> dict[str, Player]:
        regulars = {name_key(player.name): player for player in self.regulars}
        aliases = self.aliases.items()
        return regulars | {name_key(old): regulars.get(name_key(new), Player(new)) for old, new in aliases}

    def whose(self, name: str) -> Player:
        """The player whom a name stands for, however it was typed. A stranger has it as it is."""
        return self._known.get(name_key(name)) or Player(tidy_name(name))

    def spelt(self, typed: str) -> str:
        """Its player's name: `rose` is `Rose`, whichever of the two came first."""
        name = self.whose(typed).name
        return tidy_name(typed) if name.islower() and name_key(name) == name_key(typed) else name

    def knows(self, name: str) -> bool:
        return name_key(name) in self._known

    def named(self, names: Iterable[str]) -> list[str]:
        """The players that some names stand for, each once."""
        found = {name_key(name): name for name in (self.whose(name).name for name in names) if name}
        return list(found.values())

    def lookalike(self, name: str) -> Player | None:
        """Another player whose name differs only by its accents."""
        others = (player for player in self.regulars if player != self.whose(name))
        return next((player for player in others if _unaccented(player.name) == _unaccented(name)), None)

    def aliases_of(self, name: str) -> list[str]:
        return [old for old, new in self.aliases.items() if name_key(new) == name_key(name)]

    def welcoming(self, names: Iterable[str], preferences: Preferences | None = None) -> "Players":
        """With these first among the regulars. A newcomer gets a face that no one has."""
        players = self
        for name in reversed([name for name in map(tidy_name, names) if name]):
            player = players.whose(name)
            others = tuple(other for other in players.regulars if other != player)
            free = [face for face in (player.face, *FACES) if all(face != other.face for other in others)]
            chosen = {
                "face": (free or [player.face])[0],
                **player.preferences,
                **(preferences or {}).get(name, {}),
            }
            player = Player(players.spelt(name), chosen)
            players = replace(players, regulars=(player, *others)[:MOST_REGULARS])
        return players

    def preferring(self, name: str, **choices: str) -> "Players":
        players = self if self.whose(name) in self.regulars else self.welcoming([name])
        player = players.whose(name)
        changed = replace(player, preferences={**player.preferences, **choices})
        return replace(
            players, regulars=tuple(changed if each == player else each for each in players.regulars)
        )

    def renaming(self, name: str, new_name: str) -> "Players":
        """If the new name is another player's, the two become that one."""
        old, other = self.whose(name), self.whose(new_name)
        merges = name_key(other.name) != name_key(old.name)
        new = Player(other.name if merges else tidy_name(new_name), {**old.preferences, **other.preferences})
        regulars = (new, *(player for player in self.regulars if player not in (old, other)))
        aliases = {**self.aliases, **dict.fromkeys([old.name, *self.aliases_of(old.name)], new.name)}
        return Players(regulars, {was: now for was, now in aliases.items() if name_key(was) != name_key(now)})

    def separating(self, alias: str) -> "Players":
        """That name is someone else's again."""
        return replace(self, aliases={old: new for old, new in self.aliases.items() if old != alias})

    def forgetting(self, name: str) -> "Players":
        """Their games stay theirs."""
        return replace(self, regulars=tuple(player for player in self.regulars if player != self.whose(name)))

    def joined_by(self, others: "Players") -> "Players":
        """With another phone's players. What has been chosen on this one stands."""
        players = self
        for old, new in others.aliases.items():
            known = players.whose(old)
            if name_key(known.name) == name_key(old) != name_key(players.whose(new).name):
                renamed = players.renaming(old, new)
                players = renamed if known in players.regulars else replace(players, aliases=renamed.aliases)
        chosen = {player.name: dict(player.preferences) for player in others.regulars}
        for player in players.regulars:
            chosen[player.name] = chosen.get(player.name, {}) | dict(player.preferences)
        return Players.of([*players.names, *others.names], chosen, players.aliases)

    @classmethod
    def of(cls, names: Iterable[str], preferences: Preferences, aliases: Mapping[str, str]) -> "Players":
        """From lists that may name one player several times. The first of their preferences stands."""
        tidy = {tidy_name(old): tidy_name(new) for old, new in aliases.items()}
        strangers = cls((), {old: new for old, new in tidy.items() if old and new})
        found: dict[str, Player] = {}
        for typed in names:
            name = strangers.whose(typed).name
            earlier = found.get(name_key(name), Player(name))
            chosen = {**preferences.get(typed, {}), **earlier.preferences}
            found[name_key(name)] = Player(name if earlier.name.islower() else earlier.name, chosen)
        found.pop("", None)
        return replace(strangers, regulars=tuple(found.values())[:MOST_REGULARS])
