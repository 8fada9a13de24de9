"""How HTML names what a tap does."""

from collections.abc import Mapping


class Tap:
    """What came with an action: the element's `data-arg` or value, and the fields of its form."""

    def __init__(self, arg: str = "", fields: Mapping[str, str] | None = None) -> None:
        self.arg = arg
        self.fields = fields or {}

    @property
    def value(self) -> str:
        """What a field or a switch now holds."""
        return self.fields.get("value", self.arg)


def do(
    action: str, arg: object = None, *, harmless: bool = False, held: bool = False
) -> dict[str, str | bool | None]:
    """Attributes that make a button call the screen's `on_<action>`.

    A `harmless` one only selects or hurries something, so it takes a quick second tap: see `Guard`.
    A `held` one shows a secret, so it takes a press of half a second and no tap: see web/scripts/hold.js.
    """
    named = {"data-do": action, "data-arg": None if arg is None else str(arg)}
    return {**named, "data-harmless": harmless, "data-held": held}
