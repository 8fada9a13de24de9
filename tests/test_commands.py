import json
import shlex
import subprocess
import sys

import pytest

from bivouac.places import SOURCES
from bivouac_engine import GAMES, Match, read_records
from tests.playouts import cases


def dev(*arguments):
    return subprocess.run(
        [sys.executable, SOURCES / "dev", *map(str, arguments)], capture_output=True, text=True
    )


def test_replay_prints_a_summary_a_line(tmp_path):
    records = [case for game in GAMES for case in cases(game)]
    (tmp_path / "all.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-16")
    done = dev("replay", tmp_path / "all.jsonl")
    assert done.returncode == 0
    for record, line in zip(records, done.stdout.splitlines(), strict=True):
        assert record["expect"].items() <= json.loads(line).items()


def test_replay_gives_an_error_on_a_bad_records_line(tmp_path):
    over = next(case for case in cases("galerapagos") if case["expect"]["outcome"])
    records = [
        over | {"moves": [*over["moves"], "keep"]},
        over,
        over | {"game": "chess"},
        over | {"deal": {}},
    ]
    (tmp_path / "some.jsonl").write_text("\n".join(map(json.dumps, records)))
    done = dev("replay", tmp_path / "some.jsonl")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 1
    assert ["error" in line for line in lines] == [True, False, True, True]
    assert "This game is over" in lines[0]["error"]
    assert "chess" in lines[2]["error"]


@pytest.mark.parametrize(
    ("game", "key", "text", "value"),
    [
        ("galerapagos", "water", "20", 20),
        ("landmarks", "mode", "hard", "hard"),
        ("spotlight", "covered", '"circle"', "circle"),
    ],
)
def test_deal_prints_different_records_with_no_moves(game, key, text, value):
    records = list(read_records(dev("deal", game, "--count", 3, "--set", f"{key}={text}").stdout))
    assert len({json.dumps(record.deal) for record in records}) == 3
    assert all(r.setup[key] == value and not r.moves and not Match.replay(r).over for r in records)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "no-such-file"], "Can't read no-such-file"),
        (["deal", "galerapagos", "--set", "wine=3"], "no setting called 'wine'"),
        (["deal", "galerapagos", "--set", "water=37"], "It takes 0, …, 36"),
        (["deal", "galerapagos", "--set", "water"], "KEY=VALUE"),
        (["deal", "chess"], "invalid choice"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["build", "--out", SOURCES / "README.md"], "not a folder"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(arguments, message):
    done = dev(*arguments)
    assert done.returncode != 0
    assert done.stdout == ""
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "command",
    ["deal spotlight >&-", "replay - <&-", "associate --lang en <&-", "deal spotlight --count 999 | true"],
)
def test_a_closed_pipe_gives_no_traceback(command):
    start = shlex.join([sys.executable, str(SOURCES / "dev")])
    assert subprocess.run(f"{start} {command}", shell=True, capture_output=True).stderr == b""
