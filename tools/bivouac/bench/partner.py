"""The computer partner: its size, its speed in the browser, and its quality."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from bivouac_engine import DealCode, deal, write_records
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.game import LANGUAGES

from ..associate import shipped_lexicon
from .lab import Figure, Lab, longest_freeze, memory, p95
from .partner_quality import STRANGERS, Stranger, computer_scout, played, random_scout, trials

_CLUES = (("en-codenames", 1, 74), ("en-connector", 2, 36), ("fr-jeuxdemots", 1, 55))
"""Each file of people's clues, how many of the closest words must be targets, and the share to reach."""
_SEEDS = range(10_000, 10_150)
"""Not the deals that the scout was tuned on."""
_TIMED_GAMES = 2

# Through the running app's own `Computer`, so that fetching, importing and slicing all count.
_SIT_DOWN = """
import asyncio, gc, json, time
from bivouac_engine import Match, read_records
from bivouac_web.app import App
from bivouac_web.landmarks.computer import Computer
gc.unfreeze()
computer = Computer(next(one for one in gc.get_objects() if isinstance(one, App)), {language!r})
gc.freeze()
matches = [Match.replay(record) for record in read_records({records!r})]
"null"
"""
_PLAY = """
times = {"load": [], "clue": [], "place": []}

async def timed(name, task):
    await asyncio.sleep(0.005)
    start = time.perf_counter()
    result = await task
    times[name].append(1000 * (time.perf_counter() - start))
    return result

await timed("load", computer.lexicon())
for match in matches:
    while not match.over:
        clues = await timed("clue", computer.clues(match.view(match.state.to_play), 1))
        match = match.play(f"clue {next(iter(clues))}")
        thought = await timed("place", computer.place(match.view(match.state.to_play)))
        match = match.play(f"place {thought.hex}")
json.dumps(times)
"""


def measure(lab: Lab) -> Iterator[Figure]:
    for language in LANGUAGES:
        size = (lab.site / "lexicon" / f"{language}.lex").stat().st_size
        lexicon = shipped_lexicon(language)
        words = f"{len(lexicon.words):,} words besides their forms; it says {len(lexicon.sayable):,}"
        yield Figure(f"Lexicon, {language}", size / 1e6, "MB", at_most=2.5, note=words)
        yield from _speed(lab, language)
    yield from _reading_people(lab.word_data)
    for language in LANGUAGES:
        yield from _leading_a_stranger(language)


def _speed(lab: Lab, language: str) -> Iterator[Figure]:
    setups = [{"mode": mode.value, "language": language} for mode in Mode]
    records = [deal(DealCode.new("landmarks", one, seed)) for one in setups for seed in range(_TIMED_GAMES)]
    with lab.player(language) as player:
        player.python(_SIT_DOWN.format(language=language, records=write_records(records)))
        before = memory(player)
        longest_freeze(player)
        times = player.python(_PLAY)
        freeze, growth = longest_freeze(player), memory(player) - before
    turns = f"{len(times['clue'])} turns, in every mode"
    yield Figure(f"Loading the lexicon, {language}", times["load"][0], "ms", at_most=500)
    yield Figure(f"A placement, {language}, p95", p95(times["place"]), "ms", at_most=200, note=turns)
    yield Figure(f"A clue, {language}, p95", p95(times["clue"]), "ms", at_most=1500, note=turns)
    yield Figure(f"Longest freeze, {language}", freeze, "ms", at_most=100, note="0 means under 50")
    yield Figure(f"Memory added, {language}", growth, "MB", at_most=30)


def _reading_people(folder: Path | None) -> Iterator[Figure]:
    for source, guesses, reach in _CLUES:
        name = f"{source}: the {'closest word is a target' if guesses == 1 else 'two closest are the pair'}"
        path = folder and folder / f"{source}.tsv"
        if not (path and path.is_file()):
            yield Figure(name, None, "%", at_least=reach, note=f"give --word-data a folder with {source}.tsv")
            continue
        lexicon, given = shipped_lexicon(source[:2]), trials(path)
        right = [(trial.held_out, 100 * trial.passed_by(lexicon, guesses)) for trial in given]
        held_out = mean(score for is_held_out, score in right if is_held_out)
        unknown = mean(not lexicon.knows(trial.clue) for trial in given)
        note = f"{held_out:.1f}% on the held-out half; {unknown:.1%} of {len(given):,} clues unknown"
        yield Figure(name, mean(score for _, score in right), "%", at_least=reach, note=note)


def _leading_a_stranger(language: str) -> Iterator[Figure]:
    lexicon, model = shipped_lexicon(language), STRANGERS[language]
    name = f"Normal games won as scout, {language}, with a party built on {model}"
    try:
        party = Stranger(lexicon)
    except ImportError as error:
        yield Figure(name, None, "%", at_least=60, note=f"no {error.name}: install the `lexicon` extra")
        return
    except OSError:
        yield Figure(name, None, "%", at_least=60, note="the model could not be downloaded")
        return
    rows = ((name, computer_scout, 60), (f"The same party with random clues, {language}", random_scout, None))
    for title, hire, reach in rows:
        scout = hire(lexicon)
        ends = [played(language, Mode.NORMAL.value, seed, scout, party).summary for seed in _SEEDS]
        hauls = [end["treasures"] for end in ends if end["outcome"] == "won"]
        note = f"{len(ends)} games" + (f"; {mean(hauls):.1f} treasures a win" if hauls else "")
        yield Figure(title, 100 * len(hauls) / len(ends), "%", at_least=reach, note=note)
