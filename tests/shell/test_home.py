"""What the home screen leads to, and what it remembers for the moment before Python is up."""

import json
import re

from bivouac.site.art import pictures
from tests.fake_phone import FakePhone
from tests.link.test_by_message import begun, clue


def remembered(phone):
    phone.settle()
    return [(game["title"], game["text"]) for game in json.loads(phone.remembered["elsewhere"])["en"]]


def test_every_link_on_home_leads_somewhere_and_every_picture_comes_with_the_shell():
    home = FakePhone().html
    routes = set(re.findall(r'href="#([^"]*)"', home))
    assert {"/today", "/scan", "/logbook", "/voyages", "/spotlight/hunt", "/galerapagos/puzzle"} <= routes
    assert set(re.findall(r"art art-([\w-]+)", home)) <= pictures("shell").keys()
    assert [route for route in routes if "There is nothing here" in FakePhone(route=route).text] == []


def test_whose_turn_it_is_is_remembered_without_a_visit_to_home():
    phone = begun()
    assert remembered(phone) == [("Jean-Baptiste and Inès", "Your turn")]
    clue(phone, "sleigh")
    assert remembered(phone) == [("Jean-Baptiste and Inès", "Their turn")]
