"""The few SVG shapes that postcards are drawn with."""

from .tags import Element, Node

group = Element("g")


def shape(outline: str, fill: str, **more: str | int) -> Element:
    return Element("path")(d=outline, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: str | int) -> Element:
    return Element("circle")(cx=f"{x:.0f}", cy=f"{y:.0f}", r=f"{radius:g}", fill=fill, **more)


def picture(path: str, x: float, y: float, size: int) -> Element:
    """One of the site's files, by its middle."""
    return Element("image")(
        href=path, x=f"{x - size / 2:.0f}", y=f"{y - size / 2:.0f}", width=size, height=size
    )


def words(text: Node, x: float, y: float, size: float, fill: str, anchor: str = "middle") -> Element:
    place = {"x": f"{x:.0f}", "y": f"{y:.0f}", "font-size": f"{size:.1f}", "text-anchor": anchor}
    return Element("text")(place, fill=fill)[text]


def bands(*colours: str, height: int = 200) -> Node:
    """A sky, from the top down."""
    step = height / len(colours)
    return [shape(f"M0 {at * step:.0f}h300V200H0z", colour) for at, colour in enumerate(colours)]
