"""How each character and piece of scenery answers a touch. The interface acts it out."""

from enum import StrEnum


class Movement(StrEnum):
    HOP = "hop"
    FLAP = "flap"
    WOBBLE = "wobble"
    STOMP = "stomp"
    WRIGGLE = "wriggle"
    FLIP = "flip"
    FLOAT = "float"
    TWIRL = "twirl"
    SWAY = "sway"
    JIGGLE = "jiggle"
    PARTS = "parts"
    """The drawing's own: doors open, sails turn."""


class Voice(StrEnum):
    SQUEAK = "squeak"
    CHIRP = "chirp"
    HOOT = "hoot"
    QUACK = "quack"
    CLUCK = "cluck"
    BARK = "bark"
    MIAOW = "miaow"
    MOO = "moo"
    BLEAT = "bleat"
    GRUNT = "grunt"
    ROAR = "roar"
    BUZZ = "buzz"
    GIGGLE = "giggle"
    BUBBLE = "bubble"
    TOOT = "toot"
    CLANG = "clang"
    CHIME = "chime"
    THUMP = "thump"
    POP = "pop"
    WHOOSH = "whoosh"
    CREAK = "creak"
    RUSTLE = "rustle"
    KNOCK = "knock"


_MOVEMENTS = {
    Movement.HOP: """
        dog cat rabbit pig baby-chick chipmunk deer ewe llama raccoon mouse zebra horse kangaroo skunk badger
        goat ram poodle black-cat tiger gnome fox frog beaver backpack cupcake wrapped-gift chestnut
        soccer-ball strawberry tomato popcorn drum bone cookie blueberries cherries brown-mushroom
        koala polar-bear unicorn panda hamster moose lion santa-claus
    """,
    Movement.FLAP: """
        lady-beetle rooster turkey beetle duck swan goose gull owl butterfly honeybee parrot bat dove eagle
        black-bird dragon
    """,
    Movement.WOBBLE: """
        teddy-bear giraffe sloth snowman peacock dodo camel penguin turtle flamingo bell trumpet honey-pot
        jack-o-lantern basket violin spiral-shell cheese-wedge banana pear cactus bucket pineapple pie teapot
        watering-can glass-of-milk flute candle rose scarf chocolate-bar gloves tulip sunglasses robot
    """,
    Movement.STOMP: """
        cow elephant sauropod boar bison mammoth gorilla orangutan t-rex rhinoceros troll yeti hippopotamus
    """,
    Movement.WRIGGLE: """
        snail bug snake crab crocodile lobster octopus squid sea-serpent spouting-whale accordion
    """,
    Movement.FLIP: "monkey hedgehog seal otter dolphin tropical-fish fish shark pretzel doughnut",
    Movement.FLOAT: "jellyfish blowfish ghost woman-fairy balloon kite rocket umbrella alien alien-monster",
    Movement.TWIRL: """
        woman-dancing man-dancing mermaid lollipop crown gem-stone trophy
        key compass ticket four-leaf-clover maple-leaf
    """,
    Movement.SWAY: """
        oak poplar blossom-tree birch pine palm-tree bush flowering-bush snowy-bush topiary fern flowers reeds
        marram sunflower leafy-green haystack hay-bale pennant slalom-flag finish-flag
    """,
}

_VOICES = {
    Voice.SQUEAK: """
        teddy-bear rabbit hedgehog chipmunk raccoon mouse skunk beaver otter dolphin bat balloon hamster ants
    """,
    Voice.CHIRP: "baby-chick parrot eagle black-bird gull peacock butterfly",
    Voice.HOOT: "owl dove ghost monkey orangutan sloth spouting-whale haunted-house",
    Voice.QUACK: "duck goose swan penguin flamingo frog",
    Voice.CLUCK: "rooster turkey dodo hen-house",
    Voice.BARK: "dog poodle fox seal",
    Voice.MIAOW: "cat black-cat",
    Voice.MOO: "cow bison camel moose",
    Voice.BLEAT: "ewe ram goat llama deer horse zebra giraffe unicorn",
    Voice.GRUNT: "pig boar badger hippopotamus rhinoceros gorilla troll kangaroo turtle koala panda",
    Voice.ROAR: "tiger t-rex sauropod dragon crocodile yeti sea-serpent lion polar-bear",
    Voice.BUZZ: "honeybee lady-beetle beetle robot alien alien-monster",
    Voice.GIGGLE: "snowman gnome woman-dancing man-dancing mermaid jack-o-lantern bug scarecrow santa-claus",
    Voice.BUBBLE: """
        octopus tropical-fish jellyfish fish blowfish shark squid snail honey-pot
        cauldron water-wheel submarine giant-clam fountain waterfall well hot-tub watering-can glass-of-milk
    """,
    Voice.TOOT: """
        elephant mammoth trumpet accordion teapot flute
        little-engine lighthouse trawler tractor pop-up-cake
    """,
    Voice.CLANG: "bell bucket trophy clock-tower buoy high-striker lamp-post anchor tin-cans",
    Voice.CHIME: """
        woman-fairy crown gem-stone violin lollipop
        moon festive-pine observatory sword-in-stone magic-cabinet ice-palace carousel big-wheel
        key compass candle ticket rose tulip four-leaf-clover sunglasses seedling
    """,
    Voice.THUMP: "drum soccer-ball backpack pineapple cannon pirate-ship snow-heap",
    Voice.POP: """
        cupcake wrapped-gift pretzel cheese-wedge banana pear cactus strawberry tomato pie popcorn doughnut
        firework giant-toadstool speckled-egg jack-in-the-box
        blueberries cookie chocolate-bar cherries brown-mushroom
    """,
    Voice.WHOOSH: """
        kite rocket umbrella spiral-shell snake
        windmill washing-line sailing-boat parasol campfire bathing-tent ridge-tent puppet-theatre great-igloo
        cold-fire sideshow scarf gloves maple-leaf
    """,
    Voice.CREAK: """
        shuttered-house garden-shed sea-chest cargo-crate hollow-oak ski-hut barrel-sauna
        locked-barn smugglers-cave stump-house
    """,
    Voice.RUSTLE: f"basket apple-tree autumn-tree snowy-pine hay-stook leaf-pile {_MOVEMENTS[Movement.SWAY]}",
    Voice.KNOCK: "crab lobster chestnut bone",
}

MOVEMENTS = {art: movement for movement, names in _MOVEMENTS.items() for art in names.split()}
"""Scenery that is not listed jiggles, unless it has moving parts."""
VOICES = {art: voice for voice, names in _VOICES.items() for art in names.split()}
"""Scenery that is not listed gives a knock."""
