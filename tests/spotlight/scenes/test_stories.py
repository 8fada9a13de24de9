"""The chains, visitors and seasons of living pictures."""

from collections import Counter
from math import dist

import pytest

from bivouac.scenes.hardness import share_covered
from bivouac_engine.spotlight.hunt.stickers import STICKERS
from bivouac_engine.spotlight.hunt.stories import CHAINS, Progress, sticker_of
from bivouac_engine.spotlight.hunt.surprises import SIGNS, VISITORS, Season, sign_of, visitor_in
from bivouac_engine.spotlight.scenes.cast import mistakable_for
from bivouac_engine.spotlight.scenes.catalogue import LATEST
from bivouac_engine.spotlight.scenes.generator import compose
from bivouac_engine.spotlight.scenes.seasons import STREWN
from bivouac_engine.work import finish
from tests.spotlight.scenes.boards import board_of, sprites_of
from tests.spotlight.scenes.test_living import hunts

each_theme = pytest.mark.parametrize("theme", LATEST.themes)


def wisher(board, thing):
    (someone,) = (each for each in (*board.characters, *board.props) if each.wants == thing)
    return someone


def on_show(board, cues):
    return Counter(
        sprite["art"]
        for sprite in sprites_of(board)
        if sprite.get("until") not in cues and sprite.get("since") in (None, *cues)
    )


@each_theme
def test_three_chains_can_be_followed_by_touch_in_every_hunt(theme):
    assert len(CHAINS[theme]) >= 3
    for _, board in hunts(theme):
        cues = []
        for chain in CHAINS[theme]:
            (thing,) = board.copies(chain[0].wants)
            assert share_covered(board, thing) == 0
            wishers = [wisher(board, wish.wants) for wish in chain]
            assert dist((thing.x, thing.y), (wishers[0].x, wishers[0].y)) > 90
            for someone in (thing, *wishers):
                bubbles = on_show(board, cues)["bubble"]
                assert board.at(someone.x, someone.y + 2, cues=cues) == someone
                cues += Progress(CHAINS[theme], cues).touching(someone.name, someone.wants)
                assert on_show(board, cues)["bubble"] == bubbles - (someone != thing)
            assert board.at(thing.x, thing.y, cues=cues) != thing
        assert Progress(CHAINS[theme], cues).told == tuple(map(sticker_of, CHAINS[theme]))
        assert Progress(CHAINS[theme], cues).pocket == () and not on_show(board, cues)["bubble"]


def test_a_wish_is_granted_only_with_its_thing_in_the_pocket_and_only_once():
    chains = CHAINS["village"]
    assert Progress(chains).touching("dog", "bone") == Progress(chains).touching("key", None) == ()
    with_bone = Progress(chains, Progress(chains).touching("bone", None))
    assert with_bone.pocket == ("bone",) and with_bone.touching("locked-barn", "key") == ()
    with_key = Progress(chains, (*with_bone.cues, *with_bone.touching("dog", "bone")))
    assert (with_key.pocket, with_key.told, with_key.touching("dog", "bone")) == (("key",), (), ())


def test_a_touch_on_a_bubble_means_whoever_has_the_wish():
    _, board = hunts("village")[0]
    bubbles = [layer for layer in board.layers if layer.sprite.art == "bubble"]
    assert [board.at(sprite.x, sprite.y).wants for sprite, _ in bubbles] == [
        owner.wants for _, owner in bubbles
    ]
    assert len({owner.wants for _, owner in bubbles}) == 6


@each_theme
def test_nothing_of_a_chain_or_a_surprise_can_be_taken_for_a_sticker_of_the_page(theme):
    confusable = {art for sticker in STICKERS[theme] for art in mistakable_for(sticker)}
    wishes = [wish for chain in CHAINS[theme] for wish in chain]
    others = [*(wish.wants for wish in wishes), *(wish.who.split()[-1] for wish in wishes), *VISITORS[theme]]
    assert len(set(others)) == len(others) and not confusable.intersection(others)


def test_no_sticker_is_earned_in_two_ways():
    stories = [sticker_of(chain) for chains in CHAINS.values() for chain in chains]
    pages = (*STICKERS.values(), *VISITORS.values(), *SIGNS.values(), stories)
    assert max(Counter(sticker for page in pages for sticker in page).values()) == 1


@each_theme
def test_a_visitor_comes_to_about_one_picture_in_four(theme):
    callers = Counter(visitor_in(theme, seed) for seed in range(400))
    assert set(callers) == {None, *VISITORS[theme]} and 260 < callers[None] < 340
    for hunt, board in hunts(theme):
        there = [each for name in VISITORS[theme] for each in board.copies(name)]
        assert [each.name for each in there] == [name for name in [visitor_in(theme, hunt.seed)] if name]
        assert all(share_covered(board, each) == 0 for each in there)


@each_theme
def test_a_season_adds_its_touches_and_moves_nothing_else(theme):
    plain = board_of(theme, 3, {})
    for season in Season:
        board = finish(compose(theme, 3, {}, season=season))
        assert [each[1:4] for each in board.characters] == [
            *(each[1:4] for each in plain.characters),
            *(each[1:4] for each in board.copies(sign_of(season, 3))),
        ]
        assert board.props == plain.props and len(board.characters) == len(plain.characters) + 1
        assert on_show(board, ())[STREWN[season]] >= 8


def test_the_seasons_follow_the_months():
    assert [Season.of(month) for month in (12, 2, 3, 8, 9, 11)] == [
        *("winter", "winter", "spring", "summer", "autumn", "autumn")
    ]
