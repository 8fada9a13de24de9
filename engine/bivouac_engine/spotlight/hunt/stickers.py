"""What a hunt can ask for. Deal codes depend on these lists and their order: a new theme goes last."""

_PAGES = {
    "village": "cow pig ewe horse rooster duck baby-chick cat dog rabbit mouse strawberry",
    "harbour": """
        crab octopus dolphin tropical-fish turtle seal parrot flamingo crocodile bucket umbrella kite
    """,
    "forest": "owl fox deer hedgehog frog snail butterfly lady-beetle honeybee bug bat honey-pot",
    "fair": "elephant monkey giraffe zebra tiger hippopotamus ghost balloon lollipop cupcake drum trumpet",
    "mountain": """
        penguin snowman teddy-bear chipmunk raccoon llama mammoth sauropod wrapped-gift bell crown rocket
    """,
}

STICKERS = {theme: tuple(page.split()) for theme, page in _PAGES.items()}
"""The album: a page for each theme. Any five of a page can share a picture."""
