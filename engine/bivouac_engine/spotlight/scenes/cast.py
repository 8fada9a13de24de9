"""Who can appear on a board, who looks like whom, and who must never meet.

A name is a Noto icon's, or that of a drawing in `web/art/spotlight/scenery`.
"""

from enum import Enum
from typing import NamedTuple

from .shapes import Point


class Nature(Enum):
    WALKER = "walker"
    PADDLER = "paddler"
    """At home on land and in water."""
    SWIMMER = "swimmer"
    """Needs water, if only a tub of it."""
    FLIER = "flier"
    OBJECT = "object"
    TOKEN = "token"
    """A thing of a chain or of a season, and so never one of the crowd."""
    VISITOR = "visitor"
    """A rare one, likewise. Only its head is drawn, so it always looks out of something."""


class Figure(NamedTuple):
    nature: Nature
    face: Point
    """The middle of the patch that must stay in sight."""
    head: Point | None
    """Where a hat goes, if one suits it."""


# Each entry is a name, then its face and perhaps the top of its head, in hundredths of the drawing.
_FIGURES = {
    Nature.WALKER: """
        teddy-bear 50,27 50,13; dog 36,33 36,13; cat 30,37 32,22; rabbit 33,52 33,38; pig 27,54 30,33;
        cow 22,37 26,23; elephant 30,38 32,16; baby-chick 28,32 32,16; lady-beetle 42,36 38,23;
        snail 27,42 62,25; giraffe 30,20 33,7; monkey 36,38 36,19; hedgehog 22,65 32,42;
        chipmunk 27,40 28,25; sloth 25,42; deer 28,37 30,23; ewe 26,45 32,21; llama 25,22 28,9;
        snowman 50,38; raccoon 20,60 22,46; mouse 25,50 27,35; zebra 20,28 26,14; sauropod 23,17 23,4;
        bug 25,28 25,14; rooster 27,27; peacock 50,40; horse 22,30 27,15; turkey 17,21 20,7;
        dodo 27,18 32,5; kangaroo 28,22 30,14; skunk 22,62 24,52; badger 18,58 24,48; boar 30,52 38,28;
        goat 26,34 28,22; ram 28,36; camel 18,26 22,16; bison 24,48 28,26; mammoth 30,34 34,12;
        gorilla 34,26 38,10; orangutan 48,26 48,10; poodle 28,28 32,10; black-cat 28,36 30,22;
        tiger 24,42 26,26; t-rex 30,22 36,10; rhinoceros 26,52; snake 34,24 38,10; beetle 46,40;
        troll 50,26; yeti 50,30 50,10; gnome 50,52; fox 28,40 30,24;
        woman-dancing 50,20; man-dancing 50,20
    """,
    Nature.PADDLER: """
        penguin 43,20 46,7; duck 28,22 31,9; turtle 22,56 22,42; crab 50,48 50,31;
        hippopotamus 22,52 27,37; crocodile 35,78; flamingo 35,16 38,3; seal 30,27 32,13; swan 26,24 30,12;
        goose 30,16 34,6; beaver 32,26 34,12; otter 28,34 28,20; lobster 50,44; gull 26,26 28,14;
        frog 50,40 50,26
    """,
    Nature.SWIMMER: """
        octopus 58,42 63,20; dolphin 25,32 35,16; tropical-fish 24,56 35,31; jellyfish 52,28 56,10;
        fish 24,52 36,32; blowfish 30,48 42,22; shark 30,46; spouting-whale 30,58; squid 50,44;
        mermaid 56,30; sea-serpent 12,26
    """,
    Nature.FLIER: """
        owl 50,27 50,13; butterfly 52,48; ghost 50,38 50,11; honeybee 25,48 27,34; parrot 26,24 30,9;
        bat 50,42 50,29; dove 30,40; eagle 34,52; black-bird 28,32 32,18; woman-fairy 50,24; dragon 36,30
    """,
    Nature.OBJECT: """
        balloon 50,35; backpack 40,50; lollipop 42,40; cupcake 50,35; crown 50,55; bell 50,45;
        trumpet 30,65; honey-pot 50,40; jack-o-lantern 50,52; kite 40,32; rocket 62,32; drum 50,50;
        wrapped-gift 50,32; umbrella 50,30; chestnut 50,50; basket 50,55; pretzel 50,50; violin 45,55;
        spiral-shell 50,50; soccer-ball 50,50; cheese-wedge 50,50; banana 50,45; pear 50,55; cactus 50,45;
        strawberry 50,50; tomato 50,50; gem-stone 50,40; bucket 50,45; pineapple 50,55; pie 50,55;
        accordion 50,50; popcorn 50,45; doughnut 50,45; teapot 50,55; trophy 50,35
    """,
    Nature.TOKEN: """
        bone 50,50; key 50,50; watering-can 55,60; compass 50,55; glass-of-milk 50,50; blueberries 50,55;
        flute 50,50; candle 50,60; ticket 50,50; rose 50,30; cookie 50,50; scarf 50,30; chocolate-bar 50,50;
        gloves 50,50; tulip 50,30; four-leaf-clover 50,45; cherries 35,70; sunglasses 30,50; maple-leaf 50,50;
        brown-mushroom 50,35
    """,
    Nature.VISITOR: """
        koala 50,55; alien 50,55; polar-bear 50,55; robot 50,55; unicorn 40,55; panda 50,55; hamster 50,55;
        alien-monster 50,50; moose 45,55; lion 50,55; santa-claus 50,55
    """,
}

# Each group shares a colour or an outline: at a glance one passes for another, but not at a second look.
_ALIKE = """
    hedgehog owl snail teddy-bear monkey chestnut basket beaver boar orangutan
    chipmunk dog sloth deer horse kangaroo pretzel violin camel goat otter
    rabbit ewe ghost snowman llama dove spiral-shell swan goose poodle
    raccoon penguin elephant mouse zebra cow seal soccer-ball badger rhinoceros skunk gorilla
    cat baby-chick honeybee giraffe tiger cheese-wedge banana camel
    turtle parrot sauropod bug crocodile pear cactus snake beetle dragon frog
    crab lady-beetle rooster balloon backpack strawberry tomato lobster teapot
    pig flamingo octopus lollipop cupcake doughnut squid teapot strawberry
    butterfly dolphin peacock tropical-fish dodo umbrella jellyfish gem-stone bucket
    crown bell trumpet honey-pot jack-o-lantern pineapple trophy cheese-wedge
    duck turkey bat hippopotamus boar pie eagle bison black-bird mammoth
    kite rocket drum wrapped-gift accordion popcorn gem-stone bucket
"""

# What a player could honestly count as the target, be it a character, scenery or something worn.
_TWINS = {
    "baby-chick": "black-bird",
    "balloon": "balloon-bunch hot-air-balloon",
    "bug": "snake sea-serpent",
    "butterfly": "woman-fairy",
    "cat": "black-cat tiger fox",
    "chipmunk": "beaver otter fox",
    "cow": "bison",
    "crab": "lobster shrimp",
    "crocodile": "dragon t-rex sea-serpent",
    "cupcake": "birthday-cake soft-ice-cream pie pop-up-cake",
    "deer": "kangaroo goat",
    "dog": "poodle fox",
    "dolphin": "shark spouting-whale fish",
    "drum": "podium",
    "duck": "swan goose gull",
    "elephant": "mammoth",
    "ewe": "ram goat",
    "flamingo": "swan",
    "hedgehog": "boar blowfish",
    "hippopotamus": "rhinoceros bison mammoth",
    "ghost": "yeti",
    "honey-pot": "cauldron",
    "honeybee": "beetle",
    "horse": "camel",
    "jack-o-lantern": "pumpkin",
    "lady-beetle": "beetle",
    "llama": "camel goat",
    "lollipop": "candyfloss",
    "mammoth": "elephant bison",
    "monkey": "gorilla orangutan yeti",
    "octopus": "squid jellyfish",
    "owl": "eagle",
    "pig": "boar",
    "raccoon": "badger skunk",
    "rocket": "flying-saucer",
    "sauropod": "t-rex dragon sea-serpent snake",
    "seal": "otter",
    "snowman": "yeti",
    "snail": "spiral-shell",
    "strawberry": "tomato",
    "teddy-bear": "beaver",
    "tiger": "cat black-cat",
    "tropical-fish": "fish blowfish shark",
    "trumpet": "saxophone",
    "umbrella": "parasol parachute tropical-drink",
    "wrapped-gift": "cardboard-box",
}


def _read(entry: str, nature: Nature) -> tuple[str, Figure]:
    name, *marks = entry.split()
    face, *head = [(int(x) / 100, int(y) / 100) for x, y in (mark.split(",") for mark in marks)]
    return name, Figure(nature, face, head[0] if head else None)


CAST = dict(_read(entry, nature) for nature, entries in _FIGURES.items() for entry in entries.split(";"))


def _of(*natures: Nature) -> frozenset[str]:
    return frozenset(name for name, figure in CAST.items() if figure.nature in natures)


LEGGED = _of(Nature.WALKER, Nature.PADDLER, Nature.FLIER)
PADDLERS = _of(Nature.PADDLER)
SWIMMERS = _of(Nature.SWIMMER)
FLIERS = _of(Nature.FLIER)
OBJECTS = _of(Nature.OBJECT)
VISITORS = _of(Nature.VISITOR)


def troupe(names: str) -> frozenset[str]:
    """Some of the cast."""
    if unknown := set(names.split()) - CAST.keys():
        raise LookupError(f"not in the cast: {', '.join(sorted(unknown))}")
    return frozenset(names.split())


def mistakable_for(target: str) -> list[str]:
    """The target and its twins. None of them appears on its board, but for the counted copies."""
    return [target, *_TWINS.get(target, "").split()]


def look_alikes(target: str) -> list[str]:
    group = next(names for line in _ALIKE.splitlines() if target in (names := line.split()))
    return [name for name in group if name not in mistakable_for(target)]
