"""What was chosen or typed outlasts a look at the rules, a reload, and a game."""

import re

import pytest

from bivouac_engine import GAMES, Match, Record
from tests.fake_phone import FakePhone
from tests.playouts import cases
from tests.shell.games import GAME, bring, case, cut, finish, under


def form(phone):
    return re.findall(r"<input[^>]*>", phone.html)


def change_everything(phone):
    """Each switch is flipped, each group gets its last choice, and each field a word."""
    done = set()
    while fresh := [tag for tag in form(phone)[::-1] if re.search(r'(name|id)="[^"]*"', tag)[0] not in done]:
        tag = dict(re.findall(r'([\w-]+)="([^"]*)"', fresh[0]))
        action = tag.get("data-change") or tag["data-input"]
        for other in form(phone):
            if other == fresh[0] or (tag["type"] == "radio" and f'name="{action}"' in other):
                done.add(re.search(r'(name|id)="[^"]*"', other)[0])
        flipped = "off" if " checked" in fresh[0] else "on"
        value = {"radio": tag.get("value"), "checkbox": flipped}.get(
            tag["type"], ["chat", "lune", "mer"][len(done) % 3]
        )
        phone.tap(action, tag.get("data-arg", value), value=value)


@pytest.mark.parametrize("page", [*GAMES, "landmarks/alone"])
def test_a_set_up_is_as_it_was_left(page):
    phone, game = FakePhone(route=f"/{page}"), page.partition("/")[0]
    blank = form(phone)
    change_everything(phone)
    chosen = form(phone)
    assert chosen != blank
    phone.visit(f"/{game}/rules")
    phone.tap("back")
    assert form(phone) == chosen
    phone.reload()
    assert form(phone) == chosen
    phone.attend(phone.app.services.dealer(game).new({}))
    finish(phone)
    phone.visit(f"/{page}")
    assert form(phone) == chosen


@pytest.mark.parametrize("game", GAMES)
def test_a_review_keeps_its_place_and_another_opens_as_it_first_did(game):
    matches = (Match.replay(Record.from_json(data)) for data in cases(game))
    phone = bring(
        FakePhone(), *[match.record for match in matches if match.over and len(match.steps) > 3][:2]
    )
    one, other = (f"/{game}/review/{key[4:]}" for key in under(phone, "log/"))

    def opened(route):
        phone.visit(route)
        phone.settle()
        return re.search("<output[^>]*>(.*?)</output>", phone.html)[1]

    opening = opened(other)
    opened(one)
    phone.tap("step-to", 3)
    phone.reload()
    assert "3 of" in opened(one) != opening == opened(other)


def test_picked_cards_and_a_half_typed_code_outlast_a_reload():
    phone = FakePhone()
    phone.tap("typing", value="G100-")
    phone.resume(cut(case("won", id="a"), 1))
    phone.tap("pick", re.search(r'data-do="pick" data-arg="(\d)"', phone.html)[1])
    phone.settle()
    picked = phone.html
    phone.reload()
    phone.settle()
    assert phone.html == picked and phone.route == f"/{GAME}/play"
    phone.visit("/")
    assert 'value="G100-"' in phone.html


@pytest.mark.parametrize(
    "junk", ["{", "[]", '{"about": "", "players": 9, "mode": {}, "names": [1], "level": "x"}']
)
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_draft_gives_the_defaults(game, junk):
    phone = FakePhone(route=f"/{game}")
    blank = form(phone)
    phone.remembered[f"draft/setup/{game}"] = junk
    phone.reload()
    assert form(phone) == blank
