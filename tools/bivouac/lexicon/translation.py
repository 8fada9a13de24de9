"""French words in English, so that French can borrow the better English models."""

from collections import defaultdict
from pathlib import Path

from .freedict import translations

_BRIDGES = {
    "bul": (("fra-bul",), ("eng-bul",)),
    "ell": (("fra-ell", "ell-fra"), ("ell-eng",)),
    "fin": (("fra-fin", "fin-fra"), ("eng-fin", "fin-eng")),
    "jpn": (("fra-jpn",), ("eng-jpn",)),
    "pol": (("fra-pol", "pol-fra"), ("pol-eng",)),
}
"""The French-English dictionary is small and under another licence, so we go through third languages."""


def bridged(sources: Path) -> dict[str, dict[str, float]]:
    """For each French word, the English words that it leads to. Each bridge shares out one vote."""
    votes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for language, (french_pairs, english_pairs) in _BRIDGES.items():
        to_english = translations(sources, language, english_pairs)
        for french, middles in translations(sources, "fra", french_pairs).items():
            for middle, first in middles.items():
                onward = to_english.get(middle, {})
                for english, second in onward.items():
                    share = first / sum(middles.values()) * second / sum(onward.values())
                    votes[french.replace("œ", "oe")][english] += share
    return votes
