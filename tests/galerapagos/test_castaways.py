"""The people on the beach, and the show that they act."""

import re

import pytest

from bivouac_engine import Match
from bivouac_engine.galerapagos.camp import Camp, Loner
from bivouac_engine.galerapagos.events import Raided, Ventured, Worked
from bivouac_engine.galerapagos.pieces import Card, Chore
from bivouac_web.galerapagos import BOX
from bivouac_web.galerapagos.beach import beach
from bivouac_web.galerapagos.castaways import CREW, HANDS, mood, spot
from bivouac_web.galerapagos.moment import Moment, moment_after
from bivouac_web.galerapagos.posts import orders_of, posts_after
from bivouac_web.galerapagos.remarks import bubble, remark
from bivouac_web.galerapagos.scene_panel import scene_panel
from bivouac_web.galerapagos.show import Pacing, scenes
from bivouac_web.galerapagos.words import headline
from bivouac_web.kit.tags import markup
from tests.fake_phone import FakePhone
from tests.galerapagos.tables import cases_played, chief, chief_cases, taught

EN = BOX.translator("en")


def stories():
    return [match.view("player").story for match in (*cases_played(), *chief_cases())]


def moods(water, food):
    return [mood(castaway, Moment(1, Camp(water, food), Loner(), (0,))) for castaway in CREW]


def test_faces_fall_one_by_one_with_the_stores():
    assert [moods(water, 20).count("thirsty") for water in (8, 7, 5, 4, 3, 0)] == [0, 1, 2, 3, 4, 5]
    assert [moods(20, food).count("hungry") for food in (6, 5, 3, 2, 0)] == [0, 1, 2, 3, 5]


def test_no_one_smiles_on_an_empty_store_and_everyone_flinches_at_a_raid():
    empty, robbed = set(), set()
    for story in stories():
        for moment in (moment_after(story, scene) for scene in (*scenes(story, 0), None)):
            faces = {mood(castaway, moment) for castaway in CREW}
            empty |= faces if 0 in moment.camp[:2] else set()
            robbed |= faces if moment.act == "raid" else set()
    assert (empty, robbed) == ({"thirsty", "hungry", "afraid"}, {"afraid"})


def test_the_hands_walk_to_their_chores_and_back_to_the_fire():
    story = chief("send 2 1 0", "keep bottle").view("player").story
    at = {
        scene.act: moment_after(story, scene, posts_after(story[: scene.end])) for scene in scenes(story, 0)
    }
    assert sorted(spot(hand, at["chores"])[0] // 33 for hand in HANDS) == [0, 0, 1]
    assert [spot(hand, at["meal"]) for hand in HANDS] == [hand.fireside for hand in HANDS]


def test_yesterdays_orders_stand_and_a_woodcutter_rests_after_the_snake():
    def standing(*moves):
        return posts_after(chief(*moves).view("player").story)

    assert str(orders_of(standing("send 0 2 1", "stop", "keep axe"))) == "send 0 2 1"
    bitten = ("send 0 2 1", *["deeper"] * 3, "keep axe")
    assert standing(*bitten) == (Chore.FISH, Chore.FISH, None)
    next_day = chief(*bitten, "send 2 0 0")
    assert standing(*next_day.record.moves, next_day.view("player").moves[0]) == ("water", "water", "wood")


def test_every_scene_of_the_sample_games_can_be_drawn():
    acts = set()
    for story in stories()[::3]:
        for scene in scenes(story, 0):
            posts = posts_after(story[: scene.end])
            assert 'class="caption"' in markup(scene_panel(scene, posts, EN))
            assert f'data-act="{scene.act}"' in markup(beach(moment_after(story, scene, posts), EN))
            acts.add(scene.act)
    assert len(acts) == 12


def test_the_show_is_brief_and_quicker_once_seen_but_for_its_climax():
    story, pacing = Match.replay(taught(12)).state.story, Pacing(FakePhone())

    def seconds(number):
        shown = [scene for scene in scenes(story, 0) if scene.events[0].round == number]
        return {scene.act: pacing.timed(scene, 1).seconds for scene in shown}

    first, climax = seconds(1), seconds(12)
    for scene in scenes(story, 0):
        pacing.shown(scene)
    assert sum(first.values()) < 5 and sum(seconds(1).values()) < 3
    assert [act for act, length in seconds(12).items() if length == climax[act]] == ["hurricane", "launch"]


def test_the_chips_give_only_what_was_gained_or_lost():
    story = chief("send 1 0 2", "deeper", wood=["black", "2", "2"]).view("player").story
    chips = re.search('<ul class="morning".*?</ul>', markup(beach(moment_after(story), EN)))[0]
    assert re.sub("<[^>]+>", " ", chips).split() == ["+1", "water", "+4", "wood"]


def caught(view):
    return sum(e.after.food - e.before.food for e in today(view, Worked))


def today(view, kind):
    return [event for event in view.story if event.round == view.round and isinstance(event, kind)]


def raids(view):
    return [event for event in view.story if isinstance(event, Raided)]


TRUE_IF = {
    "farewell": lambda view, n: view.ending.won,
    "together": lambda view, n: not view.ending.won,
    "seats-lacking": lambda view, n: view.camp.seats + n == 5 and n > 0,
    "sail-tonight": lambda view, n: view.camp.seats >= 5,
    "little-water": lambda view, n: view.camp.water == n > 0,
    "no-water": lambda view, n: view.camp.water == 0,
    "little-food": lambda view, n: view.camp.food == 1,
    "no-food": lambda view, n: view.camp.food == 0,
    "bitten": lambda view, n: [e for e in view.story if isinstance(e, Ventured)][-1].bitten,
    "days-left": lambda view, n: n == 13 - view.round,
    "storm": lambda view, n: view.weather == 3,
    "dry-tomorrow": lambda view, n: view.dawn.tomorrow == 0,
    "last-raid": lambda view, n: len(raids(view)) == 6,
    "repelled": lambda view, n: any(raid.stopped for raid in today(view, Raided)),
    "raids-left": lambda view, n: len(raids(view)) + n == 6 and n > 0,
    "raft-ready": lambda view, n: view.camp.seats == 5,
    "seats": lambda view, n: view.camp.seats == n,
    "fine-catch": lambda view, n: caught(view) == n,
    "axe-found": lambda view, n: Card.AXE in view.offer,
    "axe-to-find": lambda view, n: Card.AXE in view.deck,
    "spirits": lambda view, n: view.round in (2, 4, 6, 8, 10, 11),
}


def test_whatever_is_said_is_true_and_short_and_they_are_often_quiet():
    said = []
    for match in (*cases_played(), *chief_cases()):
        for view in (match.rules.view(step.state, "player") for step in match.steps):
            said.append(found := remark(view, moment_after(view.story, posts=posts_after(view.story))))
            assert not found or TRUE_IF[found.about](view, found.number), found
    assert {found.about for found in said if found} == TRUE_IF.keys()
    assert 0.3 < said.count(None) / len(said) < 0.8
    for say in map(BOX.translator, ("en", "fr")):
        assert (
            max(len(re.sub("<[^>]+>", "", markup(bubble(found, say)))) for found in set(said) - {None}) < 70
        )


@pytest.mark.parametrize(("language", "words"), [("en", "water food seats"), ("fr", "eau nourriture places")])
def test_a_loss_is_blamed_on_what_was_lacking_and_on_nothing_else(language, words):
    say, named = BOX.translator(language), dict(zip(("water", "food", "seats"), words.split(), strict=True))
    losses = [story[-1] for story in stories() if getattr(story[-1], "short", ())]
    assert len({(loss.short, loss.at_rations) for loss in losses}) > 4
    for loss in losses:
        assert tuple(need for need, word in named.items() if word in headline(loss, say)) == loss.short
