"""`bivouac replay` and `bivouac deal`."""

import json
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bivouac_engine import BadRecord, DealCode, Match, Record, Refusal, deal, read_records, write_records
from bivouac_engine.game import JsonObject
from bivouac_engine.games import game_named
from bivouac_engine.record_file import LARGEST_FILE
from bivouac_web.kit.translator import translator
from bivouac_web.services import boxes

from .console import Failure


def explain(refusal: Refusal, game: str | None, language: str) -> str:
    """A refusal in words. It may come from a game's rules, so it needs that game's strings."""
    box = boxes().get(game or "")
    return (box.translator(language) if box else translator(language)).refusal(refusal)


def replay(file: str) -> int:
    return answer_each(file, lambda match: match.summary)


def answer_each(file: str, answer: Callable[[Match[Any, Any]], JsonObject]) -> int:
    """Print a JSON line for each record of a file: the answer, or an error. Returns the exit status."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            content = source.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Failure(f"Can't read {file}: {error.strerror}.") from None
    failed = found = False
    for record in read_records(content):
        line = _answered(record, answer)
        found, failed = True, failed or "error" in line
        print(json.dumps(line, ensure_ascii=False))
    if not found:
        print(json.dumps(_answered(BadRecord("file-empty"), answer)))
    return int(failed or not found)


def _answered(record: Record | BadRecord, answer: Callable[[Match[Any, Any]], JsonObject]) -> JsonObject:
    if isinstance(record, BadRecord):
        return {"error": explain(record, None, "en")}
    try:
        return answer(Match.replay(record))
    except Refusal as refusal:
        return {"error": explain(refusal, record.game, "en")}


def deal_records(game: str, count: int, settings: list[str]) -> None:
    setup = dict(_setting(text) for text in settings)
    options = {option.name: option for option in game_named(game).options}
    if unknown := sorted(setup.keys() - options.keys()):
        raise Failure(f"{game} has no setting called {unknown[0]!r}. It has: {', '.join(options)}.")
    try:
        for _ in range(count):
            print(write_records([deal(DealCode.new(game, setup, secrets.randbits(32)))]), end="")
    except BadRecord as refusal:
        message = explain(refusal, game, "en")
        if option := options.get(str(refusal.details.get("key"))):
            choices = [json.dumps(choice) for choice in option.choices]
            message += (
                f" It takes {', '.join(choices if len(choices) < 9 else [choices[0], '…', choices[-1]])}."
            )
        raise Failure(message) from None


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Failure(f"--set takes KEY=VALUE, not {text!r}.")
    try:
        return key, json.loads(value)
    except (ValueError, RecursionError):
        return key, value
