"""A month of daily challenges, as a calendar."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta

from ..kit.actions import do
from ..kit.icons import icon
from ..kit.tags import Element, Node, button, h2, header, section, span, table, tbody, td, th, thead, tr
from ..kit.translator import Translator
from .daily_status import Days


def first_of(month: str) -> date:
    """A month is written as `2026-12`."""
    return date.fromisoformat(f"{month}-01")


def weeks_of(month: str, first_weekday: int = 0) -> list[list[str | None]]:
    """A month's weeks, with `None` for the days of other months. Monday is weekday 0."""
    first = first_of(month)
    days = (first + timedelta(number) for number in range(31))
    cells = [None] * ((first.weekday() - first_weekday) % 7) + [
        str(day) for day in days if day.month == first.month
    ]
    cells += [None] * (-len(cells) % 7)
    return [cells[at : at + 7] for at in range(0, len(cells), 7)]


def calendar(
    month: str,
    days: Days,
    games: Iterable[str],
    say: Translator,
    *,
    today: str,
    chosen: str,
    named: Callable[[str], str],
    first_weekday: int,
) -> Element:
    """A month. A day that has come calls `on_day`, and the arrows `on_month`. Days are `named` aloud."""

    def cell(day: str | None) -> Node:
        if day is None or day > today:
            return day and span(".to-come")[int(day[-2:])]
        played = days.played.get(day, {})
        state = "on-time" if day in days.on_time else "caught-up" if played else None
        told = [named(day), state and say(f"today-day-{state}", count=len(played))]
        return button(
            do("day", day),
            id=f"day-{day}",
            data_state=state,
            data_harmless=True,
            aria_label=" · ".join(filter(None, told)),
            aria_current=day == today and "date",
            aria_pressed=str(day == chosen).lower(),
        )[
            int(day[-2:]),
            span(".day-pips")[(span(class_={"lit": game in played}) for game in games if played)],
        ]

    first = first_of(month)
    earlier = first > date.min and str(first - timedelta(1))[:7]
    later = month < today[:7] and str(first + timedelta(31))[:7]
    return section(".calendar.card", aria_labelledby="month")[
        header[
            _arrow("previous", say("today-earlier"), earlier),
            h2("#month", aria_live="polite")[f"{say('months').split()[first.month - 1]} {first.year}"],
            _arrow("next", say("today-later"), later),
        ],
        table[
            thead[tr[(th(scope="col")[name] for name in (say("weekdays").split() * 2)[first_weekday:][:7])]],
            tbody[(tr[(td[cell(day)] for day in week)] for week in weeks_of(month, first_weekday))],
        ],
    ]


def _arrow(name: str, text: str, month: str | bool) -> Element:
    return button(
        ".tool",
        do("month", month),
        id=f"month-{name}",
        aria_label=text,
        disabled=not month,
        data_harmless=True,
    )[icon(name)]
