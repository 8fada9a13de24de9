"""What the generator knows of each drawing without seeing it."""

from functools import cache, cached_property

from .measured import MEASURED

Point = tuple[float, float]
_GOLDEN = 0.618034


class Shape:
    """Points on a shape are fractions of its width and height, from its top left corner."""

    def __init__(self, art: str) -> None:
        size, grid, box, traits, colours, seats, glow, touched, opaque = MEASURED[art]
        self.width, self.height = size
        self.columns, self.rows = grid
        self.left, self.top, self.right, self.bottom = box
        self.traits = traits.split()
        self.has_parts = "opens" in self.traits or "moves" in self.traits
        self.colours = colours.split()
        self.seats = seats
        """Where a character can be: a point, and whether it is a rim that hides the legs."""
        self.glow = glow
        """The centre and radius of its lights, if it has any."""
        self.cells = format(touched, f"0{self.columns * self.rows}b")
        """Row by row, "1" where it would hide something."""
        self._opaque: int = opaque

    @cached_property
    def points(self) -> list[Point]:
        """About a hundred points spread evenly over a character, from top to bottom."""
        columns, rows, count = self.columns, self.rows, round(100 / self.bulk)
        opaque = format(self._opaque, f"0{columns * rows}b")
        # On a grid they would line up, and let the spoke of a wheel pass between them.
        scattered = ((place * _GOLDEN % 1, (place + 0.5) / count) for place in range(count))
        return [(u, v) for u, v in scattered if opaque[int(v * rows) * columns + int(u * columns)] == "1"]

    @cached_property
    def waist(self) -> float:
        """The height that has a fifth of the paint below it."""
        return self.points[len(self.points) * 4 // 5][1]

    @cached_property
    def bulk(self) -> float:
        """The share of its frame that a character fills."""
        return self._opaque.bit_count() / len(self.cells)


@cache
def shape_of(art: str) -> Shape:
    return Shape(art)
