"""A win, beside the most that could have been saved."""

from bivouac_engine.galerapagos.hindsight import Par

from ..kit.tags import Element, b, div, p, span
from ..kit.translator import Translator


def beside_par(par: Par, say: Translator) -> Element:
    return div("#par", class_=["par", {"matched": par.saved == par.most}])[
        p[b[par.saved], " ", span[say("par-saved", count=par.saved)]],
        span(".level")[span(style=f"translate:{par.saved / par.most - 1:.0%}")],
        p[b[par.most], " ", span[say("par-matched") if par.saved == par.most else say("par-most")]],
    ]
