"""How English and French build one word from another. Everything here is spelt as `fold` leaves it."""

from collections.abc import Mapping
from typing import NamedTuple

from .families import ENGLISH, FRENCH


class Grammar(NamedTuple):
    plurals: str
    shortest_stem: int
    endings: Mapping[str, int]
    """Each with the shortest root that it is trusted to leave."""
    respellings: tuple[tuple[str, str], ...]
    beginnings: list[str]
    prefixes: list[str]
    """Unlike a beginning, one of these proves nothing unless the two words are close in meaning."""
    families: Mapping[str, str]
    """For a word that spelling does not tie to its relatives, the first of them."""
    underived: list[str]
    """Common words that only look as if they came from a shorter one."""
    small_words: list[str]
    links: list[str]
    """Small words that make one noun of two."""
    compounds: list[str]
    """Familiar ones that are written with a space."""


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


def _endings(safe: str, doubtful: str) -> dict[str, int]:
    return dict.fromkeys(safe.split(), 3) | dict.fromkeys(doubtful.split(), 4)


def _families(text: str) -> dict[str, str]:
    return {word: family[0] for family in map(str.split, text.split(";")) for word in family}


_ENGLISH = Grammar(
    plurals="s",
    shortest_stem=3,
    endings=_endings(
        """ness less ful hood ship dom ist ian ery ish ous like man men woman ball light house room fish
        berry bird boat book box yard time work land side place pot cup shine set rise flake fall storm coat
        bow""",
        "er ers or y ly ess en al ic ity ment able age let ling ation ion ive ure ance est ry",
    ),
    respellings=(("", "e"), ("", "o"), ("i", "y")),
    beginnings=_words("un under over super sun moon star sea snow rain fire water foot hand head eye air"),
    prefixes=_words(
        "in im ex out up down re de dis mis un en pre sub over under mid inter trans super auto tele micro"
    ),
    families=_families(ENGLISH),
    underived=_words(
        """corner mother brother hammer ladder butter letter matter manner dinner summer supper number
        flower shower tower drawer finger master mister offer pepper copper rubber litter bitter banner
        corny party army fairy belly penny bunny puppy candy pony early only lily metal petal sandal medal
        message cabbage passage mushroom listen kitten mitten forest mission passion portion country wallet
        bullet"""
    ),
    small_words=_words("a an the of in on at to and or for"),
    links=["of"],
    compounds=_words(
        """ice_cream hot_dog teddy_bear polar_bear post_office fire_truck fire_engine high_school
        living_room peanut_butter roller_coaster swimming_pool fairy_tale video_game french_fries full_moon
        guinea_pig north_pole south_pole solar_system santa_claus traffic_light washing_machine
        cotton_candy"""
    ),
)

_FRENCH = Grammar(
    plurals="sx",
    shortest_stem=5,
    endings=_endings(
        "eux euse erie ier iere iste isme ique ement er",
        """ne age ette elette et elle on onne esse ien ienne aire al ale el ure iture ade ation ateur ite ir
        ant ante able ard in ine oir oire ceau ot if ive ance erai ait aient ent ez ons ere aison tier tiere
        ee eur eau u ue ois oise ueur ceur elet icien nal""",
    ),
    respellings=(
        ("", "e"),
        ("", "er"),
        ("", "ie"),
        ("", "o"),
        ("ell", "eau"),
        ("el", "eau"),
        ("qu", "c"),
        ("v", "f"),
    ),
    beginnings=_words("re anti super para sur"),
    prefixes=_words(
        """a ab ac ad af ag al ap ar as at e em en ex im in de des dis r re ra ren rem pre pro par per com con
        sou sous sur sus mal entre contre inter trans super hyper auto tele micro"""
    ),
    families=_families(FRENCH),
    underived=_words(
        """panier papier metier sanglier collier chouette baguette moulin lapin sapin requin poisson bouton
        mouton ballon salon canard renard homard courage fromage visage colline cousin chateau chapeau
        rideau bouleau marin patin salade poulet"""
    ),
    small_words=_words("le la les un une de du des a au aux en et ou sur sous"),
    links=_words("de du des d a au aux en"),
    compounds=_words(
        """pere_noel petit_dejeuner petit_pois poisson_rouge ours_polaire etoile_filante feu_rouge
        pleine_lune jeu_video systeme_solaire pole_nord pole_sud moyen_age fete_foraine baguette_magique"""
    ),
)

GRAMMARS = {"en": _ENGLISH, "fr": _FRENCH}
