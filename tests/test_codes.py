from dataclasses import replace
from itertools import combinations

import pytest

from bivouac_engine import GAMES, BadCode, DealCode
from bivouac_engine.chance import Chance
from bivouac_engine.codes import ALPHABET
from bivouac_engine.deals import daily_seed
from bivouac_engine.games import game_named

CODE = DealCode.new("galerapagos", {"water": 18, "food": 14, "winnable": True}, 1_048_577)


def test_chance_is_splitmix64():
    # The first outputs of the reference generator for seed 0.
    chance = Chance(0)
    assert [chance.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_shuffle_reaches_every_order_evenly():
    chance = Chance(1)
    orders = ["".join(chance.shuffled("abc")) for _ in range(6000)]
    assert len(set(orders)) == 6
    assert all(900 < orders.count(order) < 1100 for order in set(orders))


def test_a_code_and_a_days_seed_never_change():
    assert str(CODE) == "G100-01HV-10VW"
    assert daily_seed("2026-12-25") == 1491510358


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("companion", [False, True])
def test_a_code_reads_back(game, companion):
    code = replace(DealCode.new(game, {}, 123_456_789), companion=companion)
    assert DealCode.read(str(code)) == code


def test_a_code_may_be_typed_carelessly():
    text = str(CODE)
    assert {"0", "1"} <= set(text)
    for typed in (
        text.lower(),
        text.replace("-", ""),
        f" {' '.join(text)}\n",
        text.replace("-", " – "),
        text.replace("0", "O").replace("1", "l"),
        text.replace("0", "o").replace("1", "I"),
        "".join(chr(ord(sign) + 0xFEE0) for sign in text),
    ):
        assert DealCode.read(typed) == CODE


def test_any_one_or_two_wrong_characters_are_caught():
    signs, chance = list(str(CODE).replace("-", "")), Chance(3)
    slips = [{place: sign} for place in range(12) for sign in ALPHABET]
    for first, second in combinations(range(12), 2):
        slips.append({first: signs[second], second: signs[first]})
        slips += [{first: chance.pick(ALPHABET), second: sign} for sign in ALPHABET]
    for slip in slips:
        typed = [slip.get(place, sign) for place, sign in enumerate(signs)]
        if typed != signs:
            with pytest.raises(BadCode):
                DealCode.read("".join(typed))


@pytest.mark.parametrize("text", ["", str(CODE)[:-1], f"{CODE}0", "x" * 10**6])
def test_a_code_of_the_wrong_length_says_so(text):
    with pytest.raises(BadCode, match="code-length"):
        DealCode.read(text)


def test_a_code_from_a_later_generator_asks_for_an_update():
    later = replace(CODE, generator=game_named(CODE.game).generator + 1)
    with pytest.raises(BadCode, match="code-newer"):
        DealCode.read(str(later))
