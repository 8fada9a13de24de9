"""One drawing at one place on the board."""

from math import cos, inf, radians, sin

from .shapes import Point, shape_of

# The depths of what is behind the land, and of what lies on it.
DISTANT = -2000
FLAT = -1000


class Sprite:
    def __init__(self, art: str, width: float = 0, *, flip: bool = False, tilt: float = 0) -> None:
        self.art = art
        self.shape = shape = shape_of(art)
        self.width = width or shape.width
        self.height = self.width * shape.height / shape.width
        self.flip = flip
        self.tilt = tilt
        """In degrees, clockwise."""
        self._across = -self.width if flip else self.width
        self._cos, self._sin = cos(radians(tilt)), sin(radians(tilt))
        self.x = self.y = 0.0
        """Its centre."""
        self.left = self.top = self.right = self.bottom = 0.0
        self.depth = 0.0
        """Sprites are drawn from the least deep, which is the farthest away."""
        self.cut = inf
        """Nothing is drawn below this line: the water, or the side of a boat."""
        self.colour = ""
        self.shadow: float | None = None
        """The level of the ground under it, if it casts a shadow there."""
        self.since = self.until = ""
        """The cues of a chain at which it comes and goes, if it does."""
        self.host: Sprite | None = None
        """The piece of scenery that it is part of, as a bubble is."""

    def at(self, u: float, v: float) -> Point:
        """Where a point of its shape is on the board."""
        x, y = (u - 0.5) * self._across, (v - 0.5) * self.height
        return self.x + x * self._cos - y * self._sin, self.y + x * self._sin + y * self._cos

    def pin(self, u: float, v: float, to: Point) -> "Sprite":
        """Move it so that a point of its shape is at a point of the board."""
        x, y = self.at(u, v)
        self.x += to[0] - x
        self.y += to[1] - y
        shape = self.shape
        x, y = self.at((shape.left + shape.right) / 2, (shape.top + shape.bottom) / 2)
        half_x = (shape.right - shape.left) * self.width / 2
        half_y = (shape.bottom - shape.top) * self.height / 2
        reach_x = abs(half_x * self._cos) + abs(half_y * self._sin)
        reach_y = abs(half_x * self._sin) + abs(half_y * self._cos)
        self.left, self.right, self.top, self.bottom = x - reach_x, x + reach_x, y - reach_y, y + reach_y
        return self

    def stand(self, on: Point) -> "Sprite":
        upside_down = self._cos < 0
        return self.pin(0.5, self.shape.top if upside_down else self.shape.bottom, on)

    def spread(self, points: list[Point]) -> list[Point]:
        """`at` for many points, without those that are cut off."""
        (x, y), cut = self.at(0, 0), self.cut
        ux, uy = self._across * self._cos, self._across * self._sin
        vx, vy = -self.height * self._sin, self.height * self._cos
        return [(x + u * ux + v * vx, down) for u, v in points if (down := y + u * uy + v * vy) < cut]

    def overlaps(self, other: "Sprite") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def is_near(self, x: float, y: float, reach: float) -> bool:
        return self.left - reach < x < self.right + reach and self.top - reach < y < self.bottom + reach

    def spares(self, points: list[Point]) -> list[Point]:
        """The points of the board that it does not paint over."""
        cells, columns, rows, cut = self.shape.cells, self.shape.columns, self.shape.rows, self.cut
        ux, uy = self._cos * columns / self._across, self._sin * columns / self._across
        vx, vy = -self._sin * rows / self.height, self._cos * rows / self.height
        u0, v0 = columns / 2 - self.x * ux - self.y * uy, rows / 2 - self.x * vx - self.y * vy
        return [
            (x, y)
            for x, y in points
            if not (
                0 <= (u := u0 + x * ux + y * uy) < columns
                and 0 <= (v := v0 + x * vx + y * vy) < rows
                and y < cut
                and cells[int(v) * columns + int(u)] == "1"
            )
        ]
