"""Playing Galèrapagos on the pretend phone, by what its screen shows."""

import re

from bivouac_engine.galerapagos.choices import read_move


def tap_element(phone, tag):
    attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', tag))
    assert attributes.get("aria-disabled") != "true"
    phone.tap(attributes["data-do"], attributes.get("data-arg", ""))


def pointed_at(phone):
    return next(iter(re.findall(r'<button[^>]*class="[^"]*pointed[^>]*>', phone.html)), None)


def keep(phone, move):
    for pick in read_move(move):
        tap_element(phone, re.search(f'<button[^>]*pressed="false" data-card="{pick.card}">', phone.html)[0])
        if pick.chore:
            phone.tap("repeat", pick.chore)
    tap_element(phone, re.search('<button id="go"[^>]*>', phone.html)[0])
    phone.settle()
