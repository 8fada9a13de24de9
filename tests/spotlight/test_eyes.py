import pytest

from bivouac_engine.spotlight.eyes import Eyes, eyes_of
from bivouac_engine.spotlight.kit import kit_of
from tests.spotlight.nights import night


def helps(eyes):
    return eyes.lamp(), eyes.lamp(weak=True), eyes.sand_seconds, eyes.marks_finds


def test_only_a_little_one_has_a_bigger_lamp_more_sand_and_taps_that_mark():
    assert helps(Eyes.PRINTED) == helps(Eyes.OWL) == (52, 37, 60, False)
    assert helps(Eyes.LITTLE) == (72, 52, 90, True)


@pytest.mark.parametrize(
    ("noted", "read"),
    [
        (["owl", "little"], "owl little"),
        (["little"], "little printed"),
        (["eagle", "owl", "little"], "printed owl"),
        ([[], 3], "printed printed"),
        ("owl", "printed printed"),
        (None, "printed printed"),
    ],
)
def test_a_seat_with_no_readable_note_plays_as_printed(noted, read):
    assert eyes_of({"eyes": noted}, 2) == tuple(map(Eyes, read.split()))


def test_eyes_change_a_seats_picture_and_never_its_counts():
    match = night()
    printed = kit_of(match.state, match.record.deal)
    mixed = kit_of(match.state, match.record.deal, (Eyes.PRINTED, Eyes.OWL))
    assert mixed.pictures == (printed.pictures[0], printed.pictures[1]._replace(eyes=Eyes.OWL))
    assert printed.pictures[1].eyes is Eyes.PRINTED
