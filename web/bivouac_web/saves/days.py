"""Days, written as `2026-12-25`, and whether a daily challenge was played on its own."""

from datetime import date, timedelta

from .notes import Notes

_HOUR_MS = 3_600_000
_EPOCH = date(1970, 1, 1)


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def day_after(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def has_come(day: str, today: str) -> bool:
    """Tomorrow has: it is already today for a friend further east."""
    return day <= day_after(today)


def out_of_time(notes: Notes) -> bool:
    """Whether a daily challenge was played on another day than its own.

    The phone notes `late` by its own calendar. Without that note, its moments tell against it only if they
    are wrong everywhere on Earth. It may be finished the next day.
    """
    if notes.mode.late or not is_day(notes.mode.daily):
        return bool(notes.mode.daily)
    midnight = (date.fromisoformat(notes.mode.daily) - _EPOCH).days * 24
    begun, ended = (moment / _HOUR_MS - midnight for moment in (notes.started, notes.finished or 0))
    return not (-48 <= begun < 36 and ended < 60)


def zones_of(notes: Notes) -> tuple[int, int]:
    """The least and the most minutes east of Greenwich where a daily challenge on time can have begun."""
    if notes.mode.zone is not None or not is_day(notes.mode.daily):
        return notes.mode.zone or 0, notes.mode.zone or 0
    before_midnight = (date.fromisoformat(notes.mode.daily) - _EPOCH).days * 1440 - notes.started // 60_000
    return before_midnight, before_midnight + 1440
