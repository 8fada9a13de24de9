"""Vectors from pretrained models. A sentence model is slow, so each text is embedded once and kept."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

Matrix = Any
"""One row for each word. NumPy is not installed where types are checked."""

_BATCH = 1024


def unit(rows: Matrix) -> Matrix:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)


def spread(rows: Matrix) -> float:
    """The standard deviation of the cosine of two of these unit vectors."""
    return float(np.std(rows[::2] @ rows[1::2].T))


@cache
def spacy_vocabulary(sources: Path, model: str) -> Any:
    from spacy.vocab import Vocab

    folder = next(sources.glob(f"**/{model}-3.8.0/vocab"), None)
    if folder is None:
        raise FileNotFoundError(sources / model)
    return Vocab().from_disk(folder, exclude=["lookups"])


def embedded(model: str, texts: Sequence[str], store: Path) -> Matrix:
    folder = store / model
    folder.mkdir(parents=True, exist_ok=True)
    known: dict[str, Matrix] = {}
    for path in sorted(folder.glob("*.npz")):
        with np.load(path) as batch:
            known |= zip(batch["texts"].tolist(), batch["vectors"], strict=True)
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    for start in range(0, len(missing), _BATCH):
        print(f"{model}: {start} of {len(missing)} texts", file=sys.stderr)
        some = missing[start : start + _BATCH]
        vectors = _sentence_model(model).encode(some, batch_size=64).astype(np.float16)
        np.savez(folder / f"{len(known):07}.npz", texts=some, vectors=vectors)
        known |= zip(some, vectors, strict=True)
    return np.array([known[text] for text in texts], dtype=np.float32)


@cache
def _sentence_model(model: str) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(f"sentence-transformers/{model}", device="cpu")
