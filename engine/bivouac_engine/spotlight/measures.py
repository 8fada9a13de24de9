"""What a voyage's goals can count in a co-operative game of Spotlight."""

from .pieces import Face
from .rules import Night


def measures(night: Night) -> dict[str, int]:
    errors = [[number - solved.solution for number in solved.dials] for solved in night.solved]
    dimmed = (row for row, roll in zip(errors[1:], night.die, strict=False) if roll is Face.WEAK)
    counted = {
        "exact": sum(row.count(0) for row in errors),
        "dimmed": sum(row.count(0) for row in dimmed),
        "over": sum(error > 0 for row in errors for error in row),
        "caught": night.setup.tokens - night.tokens,
    }
    return counted if night.score is None else counted | {"score": night.score}
