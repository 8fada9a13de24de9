import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bivouac.site.art import pictures, rendered

SIDE = 48


def silhouette(png):
    picture = Image.open(io.BytesIO(png)).convert("RGBA").resize((SIDE, SIDE))
    return picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))


@pytest.mark.parametrize(
    ("area", "names"),
    [("landmarks", ["lm-green", "lm-blue", "lm-gold"]), ("spotlight", [f"pawn-{seat}" for seat in range(5)])],
)
def test_teams_and_pawns_differ_in_shape_and_not_only_in_colour(area, names):
    drawn = pictures(area)
    shapes = {
        name: silhouette(png) for name, png in rendered([(name, SIDE, drawn[name]) for name in names]).items()
    }
    for one, other in combinations(names, 2):
        apart = ImageChops.difference(shapes[one], shapes[other]).histogram()[255]
        together = ImageChops.lighter(shapes[one], shapes[other]).histogram()[255]
        assert apart / together > 0.1, (one, other)
