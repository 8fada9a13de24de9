"""The logbook is a function of the set of records: random histories, on two phones with two tabs each."""

from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from bivouac_engine import Match, read_records
from bivouac_engine.chance import Chance
from bivouac_web.galerapagos.title import Galerapagos
from bivouac_web.saves import counting
from tests.fake_phone import FakePhone
from tests.shell.games import (
    GAME,
    agree,
    bring,
    case,
    cut,
    exported,
    games_on,
    keys,
    logbook,
    resume,
    sign,
    winnable,
)

DEALS = 6
NAMES = ("Zoé", "Léo", "Ana", "Max")
OTHER_GAMES = [("won", "landmarks"), ("lost", "landmarks"), ("blue", "landmarks"), ([1], "spotlight")]


@pytest.fixture(autouse=True)
def stars_for_short_games(monkeypatch):
    # Several batches, for these few games.
    monkeypatch.setattr(counting, "BATCH", 3)

    def result(title, match, plain=Galerapagos.result):
        return plain(title, match)._replace(feats={"stars/any": stars_in(match)})

    monkeypatch.setattr(Galerapagos, "result", result)


def stars_in(match):
    return len(match.record.moves) % 4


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
            self.begin,
            self.sit,
            self.sit,
            self.browse,
            self.take_up,
            self.take_up,
            self.send,
            self.receive,
            self.say_who,
            self.say_who,
            self.play_another_game,
        ]
        self.chance.pick([*deeds, self.delete, *[self.play] * 8])(tab)

    def begin(self, tab):
        notes = {"daily": f"2026-12-2{self.chance.below(2)}"} if self.chance.below(3) == 0 else {}
        record = replace(cut(winnable(self.chance.below(DEALS)), 0), notes=notes)
        tab.attend(tab.app.services.dealer(GAME).start(record))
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
            # A stale tab may have been shown a new game, which is not kept until it has a move.
            if tab.route == f"/{GAME}/play" and tab.table.match.record.moves:
                self.shown.add((tab.table.notes.id, tab.table.match.record.moves))

    def play_another_game(self, tab):
        outcome, game = self.chance.pick(OTHER_GAMES)
        notes = {"id": f"x{tab.seed()}", "started": self.clock, "finished": self.clock, "first_blue": 2}
        names = self.chance.shuffled(NAMES)[: 2 if game == "spotlight" else 4]
        bring(tab, case(outcome, self.chance.below(3), game, names=names, **notes))

    def say_who(self, tab):
        self.browse(tab)
        if lines := [line for line in tab.app.screen.lines if line.can_be_signed]:
            tab.tap("choose", key := self.chance.pick(lines).key)
            sign(tab, *self.chance.pick(lines).by[:1], typed=self.chance.pick(NAMES), key=key)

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


def parts_in(match):
    """For everyone, as "", and for each player: their role, and whether they won."""
    notes, outcome = match.record.notes, match.summary["outcome"]
    if match.record.game == GAME:
        return dict.fromkeys(["", *notes.get("by", ())], ("", outcome == "won"))
    seats = list(enumerate(notes["names"]))
    if outcome in ("won", "lost"):
        roles = {"": ""} | {name: "party" if seat else "scout" for seat, name in seats}
        return {name: (role, outcome == "won") for name, role in roles.items()}
    winners = (2, 3) if outcome == "blue" else outcome
    return {"": ("", None)} | {name: ("", seat in winners) for seat, name in seats}


def recount(records):
    """The figures, worked out here from the records alone."""
    over = [match for match in map(Match.replay, records) if match.over]
    over.sort(key=lambda m: (m.record.notes["finished"], m.record.notes["started"], m.record.notes["id"]))
    met, days, results, games, stars = set(), set(), defaultdict(list), Counter(), Counter()
    for match in over:
        game, setup, notes = match.record.game, match.record.setup, match.record.notes
        fair = str(match.record.deal) not in met and "again" not in notes
        met.add(str(match.record.deal))
        days |= {notes["daily"]} if fair and "daily" in notes else set()
        for name, (role, won) in parts_in(match).items():
            games[name] += 1
            stars[name] = max(stars[name], stars_in(match) if game == GAME else 0)
            if fair:
                results[name, game, f"{setup.get('mode', 'stocked')}/{role}".rstrip("/")].append(won)
    runs = {row: "".join("w" if won else " " for won in wins).split(" ") for row, wins in results.items()}
    standings = {
        row: (len(results[row]), sum(map(len, run)), len(run[-1]), max(map(len, run)))
        for row, run in runs.items()
    }
    return standings, dict(games), +stars, days


def figures(phone):
    phone.visit("/logbook")
    shown = phone.app.screen.tally
    people = {
        name: own
        for name, own in ({"": shown} | {name: shown.of(name) for name in NAMES}).items()
        if own.finished
    }
    assert len(people) == len(shown.players) + bool(shown.finished)
    standings = {
        (name, game, heading): (row.played, row.won, row.streak, row.best_streak)
        for name, own in people.items()
        for game, rows in own.games.items()
        for heading, row in rows.items()
    }
    games = {name: own.finished for name, own in people.items()}
    stars = Counter({name: sum(own.feats_in(GAME, "stars").values()) for name, own in people.items()})
    return standings, games, +stars, set(phone.run(phone.app.services.logbook.tally()).dailies.get(GAME, ()))


def pages(phone):
    texts = [logbook(phone)]
    for name in NAMES:
        phone.visit(f"/logbook/{name}")
        texts.append(phone.text)
    return texts


def finished(phone):
    counted = figures(phone)
    logbook(phone)
    return counted, [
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
            assert pages(bring(FakePhone(), content=file)) == pages(phone)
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
