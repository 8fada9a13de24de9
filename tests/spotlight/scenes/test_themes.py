"""Checks on the data, which a new theme gets without adding to them."""

import json
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from bivouac.places import SOURCES, digest
from bivouac.scenes.inventory import SCENERY, art_in_use, fingerprint, theme_names
from bivouac_engine.chance import Chance
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.scenes.cast import CAST, OBJECTS, Nature, look_alikes, mistakable_for
from bivouac_engine.spotlight.scenes.catalogue import EDITIONS, LATEST
from bivouac_engine.spotlight.scenes.crowd import TO_EXPLORE, Director
from bivouac_engine.spotlight.scenes.finishing import PART_OF_THE_RIDER
from bivouac_engine.spotlight.scenes.manners import MOVEMENTS, VOICES
from bivouac_engine.spotlight.scenes.measured import FINGERPRINT, MEASURED
from bivouac_engine.spotlight.scenes.picture import Picture
from bivouac_engine.spotlight.scenes.scenery import Stagehand
from bivouac_engine.spotlight.scenes.shapes import shape_of
from bivouac_engine.spotlight.scenes.theme import Role, theme_named
from bivouac_engine.spotlight.scenes.usher import Usher
from bivouac_engine.work import finish

each_theme = pytest.mark.parametrize("name", theme_names())

# Written apart from the generator's own list, from what a child would call by one name.
FAMILIES = """
    raccoon badger skunk; chipmunk beaver otter; duck swan goose; cat black-cat tiger leopard; crab lobster;
    octopus squid jellyfish; dog poodle; ewe ram; elephant mammoth; monkey gorilla orangutan; mouse rat;
    sauropod t-rex dragon; tropical-fish fish blowfish; umbrella parasol; jack-o-lantern pumpkin;
    horse donkey; pig boar; rooster chicken; cupcake birthday-cake; lady-beetle beetle
"""
LIVELY = [*CAST, *(art for art in MEASURED if shape_of(art).has_parts)]
ORDINARY = {name for name, figure in CAST.items() if figure.nature not in (Nature.TOKEN, Nature.VISITOR)}


def touchable_art(theme):
    """Of a living picture, whatever the seed: its scenery, and what is ridden there."""
    pieces = [piece for part in (*theme.plans, *theme.landmarks, *theme.vignettes) for piece in part.pieces]
    poses = [pose for poses in theme.poses.values() for pose in poses]
    poses += [piece.pose for piece in pieces if isinstance(piece, Role)]
    arts = [each.art for each in (*pieces, *theme.scatter) if not isinstance(each, Role)]
    return " ".join([*arts, *(pose.ride for pose in poses)]).split()


@cache
def pictures(name):
    made = []
    for seed in range(16):
        picture, chance = Picture(), Chance(seed)
        finish(Stagehand(picture, frozenset(), chance).set_stage(theme_named(name)))
        finish(Director(Usher(picture, theme_named(name), frozenset(), chance), TO_EXPLORE).cast([]))
        made.append(picture)
    return made


def test_the_first_edition_never_changes():
    edition = EDITIONS[1]
    assert (len(edition.themes), len(set(edition.targets))) == (5, 60)
    assert set(edition.young) < set(edition.targets)
    assert digest(repr(tuple(edition))) == "9cae3ae944aa"


def test_whatever_an_old_edition_deals_can_still_be_drawn():
    for edition in EDITIONS.values():
        assert set(edition.themes) <= set(LATEST.themes) <= set(theme_names())
        assert set(edition.targets) <= set(LATEST.targets) <= set(CAST)


def test_the_drawings_have_been_measured_since_they_last_changed():
    assert fingerprint() == FINGERPRINT, "run python -m bivouac.scenes.measure"


def test_every_drawing_of_ours_is_used():
    assert {path.stem for path in SCENERY.glob("*.svg")} <= set(art_in_use())


@pytest.mark.parametrize("language", ["en", "fr"])
def test_whatever_answers_a_touch_has_a_name_of_its_own(language):
    path = SOURCES / "web/bivouac_web/spotlight/locales" / language / "spotlight-cast.json"
    names = json.loads(path.read_text(encoding="utf-8"))
    standing = {
        art
        for theme in map(theme_named, theme_names())
        for art in touchable_art(theme)
        if not {"flat", "distant"} & set(shape_of(art).traits) and art not in ("cable", *PART_OF_THE_RIDER)
    }
    named = {f"cast-{name}" for name in (*LIVELY, *standing)}
    assert set(names) == named | {f"scene-{name}" for name in LATEST.themes}
    assert len(set(names.values())) == len(names)


def test_any_two_targets_can_share_a_board():
    for targets in (LATEST.targets, *STICKERS.values()):
        for one, other in combinations(targets, 2):
            assert one not in mistakable_for(other) and other not in mistakable_for(one)


def test_every_character_has_a_movement_and_whatever_is_lively_has_a_voice():
    assert set(CAST) <= set(MOVEMENTS) <= set(MEASURED)
    assert set(LIVELY) <= set(VOICES) <= set(MEASURED)


def test_whatever_shares_a_name_or_a_family_with_a_target_is_its_twin():
    in_use = set(art_in_use())
    families = [set(family.split()) for family in FAMILIES.split(";")]
    for target in set(LATEST.targets).union(*STICKERS.values()):
        kin = {art for art in in_use if f"-{target}-" in f"-{art}-"}
        kin |= {art for family in families if target in family for art in family & in_use}
        assert kin <= set(mistakable_for(target)) <= in_use


def test_every_target_has_look_alikes_to_hide_among():
    for target in LATEST.targets:
        assert len(look_alikes(target)) >= 3
        assert set(look_alikes(target)) <= set(CAST)


@each_theme
def test_every_character_has_something_to_do_besides_flying(name):
    poses = [pose for kind, poses in theme_named(name).poses.items() if kind != "sky" for pose in poses]
    assert {who for pose in poses for who in pose.who} == ORDINARY


def test_no_house_stands_on_rails_in_water_or_in_the_middle_of_a_road():
    houses = [
        (picture.terrain, house)
        for name in theme_names()
        for picture in pictures(name)
        for house in picture.scenery
        if "house" in house.shape.traits and "airy" not in house.shape.traits
    ]
    assert houses
    for terrain, house in houses:
        under = [terrain.at(house.x + side * house.width, house.bottom - 6) for side in (-0.3, 0, 0.3)]
        assert not {"water", "rails", "ice", "piste", "sky"} & set(under), house.art
        assert under.count("path") < 3, house.art


@each_theme
def test_whoever_cannot_swim_is_never_left_standing_on_water(name):
    grounds = {
        (body.art, picture.terrain.at(body.x, body.shadow))
        for picture in pictures(name)
        for body in (actor.body for actor in picture.actors)
        if body.shadow and CAST[body.art].nature in (Nature.WALKER, Nature.OBJECT)
    }
    assert grounds and not [art for art, ground in grounds if ground == "water"]


@each_theme
def test_no_object_takes_a_seat_in_a_ride_or_behind_a_counter(name):
    for picture in pictures(name):
        assert not [seat for seat in picture.seats if seat.rim and seat.pose.who & OBJECTS]


@each_theme
def test_every_story_is_told_on_some_board(name):
    told = {story for picture in pictures(name) for story in picture.stories}
    theme = theme_named(name)
    assert told == {vignette.name for vignette in (*theme.landmarks, *theme.vignettes)}


@each_theme
def test_the_big_buildings_are_always_there_and_move_about(name):
    for landmark in theme_named(name).landmarks:
        art = next(piece.art for piece in landmark.pieces if "flat" not in shape_of(piece.art).traits)
        places = [[each for each in picture.scenery if each.art == art] for picture in pictures(name)]
        assert [len(each) for each in places] == [1] * len(places), art
        squares = Counter((each.x // 130, each.y // 165) for (each,) in places)
        assert len(squares) >= 4 and max(squares.values()) <= len(places) / 2, art
