"""The solution: a board with its copies lit and ringed, beside the dials."""

from collections.abc import Sequence

from markupsafe import Markup

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.pieces import Mode, Setup, moon_symbols, pawn_steps
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Board, Character

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, button, div, span
from ..kit.translator import Translator
from .boards import Boards
from .dial import dial_face
from .parts import caption, pawn, portrait, row_of, target_name

_RING_ROOM = 4


def counted(board: Board, target: str, covered: str | None) -> list[Character]:
    """The copies that make the solution, from the top down, as one would count them."""
    return sorted((copy for copy in board.copies(target) if copy.symbol != covered), key=lambda copy: copy.y)


def _circle(copy: Character) -> tuple[int, int, int]:
    return round(copy.x), round(copy.y), round(copy.radius) + _RING_ROOM


def rings(copies: Sequence[Character]) -> Markup:
    """They are numbered in this order."""
    marks = ""
    for count, (x, y, radius) in enumerate(map(_circle, copies), 1):
        # The number leans toward the middle, so that no edge cuts it.
        across, down = (radius if x < WIDTH / 2 else -radius), (radius if y < HEIGHT / 2 else -radius)
        place = f"--x:{x};--y:{y};--radius:{radius};--across:{across};--down:{down * 0.6:.0f};--count:{count}"
        marks += f'<span class="circled" style="{place}"><b>{count}</b></span>'
    return Markup(f'<div class="rings" aria-hidden="true">{marks}</div>')


def _veil(copies: Sequence[Character]) -> Markup:
    """A shade over all but the copies."""
    holes = "".join(f"M{x - reach} {y}a{reach} {reach} 0 1 0 0-.1z" for x, y, reach in map(_circle, copies))
    path = f'<path d="M0 0H{WIDTH}V{HEIGHT}H0z{holes}"/>'
    return Markup(f'<svg class="veil" viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">{path}</svg>')


def _spots(copies: Sequence[Character]) -> str:
    """The mask through which the lit picture shows."""
    spots = (
        f"radial-gradient({reach / WIDTH:.2%} {reach / HEIGHT:.2%} at {x / WIDTH:.2%} {y / HEIGHT:.2%},"
        "#000 99%,#0000)"
        for x, y, reach in map(_circle, copies)
    )
    return f"--spots:{','.join(spots)}"


def lit_board(
    boards: Boards,
    picture: Picture,
    target: str,
    covered: str | None,
    name: str,
    say: Translator,
    *,
    whole: bool,
) -> Element:
    """Only the copies are lit, unless the `whole` may be: no card is left to play on it."""
    board = boards.board(picture)
    copies = counted(board, target, covered) if board else []
    marks = div(id=f"rings-{picture.theme}-{target}")[whole and _veil(copies), rings(copies)]
    text = say("board-of", name=name, target=target_name(target, say))
    light, mask = ("all", None) if whole else ("spots", _spots(copies))
    return boards.view(picture, light, covered, marks, role="img", aria_label=text, style=mask)


def verdict(number: int, solution: int, say: Translator) -> str:
    steps = pawn_steps(number, solution)
    if number > solution:
        return say("verdict-over", number=number)
    if not number:
        return say("verdict-none")
    return say("verdict-exact" if number == solution else "verdict-under", number=number, count=steps)


def result_badge(number: int, solution: int) -> Element:
    if number > solution:
        return span(".result.over")[icon("close")]
    return span(class_=["result", number == solution and "exact"])[
        f"+{pawn_steps(number, solution)}", number == solution and sprite("star")
    ]


def turned_dials(
    dials: tuple[tuple[int, int], ...],
    solution: int,
    shown: int | None,
    names: tuple[str, ...],
    say: Translator,
) -> Node:
    """Each seat with its number. With several, each is a button that brings up its player's board."""

    def turned(seat: int, number: int) -> Element:
        text = say("said", name=names[seat], text=verdict(number, solution, say))
        pieces: Node = [pawn(seat), dial_face(seat, number), result_badge(number, solution)]
        if len(dials) == 1:
            return div(role="img", aria_label=text)[pieces]
        pressed = str(seat == shown).lower()
        return button(
            do("board", seat, harmless=True), id=f"board-of-{seat}", aria_pressed=pressed, aria_label=text
        )[pieces]

    return div(".turned-dials")[(turned(seat, number) for seat, number in dials)]


def solution_caption(setup: Setup, target: str, solution: int, detail: str, say: Translator) -> Element:
    moons = moon_symbols(solution) if setup.mode is Mode.COOP else 0
    return caption(
        span(".answer", aria_hidden="true")[portrait(target), b[solution]],
        [say("solution", count=solution), moons > 0 and row_of("crescent", moons, say("moons", count=moons))],
        detail,
    )
