"""The bench's measures of the partner count what they say."""

from itertools import islice

import pytest

from bivouac.bench.partner_games import good_reader, lazy_reader
from bivouac.bench.partner_names import among_twelve
from bivouac.bench.partner_people import Trial, fair, three_words, trials
from bivouac.bench.partner_reader import SHEETS, asked, name, positions, readings, sheet
from bivouac.console import Failure
from bivouac_engine.landmarks.hexes import Hex
from bivouac_engine.landmarks.partner.scout import Advice
from tests.partner.tables import lexicon, touched, view

OTHERS = ("banana", "bicycle", "pencil")


def test_the_three_word_test_takes_distinct_rows_that_no_guesser_missed(tmp_path):
    rows = ["crown\tking\tsnow|cat\t1"] * 2 + ["hat\tking\tsnow|cat\t0", "sleigh\tsnow|horse\tcat\t1"]
    (tmp_path / "clues.tsv").write_text("\n".join(["clue\ttargets\tothers\thuman_right", *rows]))
    assert fair(trials(tmp_path / "clues.tsv"), 1) == [Trial("crown", ("king",), ("snow", "cat"))]


@pytest.mark.parametrize(
    ("clue", "targets", "right"),
    [("sleigh", ("snow", "horse"), True), ("violin", ("piano", "snow"), False), ("zzyzxq", ("king",), False)],
)
def test_half_a_pair_or_an_unknown_clue_is_a_miss(clue, targets, right):
    verdicts = three_words(lexicon("en"), [Trial(clue, targets, OTHERS)])
    assert {verdict.right for verdict in verdicts} == {right}


def test_the_closest_word_must_be_a_target():
    given = [Trial(clue, ("king",), OTHERS) for clue in ("crown", "fruit", "zzyzxq")]
    assert [trial.closest_word(lexicon("en")).right for trial in given] == [True, False, False]


def test_no_reader_sees_two_turns_of_a_game_and_no_turn_is_asked_twice():
    sheets = [[match.record for match in islice(positions("en", number), 4)] for number in range(len(SHEETS))]
    assert [len({record.code for record in records}) for records in sheets] == [4] * len(SHEETS)
    assert len({(record.code, record.moves) for records in sheets for record in records}) == 4 * len(SHEETS)


def test_the_lazy_reader_goes_by_the_closest_word_alone():
    advice = Advice("sleigh", Hex(1, -1), ("horse", "snow"))
    assert (lazy_reader(lexicon("en"), view(), advice), good_reader(lexicon("en"), view(), advice)) == (
        ["snow"],
        advice.about,
    )


def test_a_name_that_is_unknown_or_closer_to_another_word_is_a_miss():
    words = "carrot piano whale rain pencil shoe bread clock train ladder".split()  # noqa: SIM905
    pairs = [("Zorro", "mask"), ("Zzyzxq", "sword"), ("Dumbo", "violin"), ("Babar", "elephant")]
    found = among_twelve(lexicon("en"), [*pairs, *((word, word) for word in words[:8])])
    assert list(found)[1:4] == [False, False, True]


def test_an_answer_counts_only_for_the_position_and_clue_that_it_was_given(tmp_path):
    turn = next(asked(lexicon("en"), 0))
    path, meant = tmp_path / "answers.txt", touched(turn.view, turn.advice.hex)
    elsewhere = next(words for hex in turn.view.frontier if not (words := touched(turn.view, hex)) & meant)

    def verdicts(words, given=turn):
        path.write_text(f"{name(turn)}: {' + '.join(sorted(words))}\n", encoding="utf-8")
        return [reading.understood for reading in readings([given], path)]

    assert name(turn) in sheet([turn])
    assert (verdicts(meant), verdicts(elsewhere), verdicts(())) == ([True], [False], [])
    assert verdicts(meant, turn._replace(advice=turn.advice._replace(clue="other"))) == []
    assert (
        verdicts(meant, turn._replace(match=turn.match.play("clue other").play(f"place {turn.advice.hex}")))
        == []
    )
    with pytest.raises(Failure, match="not one of the choices"):
        verdicts({"zzyzxq"})
