"""What the generator knows of each drawing without seeing it."""

from functools import cache, cached_property

from .measured import MEASURED

Point = tuple[float, float]


class Shape:
    """Points on a shape are fractions of its width and height, from its top left corner."""

    def __init__(self, art: str) -> None:
        size, grid, box, traits, colours, seats, glow, touched, opaque = MEASURED[art]
        self.width, self.height = size
        self.columns, self.rows = grid
        self.left, self.top, self.right, self.bottom = box
        self.traits = traits.split()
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
        columns, rows = self.columns, self.rows
        painted = [
            place for place, cell in enumerate(format(self._opaque, f"0{columns * rows}b")) if cell == "1"
        ]
        chosen = painted[:: len(painted) // 100 | 1]
        return [((place % columns + 0.5) / columns, (place // columns + 0.5) / rows) for place in chosen]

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
