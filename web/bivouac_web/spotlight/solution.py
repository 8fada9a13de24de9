"""The solution: a board lit up with its copies ringed, beside the dials."""

from markupsafe import Markup

from bivouac_engine.spotlight.kit import Picture
from bivouac_engine.spotlight.pieces import Mode, Setup, moon_symbols, pawn_steps
from bivouac_engine.spotlight.scenes.board import HEIGHT, WIDTH, Board

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.parts import sprite
from ..kit.tags import Element, Node, b, button, div, span
from ..kit.translator import Translator
from .boards import Boards
from .dial import dial_face
from .parts import caption, pawn, portrait, row_of, target_name


def rings(board: Board, target: str, covered: str | None) -> Markup:
    """They are numbered from the top down, and appear in that order, as one would count them."""
    copies = sorted(
        (copy for copy in board.copies(target) if copy.symbol != covered), key=lambda copy: copy.y
    )
    holes = marks = ""
    for count, copy in enumerate(copies, 1):
        x, y, radius = round(copy.x), round(copy.y), round(copy.radius) + 4
        # The number leans toward the middle, so that no edge cuts it.
        across, down = (radius if x < WIDTH / 2 else -radius), (radius if y < HEIGHT / 2 else -radius)
        holes += f"M{x - radius} {y}a{radius} {radius} 0 1 0 0-.1z"
        place = f"--x:{x};--y:{y};--radius:{radius};--across:{across};--down:{down * 0.6:.0f};--count:{count}"
        marks += f'<span class="circled" style="{place}"><b>{count}</b></span>'
    veil = (
        f'<svg class="veil" viewBox="0 0 {WIDTH} {HEIGHT}"><path d="M0 0H{WIDTH}V{HEIGHT}H0z{holes}"/></svg>'
    )
    return Markup(f'<div aria-hidden="true">{veil}<div class="rings">{marks}</div></div>')


def lit_board(
    boards: Boards, picture: Picture, target: str, covered: str | None, name: str, say: Translator
) -> Element:
    board = boards.board(picture)
    marks = board and div(id=f"rings-{picture.theme}-{target}")[rings(board, target, covered)]
    text = say("board-of", name=name, target=target_name(target, say))
    return boards.view(picture, "all", covered, marks, role="img", aria_label=text)


def verdict(number: int, solution: int, say: Translator) -> str:
    steps = pawn_steps(number, solution)
    if number > solution:
        return say("verdict-over", number=number)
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
