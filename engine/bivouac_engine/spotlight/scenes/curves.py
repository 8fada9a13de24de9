"""Smooth lines from a few steering points."""

from itertools import pairwise
from math import dist

from .shapes import Point


def steering(points: str) -> list[Point]:
    """Read `"10,20 30,40!"`. A sharp corner is a point given twice."""
    read: list[Point] = []
    for word in points.split():
        x, y = word.rstrip("!").split(",")
        read += [(float(x), float(y))] * (2 if word.endswith("!") else 1)
    return read


def _padded(points: list[Point], closed: bool) -> list[Point]:
    return [points[-1], *points, points[0]] if closed else [points[0], *points, points[-1]]


def _bends(points: list[Point], closed: bool) -> list[tuple[Point, Point, Point]]:
    """Quadratic curves from the middle of each side to the middle of the next."""
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(_padded(points, closed))]
    return list(zip(middles, points, middles[1:], strict=False))


def svg_path(points: list[Point], closed: bool) -> str:
    bends = _bends(points, closed)
    curves = "".join(f"Q{via[0]:.1f} {via[1]:.1f} {end[0]:.1f} {end[1]:.1f}" for _, via, end in bends)
    x, y = bends[0][0]
    return f"M{x:.1f} {y:.1f}{curves}{'Z' * closed}"


def flattened(points: list[Point], closed: bool) -> list[Point]:
    """The same line as `svg_path`, as short straight sides."""
    bends = _bends(points, closed)
    return [bends[0][0]] + [
        (a * start[0] + b * via[0] + c * end[0], a * start[1] + b * via[1] + c * end[1])
        for start, via, end in bends
        for a, b, c in ((4 / 9, 4 / 9, 1 / 9), (1 / 9, 4 / 9, 4 / 9), (0, 0, 1))
    ]


def paced(points: list[Point], step: float) -> list[Point]:
    """Points at even steps along an open line, from its start."""
    stops: list[Point] = []
    ahead = 0.0
    for start, end in pairwise(flattened(points, closed=False)):
        length = dist(start, end)
        while length and ahead <= length + 0.01:
            share = ahead / length
            stops.append((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
            ahead += step
        ahead -= length
    return stops
