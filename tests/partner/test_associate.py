import io

import pytest

from bivouac import associate as command
from bivouac.console import Failure


def answers(monkeypatch, capsys, language, typed):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    status = command.associate(language)
    return status, *capsys.readouterr()


def test_words_come_closest_first_as_they_were_typed(monkeypatch, capsys):
    typed = "\ufefftraîneau\tPiano|neige\r\nzzyzxq\troi|neige\n\ncouronne\tzzyzxq|roi".encode()
    assert answers(monkeypatch, capsys, "fr", typed) == (0, "neige|Piano\n\n\nroi|zzyzxq\n", "")


def test_a_malformed_line_is_reported_and_keeps_its_place(monkeypatch, capsys):
    status, out, error = answers(monkeypatch, capsys, "en", b"no tab \xff\ncrown\tsnow|king\n")
    assert (status, out) == (1, "\nking|snow\n")
    assert "Line 1" in error


def test_a_missing_or_damaged_lexicon_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(command, "SOURCES", tmp_path)
    with pytest.raises(Failure, match=r"en\.lex can't be read"):
        command.associate("en")
    (tmp_path / "public/lexicon").mkdir(parents=True)
    (tmp_path / "public/lexicon/en.lex").write_bytes(b"BVLX1")
    with pytest.raises(Failure, match=r"en\.lex is damaged"):
        command.associate("en")
