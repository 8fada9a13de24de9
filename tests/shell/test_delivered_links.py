"""Every address opens as chats and mail deliver it."""

import textwrap
from dataclasses import replace
from functools import cache
from urllib.parse import quote

import pytest

from bivouac_engine import GAMES, DealCode
from bivouac_web.home.codes import route_for
from bivouac_web.kit.addresses import delivered
from bivouac_web.saves.rivals import Rival
from bivouac_web.screens.rivals import read, written
from bivouac_web.table.game_links import introduction
from bivouac_web.table.packing import packed, unpacked
from tests.fake_phone import FakePhone
from tests.landmarks.phones import stage
from tests.link.test_by_message import after_one_turn, clue, pasted

SITE = "https://example.org/bivouac/#"
CODE = DealCode.new("landmarks", {}, 77)
RESULT = written(Rival(str(CODE), "Zoé", True, 3))
ADDRESSES = [
    f"/code/{CODE}",
    f"/code/{CODE}/{RESULT}",
    f"/code/{replace(CODE, companion=True)}/"
    + quote(f"thé\na/b\nà?\n{introduction({'table_id': 'ab'})}", safe=""),
    f"/game/{packed(b'a game')}",
    f"/join/{packed(b'an offer')}",
    f"/landmarks/daily/2026-12-25/fr/{RESULT}",
    "/today/2026-12-25",
    "/voyages/galerapagos/good-axe",
    "/spotlight/explore/forest/3394038875",
    "/logbook/Zo%C3%A9",
    "/settings",
]
TAILS = [".", ",", "!", ")", "…", "»", "*", "_", "/", "?utm_source=chat", "&fbclid=Ab_1", "%C2%A0!", ")."]


def proofpoint(link):
    escaped = "".join(sign if sign.isalnum() or sign in "./" else f"-{ord(sign):02X}" for sign in link)
    return f"https://urldefense.proofpoint.com/v2/url?u={escaped.replace('/', '_')}&d=DwMF&e="


WRAPPINGS = {
    "sentence": lambda link: f"Look: {link}. Your turn!",
    "tracked": lambda link: link.replace("/#", "/?utm_source=x#") + "?utm_medium=y&amp;z=1",
    "markdown": lambda link: f"[{link}]({link}) _soon_",
    "bracketed": lambda link: f"**<{link}>**",
    "folded": lambda link: "\r\n".join(textwrap.wrap(link, 38, break_on_hyphens=False)) + "\nThanks",
    "quoted": lambda link: "> " + "\n> ".join(textwrap.wrap(link, 45, break_on_hyphens=False)),
    "safelinks": lambda link: f"https://eur01.safelinks.example/?url={quote(link, safe='')}&data=05%7C01",
    "twice": lambda link: (
        "https://a.example/url?q=" + quote(f"https://b.example/?u={quote(link, safe='')}", safe="")
    ),
    "proofpoint 2": proofpoint,
    "proofpoint 3": lambda link: f"https://urldefense.com/v3/__{link.replace('#', '*')}__;Iw!!abc$",
}


def meaning(address):
    """What packed text holds is all that matters of it."""
    start, _, last = address.rpartition("/")
    return start, read(last) if last.startswith("vs-") else unpacked(last) if start in (
        "/game",
        "/join",
    ) else last


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_is_the_same_with_whatever_a_chat_adds(address):
    assert delivered(address) == address
    escaped, folded = address.replace("/", "%2F"), f"{address[:8]}%0D%0A{address[8:]}"
    for mangled in (
        *(address + tail for tail in TAILS if "%" not in address or tail[0] not in "%/"),
        escaped,
    ):
        assert delivered(mangled) == address, mangled
    assert "%" in address or delivered(folded) == address


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("address", ADDRESSES)
def test_a_pasted_link_leads_where_it_was_meant_to(address, wrapping):
    assert meaning(route_for(WRAPPINGS[wrapping](SITE + address), GAMES)) == meaning(address)


@pytest.mark.parametrize("length", range(1, 9))
def test_packed_text_of_any_length_bears_what_follows_it(length):
    data = bytes(range(200, 200 + length))
    assert {unpacked(packed(data) + tail) for tail in ("", "a", "ab", "abc", "Thanks")} == {data}


@cache
def turns():
    scout, _, first, second = after_one_turn()
    return first, clue(pasted(scout, second), "volcano")


def test_a_turn_opens_from_the_address_bar_with_a_full_stop():
    assert stage(FakePhone(route=turns()[0].partition("#")[2] + ".")) == "placing"


@pytest.mark.parametrize("order", [1, -1])
def test_of_several_turns_in_one_paste_the_furthest_is_taken(order):
    assert len(pasted(FakePhone(), "\n".join(turns()[::order])).table.match.record.moves) == 3


@pytest.mark.parametrize("link", ["https://example.com/watch?v=abcdefghijkl", "see www.example.com/#/feed"])
def test_a_foreign_link_is_called_one(link):
    assert "doesn’t lead to anything in Bivouac" in pasted(FakePhone(), link).text
