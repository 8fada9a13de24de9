"""Which drawings the themes call for."""

import pkgutil
from collections.abc import Iterator

from bivouac_engine.spotlight.hunt.stories import CHAINS
from bivouac_engine.spotlight.scenes import themes
from bivouac_engine.spotlight.scenes.cast import CAST
from bivouac_engine.spotlight.scenes.chains import BUBBLE
from bivouac_engine.spotlight.scenes.poses import Pose
from bivouac_engine.spotlight.scenes.seasons import CALLING, STREWN
from bivouac_engine.spotlight.scenes.theme import Plan, Role, Theme, Vignette, theme_named

from ..places import digest
from ..site.art import ART

SCENERY = ART / "spotlight/scenery"


def theme_names() -> list[str]:
    """Those still being made as well as those in the catalogue."""
    return [module.name for module in pkgutil.iter_modules(themes.__path__)]


def art_in_use() -> list[str]:
    every_theme = [theme_named(name) for name in theme_names()]
    arts = [art for theme in every_theme for art in _art_of(theme)]
    arts += [wish.who for chains in CHAINS.values() for chain in chains for wish in chain]
    arts += [*STREWN.values(), CALLING.ride, CALLING.above, BUBBLE]
    return sorted({*CAST, *(name for art in arts for name in art.split())})


def _art_of(theme: Theme) -> Iterator[str]:
    poses: list[Pose] = [pose for poses in theme.poses.values() for pose in poses]
    parts: list[Plan | Vignette] = [*theme.plans, *theme.landmarks, *theme.vignettes]
    for part in parts:
        paints = (coat.paint for patch in part.ground for coat in patch.surface.coats)
        yield from (paint for paint in paints if not paint.startswith("#"))
        yield from (piece.art for piece in part.pieces if not isinstance(piece, Role))
        poses += [piece.pose for piece in part.pieces if isinstance(piece, Role)]
    yield from (art for pose in poses for art in (pose.ride, pose.hat or "", pose.holds, pose.above))
    yield from (scatter.art for scatter in theme.scatter + theme.undergrowth)
    yield from (hideout.art for hideout in theme.hideouts)
    yield from (theme.hats, theme.emblem)


def fingerprint() -> str:
    """Changes whenever the drawings need measuring again."""
    own = (path.read_text(encoding="utf-8") for path in sorted(SCENERY.glob("*.svg")))
    return digest(*art_in_use(), *own)
