"""Every voyage can give three stars. `python -m bivouac.voyages` writes the proofs beside this file."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from bivouac.bench.partner_games import played
from bivouac.voyages import opening
from bivouac.voyages.landmarks import placed, understood
from bivouac_engine import GAMES, DealCode
from bivouac_engine.galerapagos.lookahead import stages_left
from bivouac_engine.galerapagos.solver import Search, every_choice
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.hexes import HEX_NAMED
from bivouac_engine.landmarks.routes import fewest_tiles
from bivouac_engine.voyages import voyage_of, voyages_of
from bivouac_engine.work import finish
from bivouac_web.kit.translator import LANGUAGES
from tests.partner.tables import lexicon

VOYAGES = {voyage.name: voyage for game in GAMES for voyage in voyages_of(game)}
PROOFS = {
    code: moves
    for game in GAMES
    for code, moves in json.loads((Path(__file__).parent / f"{game}.json").read_bytes()).items()
}


def start_of(name):
    return opening(VOYAGES[name], VOYAGES[name].codes[0])


def asked(name, measure):
    return next(goal.amount for goal in VOYAGES[name].goals if goal.measure == measure)


def test_each_game_has_twelve_on_deals_of_their_own():
    assert [len(voyages_of(game)) for game in GAMES] == [12] * 3 and len(VOYAGES) == 36
    assert sorted(code for voyage in VOYAGES.values() for code in voyage.codes) == sorted(PROOFS)


@pytest.mark.parametrize("name", VOYAGES)
def test_three_stars_can_be_had(name):
    voyage = VOYAGES[name]
    for code in {str(voyage.code(language)) for language in LANGUAGES}:
        match = opening(voyage, code)
        for move in PROOFS[code]:
            assert not any(voyage.met(match))
            match = match.play(move)
        assert voyage.met(match) == (True, True, True) and voyage_of(match.record) == voyage


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("voyage", voyages_of("landmarks"), ids=lambda voyage: voyage.name)
def test_the_computer_partner_plays_its_half_of_the_proof(voyage, language):
    code = str(voyage.code(language))
    match = opening(voyage, code)
    assert DealCode.read(code).setup["language"] == language and "sure_footing" in voyage.aids
    if voyage.notes["computer"] == ["scout"]:
        assert all(voyage.met(understood(match)))
        return
    for clue, place in list(pairwise(PROOFS[code]))[::2]:
        match, meant = match.play(clue), HEX_NAMED[place.removeprefix("place ")]
        assert placed(match, meant) == meant, clue
        match = match.play(place)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rope_bridge_has_clues_that_join_two_strangers(language):
    known, voyage = lexicon(language), VOYAGES["rope-bridge"]
    turns = played(known, voyage.code(language), Aids.read(voyage.opening_notes)).turns
    pairs = [turn.advice.about for turn in turns if len(turn.advice.about) == 2]
    assert sum(known.closeness_if_known(*pair) < 2.3 for pair in pairs) >= 2


@pytest.mark.parametrize(
    ("name", "needed"),
    [
        ("good-axe", "axe"),
        ("rainy-season", "flask"),
        ("gone-fishing", "rod"),
        ("tin-shield", "plate"),
        ("driftwood", "plank"),
        ("fish-soup", "mill"),
        ("black-coffee", "coffee:wood"),
        ("picnic", "basket"),
        ("last-drop", "coffee:water"),
    ],
)
def test_no_castaway_has_three_stars_without_the_voyages_card(name, needed):
    def without(wreck):
        return tuple(choice for choice in every_choice(wreck) if needed not in map(str, choice))

    island = start_of(name).state
    assert not finish(Search(stages_left(island), without, asked(name, "rations")).win(island.camp))


def test_whoever_takes_the_sirens_axe_is_lost():
    def with_axe(wreck):
        return tuple(c for c in every_choice(wreck) if "axe" not in wreck or "axe" in map(str, c))

    island = start_of("siren").state
    assert not finish(Search(stages_left(island), with_axe).win(island.camp))


@pytest.mark.parametrize(
    ("name", "shunned", "tiles"),
    [("short-cut", ["trap"], asked("short-cut", "tiles")), ("the-amulet", ["trap", "curse"], len(HEX_NAMED))],
)
def test_there_is_no_way_round_that_earns_three_stars(name, shunned, tiles):
    state = start_of(name).state
    goals = [hex for hex, find in state.map.items() if find in ("treasure", "exit")]
    avoided = [hex for hex, find in state.map.items() if find in shunned]
    assert fewest_tiles(state.words, goals, avoided, tiles) > tiles
