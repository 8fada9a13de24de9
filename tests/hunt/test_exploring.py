"""What answers a touch in Explore, and what never does in a counting game."""

import re

import pytest

from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_web.kit.translator import phrases
from bivouac_web.spotlight.living.ambiences import AMBIENCES
from tests.hunt.child import Child
from tests.spotlight.family import dealt
from tests.spotlight.scenes.boards import board_of, face_of

NAMES = phrases("en", "bivouac_web.spotlight", "spotlight-cast")


def exploring(theme):
    child = Child()
    child.visit(f"/spotlight/explore/{theme}/1")
    child.settle()
    return child, board_of(theme, 1, {})


def named(child):
    return re.search(r'class="found"[^>]*>([^<]*)', child.html)[1]


def test_the_scarecrow_gives_its_own_name_from_hat_to_foot():
    child, board = exploring("village")
    (scarecrow,) = (prop for prop in board.props if prop.name == "scarecrow")
    for down in range(-12, 8, 3):
        child.touch(scarecrow.x, scarecrow.y + down)
        assert named(child) == "Scarecrow" and child.painter.stirred[-1] == (scarecrow.id, "parts")


@pytest.mark.parametrize("theme", LATEST.themes)
def test_every_character_answers_with_its_own_movement_and_name_and_a_sound(theme):
    child, board = exploring(theme)
    hideouts = [prop for prop in board.props if prop.opens]
    for hideout in hideouts:
        child.touch(hideout.x, hideout.y + 12)
        assert named(child) == NAMES[f"cast-{hideout.name}"]
    assert child.ids("opened") == [hideout.id for hideout in hideouts]
    for each in board.characters:
        child.sounds.clear()
        child.touch(*face_of(board, each))
        assert child.painter.stirred[-1] == (each.id, each.movement) and child.sounds[0]
        assert named(child) == NAMES[f"cast-{each.name}"]


def test_a_places_ambience_is_heard_only_while_it_is_on_show():
    child, _ = exploring("harbour")
    heard = [child.ambience]
    for hidden in (True, False):
        child.set_hidden(hidden)
        heard.append(child.ambience)
    child.visit("/")
    assert [*heard, child.ambience] == [AMBIENCES["harbour"], (), AMBIENCES["harbour"], ()]


def test_a_counting_games_board_is_silent_and_still():
    child = Child(dealt(players=1))
    child.onward()
    child.touch(195, 330)
    assert child.at == "search" and "naming" not in child.html
    assert (child.painter.stirred, child.sounds, child.ambience) == ([], [], ())
