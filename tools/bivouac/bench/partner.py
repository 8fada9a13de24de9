"""The computer partner: its size, its speed in the browser, and its quality."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import mean

from bivouac_engine import DealCode, deal, write_records
from bivouac_engine.landmarks.aids import NO_AIDS, Aids
from bivouac_engine.landmarks.finds import Mode
from bivouac_engine.landmarks.game import LANGUAGES
from bivouac_engine.landmarks.partner.lexicon import Lexicon
from bivouac_engine.landmarks.partner.party import Confidence

from ..associate import shipped_lexicon
from ..console import Failure
from .lab import Figure, Lab, longest_freeze, memory, p95
from .partner_games import BOLD, SURE_FOOTING, Game, dailies, lazy_reader, normal_games
from .partner_names import among_twelve, known_names
from .partner_people import Verdict, fair, three_words, trials
from .partner_reader import ANSWERS, SHEETS, Reading, asked, readings
from .partner_release import ReleasedPartner
from .release import LAST_RELEASE, release_sources

_SOURCES = ("en-codenames", "en-connector", "fr-jeuxdemots")
_COMPARED_GAMES = 15
_TIMED_GAMES = 2
_AS_IT_SOUNDS = {Confidence.SURE: (90, None), Confidence.LIKELY: (60, 80), Confidence.GUESS: (None, 50)}
"""The least and the most that each degree of confidence should be right."""

# Through the running app's own `Computer`, so that fetching, importing and slicing all count.
_SIT_DOWN = """
import asyncio, gc, json, time
from bivouac_engine import Match, read_records
from bivouac_engine.landmarks.aids import Aids
from bivouac_web.app import App
from bivouac_web.landmarks.computer import Computer
gc.unfreeze()
computer = Computer(next(one for one in gc.get_objects() if isinstance(one, App)).device, {language!r})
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
        view = match.view(match.state.to_play)
        clues = await timed("clue", computer.clues(view, 1, Aids(sure_footing=True, bold=True)))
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
        yield Figure(f"Lexicon, {language}", size / 1e6, "MB", at_most=3, note=words)
        yield from _speed(lab, language)
    yield from _as_party(lab.word_data)
    for language in LANGUAGES:
        lexicon = shipped_lexicon(language)
        for part in (_names, _as_gentle_scout, _as_bold_scout, _read_by_a_model):
            yield from part(lexicon)
        yield from _time_for_a_clue(language)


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


def _share(name: str, hits: Iterable[bool], reach: float | None, things: str) -> Figure:
    found = list(hits)
    return Figure(
        name, 100 * mean(found) if found else None, "%", at_least=reach, note=f"{len(found)} {things}"
    )


def _scored(name: str, verdicts: Sequence[Verdict], reach: float) -> Figure:
    held_out = [verdict.right for verdict in verdicts if verdict.held_out]
    note = f"{mean(held_out):.1%} on the held-out half" if held_out else ""
    right = 100 * mean(verdict.right for verdict in verdicts) if verdicts else None
    return Figure(name, right, "%", at_least=reach, note=note)


def _as_party(folder: Path | None) -> Iterator[Figure]:
    paths = [folder / f"{source}.tsv" for source in _SOURCES] if folder else []
    if not (paths and all(path.is_file() for path in paths)):
        wanted = ", ".join(f"{source}.tsv" for source in _SOURCES)
        yield Figure("Reading people's clues", None, note=f"give --word-data a folder with {wanted}")
        return
    codenames, connector, jeuxdemots = map(trials, paths)
    english, french, in_english = shipped_lexicon("en"), shipped_lexicon("fr"), []
    for kind, given, reach, told_reach in (
        ("two", fair(connector, 2), 62, 88),
        ("one", fair(codenames, 1), 78, 90),
    ):
        name, verdicts = f"Three-word test, en, {kind}-word clues", list(three_words(english, given))
        yield _scored(name, verdicts, reach)
        yield _scored(f"{name}, told how many", list(three_words(english, given, told=True)), told_reach)
        in_english += verdicts
    for source, lexicon, given, reach in (
        (_SOURCES[0], english, codenames, 77),
        (_SOURCES[2], french, jeuxdemots, 72),
    ):
        yield _scored(
            f"The closest word is a target, {source}", [one.closest_word(lexicon) for one in given], reach
        )
    for language, verdicts in (("en", in_english), ("fr", list(three_words(french, fair(jeuxdemots, 1))))):
        for confidence, (least, most) in _AS_IT_SOUNDS.items():
            said = [one.right for one in verdicts if one.confidence is confidence]
            note = f"said of {len(said) / len(verdicts):.1%} of the clues"
            yield Figure(f"Right when {confidence}, {language}", 100 * mean(said), "%", most, least, note)


def _names(lexicon: Lexicon) -> Iterator[Figure]:
    language, pairs = lexicon.language, known_names(lexicon.language)
    yield _share(f"A name finds its word among twelve, {language}", among_twelve(lexicon, pairs), 94, "names")
    on_the_island = among_twelve(lexicon, [(word, name) for name, word in pairs])
    yield _share(f"A word finds its name among twelve, {language}", on_the_island, None, "names")


def _wins(name: str, games: Iterable[Game], reach: float | None) -> Figure:
    return _share(name, (game.haul > 0 for game in games), reach, "games")


def _as_gentle_scout(lexicon: Lexicon) -> Iterator[Figure]:
    language, games = lexicon.language, list(normal_games(lexicon))
    yield _wins(f"Gentle scout: the good reader wins, {language}", games, 98)
    yield _share(f"Gentle scout: all three treasures, {language}", (g.haul == 3 for g in games), 75, "games")
    yield _wins(f"Gentle scout: wins without sure footing, {language}", normal_games(lexicon, NO_AIDS), 87)


def _as_bold_scout(lexicon: Lexicon) -> Iterator[Figure]:
    language, today = lexicon.language, date.today()
    games = list(dailies(lexicon, today))
    turns = [turn for game in games for turn in game.turns]
    yield _wins(f"Bold scout: the good reader wins the dailies from {today}, {language}", games, 100)
    lazy = normal_games(lexicon, BOLD, reader=lazy_reader)
    yield replace(_wins(f"Bold scout: the lazy reader wins, {language}", lazy, None), at_most=40)
    several = (len(turn.advice.about) > 1 for turn in turns)
    yield _share(f"Bold scout: clues that play on several words, {language}", several, 45, "clues")
    helped = _share(f"Bold scout: hands lent, {language}", (turn.helped for turn in turns), None, "clues")
    yield replace(helped, at_most=5)


def _read_by_a_model(lexicon: Lexicon) -> Iterator[Figure]:
    language, things = lexicon.language, "positions have a model-labelled answer"
    read: dict[Aids, list[Reading]] = {BOLD: [], SURE_FOOTING: []}
    for number, aids in enumerate(SHEETS):
        read[aids] += readings(asked(lexicon, number), ANSWERS / f"{language}.txt")
    exact, understood = (one.exact for one in read[BOLD]), (one.understood for one in read[SURE_FOOTING])
    yield _share(f"Bold scout: a model picks the very words, {language}", exact, 75, things)
    yield _share(f"Gentle scout: a model understands the clue, {language}", understood, 85, things)


def _time_for_a_clue(language: str) -> Iterator[Figure]:
    name = f"time for a clue against {LAST_RELEASE[:7]}, {language}"
    try:
        release = ReleasedPartner(release_sources(), language)
    except Failure:
        yield Figure(name.capitalize(), None, note="this needs a clone with its history")
        return
    for scout, aids in (("Gentle", SURE_FOOTING), ("Bold", BOLD)):
        ours = theirs = 0.0
        # A lexicon of its own, which remembers nothing of these games.
        for game in normal_games(shipped_lexicon(language), aids, _COMPARED_GAMES):
            ours += sum(turn.seconds for turn in game.turns)
            theirs += sum(release.seconds_for_a_clue(turn.match.record) for turn in game.turns)
        yield Figure(f"{scout} scout: {name}", ours / theirs, at_most=1.5, note="in CPython")
