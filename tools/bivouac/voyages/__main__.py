"""Prove the voyages of the games named, or of all, and print how hard each is."""

import json
import sys

from bivouac_engine import GAMES
from bivouac_engine.voyages import voyages_of

from ..places import SOURCES
from . import mean_stars, proof

for game in sys.argv[1:] or GAMES:
    proofs = {}
    for voyage in voyages_of(game):
        for code in voyage.codes:
            proofs[code] = proof(voyage, code) or sys.exit(f"No way to three stars in {voyage.name}, {code}.")
        stars = sum(mean_stars(voyage, code, proofs[code]) for code in voyage.codes) / len(voyage.codes)
        print(f"{game} {voyage.number:2} {voyage.name:16} {stars:.2f} stars")
    lines = ",\n".join(json.dumps(dict([entry]), ensure_ascii=False)[1:-1] for entry in proofs.items())
    (SOURCES / f"tests/voyages/{game}.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
