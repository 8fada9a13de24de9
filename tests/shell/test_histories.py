"""The logbook is a function of the set of records: random histories, on two phones with two tabs each."""

from collections import defaultdict
from dataclasses import replace

import pytest

from bivouac_engine import Match, read_records
from bivouac_engine.chance import Chance
from bivouac_web.saves.tally import Tally
from tests.fake_phone import FakePhone
from tests.shell.games import GAME, agree, bring, cut, exported, games_on, keys, logbook, resume, winnable

DEALS = 6


class History:
    def __init__(self, seed):
        self.chance = Chance(seed)
        self.phones = [FakePhone(), FakePhone()]
        self.tabs = [*self.phones, *(FakePhone(store=phone.store) for phone in self.phones)]
        for number, tab in enumerate(self.tabs):
            tab.seeds = 10_000 * number
        self.files, self.clock = [], 1_798_000_000_000
        self.shown, self.deleted = set(), set()

    def step(self):
        tab = self.chance.pick(self.tabs)
        # Clocks stand still, and are put back too.
        self.clock = tab.clock = self.clock + self.chance.pick([0, 1000, 1000, 5000, -3000])
        deeds = [
            self.begin,
            self.sit,
            self.sit,
            self.browse,
            self.take_up,
            self.take_up,
            self.send,
            self.receive,
        ]
        self.chance.pick([*deeds, self.delete, *[self.play] * 6])(tab)

    def begin(self, tab):
        notes = {"daily": f"2026-12-2{self.chance.below(2)}"} if self.chance.below(3) == 0 else {}
        record = replace(cut(winnable(self.chance.below(DEALS)), 0), notes=notes)
        tab.attend(tab.app.routes.dealer(GAME).start(record))
        agree(tab)

    def sit(self, tab):
        tab.visit(f"/{GAME}/play")

    def play(self, tab):
        """A tab plays on from what it shows, which may be stale."""
        best = {str(winnable(seed).deal): winnable(seed).moves for seed in range(DEALS)}
        for _ in range(self.chance.pick([1, 3, 12])):
            if tab.route != f"/{GAME}/play" or tab.table.match.over:
                return
            record, legal = tab.table.match.record, tab.table.view("player").moves
            move = best[str(record.deal)][len(record.moves)]
            tab.attend(
                tab.table.play("player", move if move in legal and self.chance.below(12) else legal[-1])
            )
            if tab.route == f"/{GAME}/play":
                self.shown.add((tab.table.notes.id, tab.table.match.record.moves))

    def browse(self, tab):
        tab.visit("/logbook")

    def take_up(self, tab):
        for key in self.chance.shuffled(keys(tab)):
            if not next(line for line in tab.app.screen.lines if line.key == key).result:
                return resume(tab, key)
        return None

    def delete(self, tab):
        if keys(tab):
            self.deleted.add((key := self.chance.pick(keys(tab))).split("-")[1])
            for action in ("choose", "delete", "yes"):
                tab.tap(action, key)

    def send(self, tab):
        if games_on(tab):
            self.files.append(exported(tab))

    def receive(self, tab):
        if self.files:
            assert "Nothing was" not in bring(tab, content=self.chance.pick(self.files)).text


def recount(records):
    """The figures, worked out here from the records alone: games played and won, the streak, the days."""
    over = [match for match in map(Match.replay, records) if match.over]
    over.sort(key=lambda m: (m.record.notes["finished"], m.record.notes["started"], m.record.notes["id"]))
    tries = defaultdict(list)
    for match in over:
        tries[str(match.record.deal)].append(match)
    fair = [first for first, *_ in tries.values() if "again" not in first.record.notes]
    wins = "".join("w" if match.summary["outcome"] == "won" else " " for match in fair)
    days = {match.record.notes["daily"] for match in fair if "daily" in match.record.notes}
    return len(fair), wins.count("w"), len(wins.split(" ")[-1]), days


def figures(phone):
    logbook(phone)
    tally = Tally.read(phone.store.texts["tally"])
    standing = tally.games.get(GAME, {}).get("stocked")
    counts = (standing.played, standing.won, standing.streak) if standing else (0, 0, 0)
    return *counts, set(tally.dailies.get(GAME, ()))


def finished(phone):
    logbook(phone)
    return figures(phone), [
        (line.key, phone.app.screen.tally.marks_of(line)) for line in phone.app.screen.lines if line.result
    ]


@pytest.mark.parametrize("seed", range(25))
def test_any_history_gives_the_logbook_of_a_recount_and_loses_no_game(seed):
    history = History(seed)
    for _ in range(90):
        history.step()
    one, other = history.phones
    for phone in history.phones:
        if games_on(phone):
            file = exported(phone)
            assert figures(phone) == recount(read_records(file))
            assert logbook(bring(FakePhone(), content=file)) == logbook(phone)
    for giver, taker in history.chance.shuffled([(one, other), (other, one)]) * 2:
        if games_on(giver):
            bring(taker, content=exported(giver))
    assert finished(one) == finished(other)
    assert figures(one) == recount(read_records(exported(one)))
    assert "0 games added" in bring(one, content=exported(other)).text
    kept = games_on(one)
    assert len(history.shown) > 3
    for name, moves in history.shown:
        assert name in history.deleted or any(
            name == of and have[: len(moves)] == moves for _, of, have in kept
        )
