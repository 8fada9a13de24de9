"""Why the engine says no. It has no prose: the interface words `error-<reason>` with the details."""


class Refusal(Exception):
    def __init__(self, reason: str, /, **details: str | int) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


class MalformedMove(Refusal):
    """The text is not a move of this game."""


class IllegalMove(Refusal):
    """The move is well written, but the rules forbid it now."""


class BadRecord(Refusal):
    """A record, its setup or its deal can't be read."""


class NewerRecord(BadRecord):
    """The record was written by a later release."""


class BadMoveInRecord(BadRecord):
    """Replay stopped at a move; `cause` says why."""

    def __init__(self, number: int, move: str, cause: Refusal) -> None:
        super().__init__("record-move", number=number, move=move)
        self.cause = cause


class BadCode(Refusal):
    """A deal code is mistyped, or comes from a later release."""
