"""Turns away a tap that may have been meant for the screen before. Any other is taken at once.

It keeps a stray tap from starting a clock or playing a move. Secrets don't rest on it: those are held.
"""

from typing import NamedTuple

WARY_MS = 1100
BOUNCE_MS = 350
"""For a control that can do no harm."""
_SLOWEST_ANSWER_MS = 5000
_FINGER = 48


class Touch(NamedTuple):
    control: str
    """The attributes that name it in the HTML. Empty for a text field, or for nothing in particular."""
    spot: complex | None
    """`None` for the keyboard, whose place is wherever the focus has gone."""
    harmless: bool = False


class _Sight(NamedTuple):
    html: str
    scene: object


class Guard:
    """It doubts a control that came under the finger after its last tap, or that has just come by itself."""

    def __init__(self) -> None:
        self._shown = _Sight("", None)
        self._last: tuple[Touch, _Sight] | None = None
        self._answered: int | None = None
        """When the last tap's result was first drawn."""
        self._since = 0
        self._replaced: list[tuple[int, str]] = []
        """When the page changed with no tap, and what it had been."""

    def drawn(self, html: str, scene: object, now: int, *, prompted: bool) -> None:
        """A drawing is `prompted` by a tap or an address, or else comes of itself."""
        new_scene = scene != self._shown.scene
        if not prompted:
            self._replaced = [(then, was) for then, was in self._replaced if now - then < WARY_MS]
            self._replaced.append((now, self._shown.html))
        elif new_scene:
            self._replaced = []
        if prompted and (new_scene or self._answered is None) and now - self._since < _SLOWEST_ANSWER_MS:
            self._answered = now
        self._shown = _Sight(html, scene)

    def moved_on(self) -> None:
        """A key other than Enter or Space: whatever is pressed next was looked for."""
        if self._last and self._last[0].spot is None:
            self._last = None

    def allows(self, touch: Touch, now: int) -> bool:
        if self._is_echo(touch, now) or self._has_just_come(touch, now):
            return False
        self._last, self._replaced = (touch, self._shown), []
        self._since, self._answered = now, None
        return True

    def _has_just_come(self, touch: Touch, now: int) -> bool:
        recent = (html for then, html in self._replaced if now - then < WARY_MS)
        return not touch.harmless and any(touch.control not in html for html in recent)

    def _is_echo(self, touch: Touch, now: int) -> bool:
        if self._last is None or now - (self._answered or self._since) >= (
            BOUNCE_MS if touch.harmless else WARY_MS
        ):
            return False
        (first, spot, _), then = self._last
        if spot is None or touch.spot is None:
            same_place = spot is touch.spot
        else:
            same_place = abs(touch.spot - spot) < _FINGER
        unchanged = (
            then.scene == self._shown.scene and touch.control in then.html and first in self._shown.html
        )
        return same_place and not unchanged
