"""Which words make good clues, and good landmarks after that."""

from collections.abc import Sequence

import numpy as np

from .entries import Entry
from .meanings import Meanings
from .models import Matrix

_NEIGHBOURS = 12


def clearest_first(
    ranks: Sequence[int], entries: Sequence[Entry], meanings: Meanings, things: Matrix
) -> list[int]:
    """Words that every model understands alike, that are common, and that can be pictured like `things`."""
    vectors = meanings.blend[ranks]
    neighbours = np.argsort(-(vectors @ vectors.T))[:, 1 : _NEIGHBOURS + 1]
    agreement = np.min([_seconds(model[ranks], neighbours) for model in meanings.models], axis=0)
    fame = np.minimum([entries[rank].frequency for rank in ranks], 4.2)
    # The very closest is left out: it may be the word itself.
    concreteness = np.sort(vectors @ things.T)[:, -7:-1].mean(axis=1)
    # Past a point, agreement only marks a closed set of look-alikes, such as the instruments.
    clarity = np.minimum(_standard(agreement), 1) + 0.4 * _standard(fame) + 0.5 * _standard(concreteness)
    return [ranks[place] for place in np.argsort(-clarity, kind="stable")]


def _seconds(vectors: Matrix, neighbours: Matrix) -> Matrix:
    """How close one model, by itself, finds each word to its neighbours in the blend."""
    return np.take_along_axis(_standard(vectors @ vectors.T), neighbours, axis=1).mean(axis=1)


def _standard(values: Matrix) -> Matrix:
    return (values - values.mean(axis=-1, keepdims=True)) / (values.std(axis=-1, keepdims=True) + 1e-9)
