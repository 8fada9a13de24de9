"""Modes with figures of their own, and feats."""

from bivouac_web.saves.lines import Line, Result, sealed
from bivouac_web.saves.tally import Tally


def tallied(*games):
    """Each game is its deal, its result, and other fields of its line. All goes through the store's form."""
    tally = Tally()
    for number, (deal, result, more) in enumerate(games):
        line = Line(str(number), "nim", deal, str(number), 0, [], "", False, False, [], result)
        first = all(deal != other for other, _, _ in games[:number])
        tally.count(Line.read(sealed(line._replace(**more))), first=first)
        tally = Tally.read(sealed(tally))
    return tally


def test_a_mode_is_not_among_its_games_figures():
    tally = tallied(("a", Result("easy", True), {}), ("b", Result("easy", False, mode="puzzle"), {}))
    assert [(s.played, s.won) for s in tally.standings("nim").values()] == [(1, 1)]
    assert [(s.played, s.won) for s in tally.standings("nim", "puzzle").values()] == [(1, 0)]


def test_the_best_of_a_feat_is_kept_from_any_try_for_everyone_and_for_each_player():
    tries = [(1, ["Zoé"]), (3, ["Léo", ""]), (2, ["Zoé", "Léo"])]
    tally = tallied(
        *(("a", Result("easy", True, feats={"stars/reef": n}), {"names": names}) for n, names in tries)
    )
    assert tally.feats_in("nim", "stars") == {"reef": 3} and tally.times["nim"]["stars/reef"] == 3
    assert {name: tally.of(name).feats_in("nim", "stars")["reef"] for name in ("Zoé", "Léo")} == {
        "Zoé": 2,
        "Léo": 3,
    }
    assert tally.standings("nim")["easy"].played == 1


def test_a_daily_is_late_only_if_the_try_that_counts_was():
    tries = [("a", "2026-12-01", False), ("a", "2026-12-01", True), ("b", "2026-12-02", True)]
    tally = tallied(
        *((deal, Result("easy", True), {"daily": day, "late": late}) for deal, day, late in tries)
    )
    assert len(tally.dailies["nim"]) == 2 and tally.late["nim"] == ["2026-12-02"]
