import json
from dataclasses import replace

import pytest

from bivouac_engine import BadRecord, NewerRecord, Record, read_records, write_records
from bivouac_engine.record_file import LARGEST_FILE
from tests.playouts import cases

DATA = [cases("landmarks")[0] | {"notes": {"names": ["Zoé 🦊", "a\u2028{b"]}}, *cases("galerapagos")[:2]]
RECORDS = [Record.from_json(data) for data in DATA]
LINES = write_records(RECORDS)
INDENTED = "\n".join(json.dumps(data, indent=2, ensure_ascii=False) for data in DATA)

MANGLED = {
    "as written": LINES.encode(),
    "indented": INDENTED.encode(),
    "flush left": "\n".join(json.dumps(data, indent=0) for data in DATA).encode(),
    "CRLF": INDENTED.replace("\n", "\r\n").encode(),
    "CR": LINES.replace("\n", "\r").encode(),
    "byte-order mark": LINES.encode("utf-8-sig"),
    "files joined, each with its mark": b"".join(write_records([r]).encode("utf-8-sig") for r in RECORDS),
    "UTF-16": LINES.encode("utf-16"),
    "UTF-16 big-endian with no mark": LINES.encode("utf-16-be"),
    "UTF-32": LINES.encode("utf-32"),
    "blank lines": f"\n \n{LINES}\n\n".replace("\n", "\n\t\n").encode(),
    "sorted keys": "\n".join(json.dumps(data, sort_keys=True) for data in DATA).encode(),
    "an array": json.dumps(DATA).encode(),
    "an indented array": json.dumps(DATA, indent=2).encode(),
    "arrays joined": "".join(json.dumps([data]) for data in DATA).encode(),
    "no last newline": LINES.rstrip().encode(),
}


def reasons(content):
    return [found.reason if isinstance(found, BadRecord) else "ok" for found in read_records(content)]


def changed(**fields):
    return json.dumps(DATA[1] | fields)


@pytest.mark.parametrize("form", MANGLED)
def test_a_file_reads_the_same_after_mail_or_an_editor(form):
    assert list(read_records(MANGLED[form])) == RECORDS


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("hello", "record-not-json"),
        (changed()[:200], "record-not-json"),
        ('{"format": 1, "deal": {"a": ' + "9" * 5000 + "}}", "record-long-number"),
        ("[1, 2]", "record-not-object"),
        (changed(format="1"), "record-field"),
        (changed(format=True), "record-field"),
        (changed(deal=[]), "record-field"),
        (changed(moves=[1]), "record-field"),
        (changed(notes={"names": "Zoé"}), "record-field"),
        (changed(notes={"names": ["x" * 41]}), "record-long-name"),
        (changed(notes={"names": ["x"] * 21}), "record-too-many-names"),
        (changed(moves=["keep"] * 1001), "record-too-many-moves"),
        (changed(notes={"a": "x" * 300_000}), "record-too-large"),
        ('{"a":' + "[" * 100_000, "record-too-deep"),
        (changed(notes={"a": "\ud83e"}), "file-encoding"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_names_its_cause_and_spares_the_others(line, reason):
    assert reasons(f"{changed()}\n{line}\n{changed()}\n") == ["ok", reason, "ok"]


def test_a_damaged_indented_record_is_one_error():
    assert reasons(INDENTED.replace('"deal": {', '"deal" {', 1)) == ["record-not-json", "ok", "ok"]


def test_stray_bytes_spoil_only_their_own_record():
    assert reasons(LINES.encode().replace("é".encode(), b"\xe9")) == ["file-encoding", "ok", "ok"]


def test_a_file_past_the_limit_is_refused_unread():
    assert reasons(b" " * (LARGEST_FILE + 1)) == ["file-too-large"]


def test_a_later_format_is_told_from_damage():
    assert isinstance(next(read_records('{"format": 2}')), NewerRecord)


def test_unknown_keys_are_ignored():
    assert next(read_records(changed(comment="fine", code=7, notes="later"))) == RECORDS[1]


@pytest.mark.parametrize("form", ["as written", "indented", "UTF-16", "an array", "an indented array"])
def test_a_file_that_was_cut_short_is_called_so(form):
    content = MANGLED[form]
    for missing in range(5, 1200, 7):
        assert reasons(content[:-missing])[-1] == "file-cut", missing


def test_an_array_that_never_closes_was_cut_short_and_an_empty_one_holds_nothing():
    assert reasons(json.dumps(DATA)[:-1]) == ["ok", "ok", "ok", "file-cut"]
    assert reasons("[ ]") == []


def test_numbers_that_json_lacks_are_read_and_written_as_null():
    [record] = read_records(changed(notes={"odd": "?"}).replace('"?"', "[NaN, -Infinity, 1e999, 2.5]"))
    assert record.notes == {"odd": [None, None, None, 2.5]}
    assert '"odd":null' in write_records([replace(record, notes={"odd": float("nan")})])
