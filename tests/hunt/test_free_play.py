"""What answers a touch in the hunt's free play, and what never does in a counting game."""

import re

import pytest

from bivouac_engine.spotlight.hunt.stories import CHAINS
from bivouac_engine.spotlight.hunt.surprises import Season, sign_of, visitor_in
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.work import finish
from bivouac_web.kit.translator import phrases
from bivouac_web.spotlight.living.ambiences import AMBIENCES
from tests.hunt.child import Child, code_of, exported, imported
from tests.spotlight.family import dealt
from tests.spotlight.scenes.boards import face_of

NAMES = phrases("en", "bivouac_web.spotlight", "spotlight-cast")


def exploring(theme, seed=1):
    child = Child()
    child.visit(f"/spotlight/explore/{theme}/{seed}")
    child.settle()
    return child, finish(compose(theme, seed, {}, season=Season.WINTER))


def named(child):
    return re.search(r'class="found[^>]*>(?:<img[^>]*>)?([^<]*)', child.html)[1]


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
    for each in (
        each for each in board.characters if each.inside is None or each.inside in child.ids("opened")
    ):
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


def pocket(child):
    return re.findall(r'id="carried-([\w-]+)"', child.html)


def stuck(child):
    return re.findall(r'id="stuck-([\w-]+)" style="([^"]+)"', child.html)


def with_stickers():
    child = Child().follow(code_of("village", 1))
    child.find(*(things := child.hunt.things[:2]))
    return child, things


def test_the_old_addresses_open_the_hunts_places_and_a_lit_picture_that_a_reload_keeps():
    assert Child(route="/spotlight/explore").html == Child(route="/spotlight/hunt").html
    (child := Child()).visit("/spotlight/explore/fair")
    child.settle()
    first = child.picture
    child.come_back()
    assert (child.picture, child.light) == (first, "all")
    child.tap("another")
    child.settle()
    assert child.painter.held == {child.picture} != {first}


@pytest.mark.parametrize("place", ["mars", "fair/x", "fair/1/2", "fair/" + "9" * 5000])
def test_an_address_that_is_no_place_to_play_in_says_so(place):
    assert Child(route=f"/spotlight/explore/{place}").html == Child(route="/nowhere").html


@pytest.mark.parametrize(
    ("theme", "names"), [("fair", ["Big wheel", "Big top"]), ("village", ["Barn", "Castle"])]
)
def test_the_big_buildings_give_their_names(theme, names):
    child, board = exploring(theme)
    for name in names:
        building = next(prop for prop in board.props if NAMES[f"cast-{prop.name}"] == name)
        points = (
            (building.x + across, building.y + down) for across in (0, -15, 15) for down in (0, -12, 12)
        )
        child.touch(*next(point for point in points if board.at(*point) == building))
        assert named(child) == name


def test_the_bone_wakes_the_dog_whose_key_opens_the_barn_and_a_reload_loses_none_of_it():
    child, board = exploring("village")
    (bone,), (dog,) = board.copies("bone"), board.copies("dog")
    barn = next(prop for prop in board.props if prop.name == "locked-barn")
    for touched, carried, lit in ((barn, [], []), (bone, ["bone"], [dog.id]), (dog, ["key"], [barn.id])):
        child.touch(touched.x, touched.y)
        child.come_back()
        assert (pocket(child), child.ids("beckoning"), child.ids("opened")) == (carried, lit, [])
    child.touch(barn.x, barn.y)
    assert (pocket(child), child.ids("opened")) == ([], [barn.id]) and 'id="loose-bone"' in child.html
    assert child.stickers == {CHAINS["village"][0][0].wants}


def test_a_visitor_and_the_seasons_sign_are_stickers_that_the_logbook_counts_as_the_album_does():
    seed = next(seed for seed in range(99) if visitor_in("forest", seed))
    child, board = exploring("forest", seed)
    rare = {visitor_in("forest", seed), sign_of(Season.WINTER, seed)}
    for name in rare:
        child.touch(*face_of(board, *board.copies(name)))
    child.follow(code_of("fair", 1)).find(child.hunt.things[0])
    first = child.hunt.found
    child.visit("/logbook")
    assert "3 stickers" in child.text and child.stickers == {*rare, *first}


def test_a_stuck_sticker_stays_through_a_reload_another_picture_and_an_export_until_it_is_peeled():
    child, (sticker, _) = with_stickers()
    child.visit("/spotlight/explore/harbour/7")
    child.settle()
    child.tap("hold", sticker)
    child.touch(195, 165)
    there = [(sticker, "left:50.0%;top:25.0%")]
    assert stuck(child) == there and f"loose-{sticker}" not in child.html
    child.tap("another")
    child.settle()
    assert stuck(child) == []
    other = imported(exported(child))
    for phone in (child, other):
        phone.visit("/spotlight/explore/harbour")
        phone.settle()
        assert stuck(phone) == there and phone.route.endswith("/7")
    other.tap("peel", sticker)
    other.come_back()
    assert stuck(other) == [] and f"loose-{sticker}" in other.html


def test_every_picture_with_stickers_can_be_reached_again():
    child, things = with_stickers()
    for seed, sticker in enumerate(things):
        child.visit(f"/spotlight/explore/fair/{seed}")
        child.settle()
        child.wait(1)
        child.tap("hold", sticker)
        child.tap("hold", sticker)
    child.visit("/spotlight/explore/fair")
    child.tap("another")
    child.settle()
    assert [name for name, _ in stuck(child)] == [things[0]]


def test_a_finished_hunt_names_what_is_touched():
    child = Child().follow(code_of("village", 1))
    child.find(*child.hunt.things)
    (frog,) = child.board.copies("frog")
    child.touch(frog.x, frog.y)
    assert (child.at, named(child)) == ("hunt-done", "Frog")
