import io
import json
from dataclasses import replace

import pytest

from bivouac.advise import advise
from bivouac.bench.partner_games import BOLD, played
from bivouac.cli import main
from bivouac.console import Failure
from bivouac_engine import DealCode, Match, deal, write_records
from bivouac_engine.galerapagos import coach
from bivouac_engine.galerapagos.choices import write_move
from bivouac_engine.landmarks.aids import Aids
from bivouac_engine.landmarks.hexes import HEX_NAMED
from bivouac_engine.landmarks.partner.scout import advising
from bivouac_engine.work import finish
from tests.partner.tables import LINE, lexicon, touched


def island(*moves, **notes):
    record = deal(DealCode.new("landmarks", {}, 3))
    words = dict(zip(record.deal["words"], LINE["en"], strict=True))
    return replace(record, deal={**record.deal, "words": words}, code=None, moves=moves, notes=notes)


@pytest.fixture
def ask(tmp_path, capsys):
    def asked(*records, more=""):
        (tmp_path / "games.jsonl").write_text(write_records(records) + more, encoding="utf-8")
        status = advise(str(tmp_path / "games.jsonl"))
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return asked


@pytest.mark.parametrize("language", LINE)
def test_a_scout_is_told_the_clue_for_the_records_language_and_aids(ask, language):
    code = DealCode.new("landmarks", {"language": language}, 5)
    records = [replace(deal(code), notes={"sure_footing": on}) for on in (False, True)]
    status, answers = ask(*records)
    assert status == 0
    assert answers[0] != answers[1]
    for record, answer in zip(records, answers, strict=True):
        view = Match.replay(record).view("scout")
        (advice,) = finish(advising(lexicon(language), view, aids=Aids.read(record.notes)))
        assert answer == {"move": f"clue {advice.clue}", "hex": str(advice.hex), "about": list(advice.about)}


def test_the_bold_scout_plays_on_all_of_a_hexs_words_or_says_that_it_lends_a_hand(ask):
    turns = played(lexicon("fr"), DealCode.read("M3DG-4130-00CY"), BOLD).turns
    _, answers = ask(*(turn.match.noted(sure_footing=True, bold=True).record for turn in turns))
    for turn, answer in zip(turns, answers, strict=True):
        assert answer["move"] == f"clue {turn.advice.clue}"
        assert answer.get("hand", False) == (set(answer["about"]) != touched(turn.view, turn.advice.hex))


def test_a_party_is_told_a_place_and_its_words(ask):
    record = island("clue crown")
    status, [answer] = ask(record)
    hex = HEX_NAMED[answer["move"].removeprefix("place ")]
    assert (status, answer) == (0, {"move": f"place {hex}", "about": ["king"]})
    assert touched(Match.replay(record).state, hex) == {"king"}


def test_a_party_hears_the_count_of_the_waiting_clue(ask):
    notes = [{"counts": {"0": 1}, "say_how_many": True}, {"counts": {"0": 1}}, {"say_how_many": True}]
    _, answers = ask(*(island("clue sleigh", **one) for one in notes))
    assert [len(answer["about"]) for answer in answers] == [1, 2, 2]


def test_the_partys_choice_does_not_depend_on_the_scouts_mark(ask):
    marks = [
        {"0": {"hex": str(hex), "words": [], "sure": True}} for hex in Match.replay(island()).state.frontier
    ]
    _, answers = ask(*(island("clue crown", sure_footing=True, aims=mark) for mark in marks))
    assert answers == [answers[0]] * len(marks)


def test_the_coach_gives_its_best_move(ask):
    match = Match.replay(deal(DealCode.new("galerapagos", {}, 3)))
    best, *_ = finish(coach.advise(match.view(match.seats[0])))
    assert ask(match.record) == (0, [{"move": write_move(best.choice)}])


def test_what_has_no_next_move_gets_an_error_on_its_own_line(ask):
    ended = Match.replay(deal(DealCode.new("galerapagos", {}, 3)))
    while not ended.over:
        ended = ended.play(ended.view(ended.seats[0]).moves[0])
    spotlight = deal(DealCode.new("spotlight", {}, 3))
    records = (island("clue zzqqx"), ended.record, spotlight, island("place 0,0"), island("clue crown"))
    status, answers = ask(*records, more="{broken\n")
    assert status == 1
    assert [next(iter(answer)) for answer in answers] == ["error"] * 4 + ["move", "error"]
    assert "zzqqx" in answers[0]["error"]


def test_an_empty_or_missing_file_is_reported(ask, tmp_path):
    assert ask() == (1, [{"error": "The file holds no game."}])
    with pytest.raises(Failure, match="Can't read"):
        advise(str(tmp_path / "nowhere"))


def test_the_command_reads_a_pipe_and_ends_with_the_status(monkeypatch, capsys):
    typed = write_records([island("clue crown"), island("clue zzqqx")]).encode()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    monkeypatch.setattr("sys.argv", ["bivouac", "advise", "-"])
    assert main() == 1
    assert [list(json.loads(line)) for line in capsys.readouterr().out.splitlines()] == [
        ["move", "about"],
        ["error"],
    ]
