"""Warm starts, in turns with the last release."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .lab import Figure, Lab
from .start import install, warm_start

_TURNS = 15
_WARM_UPS = 3
"""Browsers keep compiled code only for what they have run more than once."""


def measure(lab: Lab) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, lab.last_release() as release:
        phones = [(lab, Path(folder) / "ours"), (release, Path(folder) / "theirs")]
        for site, profile in phones:
            install(site, profile)
        turns = [
            [warm_start(site, profile, site.url)["ready"] for site, profile in phones]
            for _ in range(_WARM_UPS + _TURNS)
        ]
    now, then = map(median, zip(*turns[_WARM_UPS:], strict=True))
    yield Figure(
        "Warm start to `ready`", now / then, at_most=1.1, note=f"{now:,.0f} ms against {then:,.0f} ms"
    )
