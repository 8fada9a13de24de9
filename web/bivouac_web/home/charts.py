"""The logbook's small chart. Its figures are always written beside it."""

from markupsafe import Markup

from ..saves.tally import RECENT, Standing


def recent_games(standing: Standing) -> Markup:
    """A bar above the line for a win, as tall as its score; a stub below it for a loss."""
    best = max(standing.best or 0, 1)
    bars: dict[str, str] = {"won": "", "lost": "", "shared": ""}
    for place, (won, score) in enumerate(standing.recent):
        height = 20 if score is None else 6 + round(14 * max(score, 0) / best)
        kind = "shared" if won is None else "won" if won else "lost"
        bars[kind] += f"M{place * 10 + 5} 25v6" if kind == "lost" else f"M{place * 10 + 5} 23v-{height}"
    paths = Markup().join(Markup('<path class="{}" d="{}"/>').format(*bar) for bar in bars.items() if bar[1])
    return Markup(
        '<svg class="recent" viewBox="0 0 {0} 32" aria-hidden="true">'
        '<path class="axis" d="M0 24h{0}"/>{1}</svg>'
    ).format(RECENT * 10, paths)
