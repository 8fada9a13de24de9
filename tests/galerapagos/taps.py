"""Playing Galèrapagos on the pretend phone, by what its screen shows."""

import re

from bivouac_engine.galerapagos.chief.game import read_any_move
from bivouac_engine.galerapagos.choices import Orders, Venture, read_move
from bivouac_web.saves.filing import log_key


def tap_element(phone, tag):
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
    assert attributes.get("aria-disabled") != "true"
    phone.tap(attributes["data-do"], attributes.get("data-arg", ""))


def pointed_at(phone):
    return next(iter(re.findall(r'<\w+ [^>]*(?:class="[^"]*pointed|data-pointed)[^>]*>', phone.html)), None)


def picked(phone):
    return re.findall(r'<button[^>]*pressed="true" data-card="\w+">', phone.html)


def keep(phone, move):
    for card in picked(phone):
        tap_element(phone, card)
    for pick in read_move(move):
        tap_element(phone, re.search(f'<button[^>]*pressed="false" data-card="{pick.card}">', phone.html)[0])
        if pick.chore:
            phone.tap("repeat", pick.chore)
    tap_element(phone, re.search('<button id="go"[^>]*>', phone.html)[0])
    phone.settle()


def make(phone, move):
    """Any move of a camp chief's."""
    match read_any_move(move):
        case Orders() as orders:
            for hand, chore in zip(re.findall(r'data-drag="(\d)"', phone.html), orders.chores, strict=True):
                phone.tap("call", hand)
                phone.tap("send-to", chore)
            phone.tap("give-orders")
        case Venture():
            phone.tap("venture", move)
        case _:
            keep(phone, move)
    phone.settle()


def reviewing(phone):
    phone.visit(f"/galerapagos/review/{log_key(phone.table.match.record)}")
    phone.settle()
    return phone
