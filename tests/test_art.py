import re

import pytest

from bivouac.site.art import ART


@pytest.mark.parametrize(
    ("area", "names"),
    [("landmarks", ["lm-green", "lm-blue", "lm-gold"]), ("spotlight", [f"pawn-{seat}" for seat in range(5)])],
)
def test_teams_and_pawns_differ_in_shape_and_not_only_in_colour(area, names):
    drawings = [(ART / area / f"{name}.svg").read_text(encoding="utf-8") for name in names]
    assert len({re.sub(r"#[0-9a-fA-F]{3,8}\b", "", drawing) for drawing in drawings}) == len(names)
