import ast

from bivouac.site.wheels import LATER, shipped_sources
from bivouac_engine import GAMES, deal
from bivouac_engine.chance import Chance
from bivouac_engine.codes import DealCode
from tests.playouts import cases, random_deal
from tests.test_record_file import MANGLED

# Imported only under a condition that is false in the page, or by a function that we never call.
NEVER_REACHED = {"typing_extensions", "micropip", "importlib.metadata", "ctypes"}


def test_the_engine_gives_the_same_results_in_the_browser(phone):
    player, chance = phone(offline=True), Chance(4)
    records = [data for game in GAMES for data in cases(game)]
    codes = [random_deal(game, chance).code for game in GAMES for _ in range(8)]
    summaries, deals, counts = player.python(
        f"""
import json
from bivouac_engine import *
json.dumps([
    [Match.replay(Record.from_json(data)).summary for data in {records!r}],
    [deal(DealCode.read(code)).deal for code in {codes!r}],
    [sum(type(found) is Record for found in read_records(file)) for file in {list(MANGLED.values())!r}],
])"""
    )
    for record, summary in zip(records, summaries, strict=True):
        assert record["expect"].items() <= summary.items()
    assert deals == [deal(DealCode.read(code)).deal for code in codes]
    assert set(counts) == {3}


def test_nothing_that_we_ship_imports_a_trimmed_module(phone):
    """Imports within functions count too, since those are the ones that error paths take."""
    wanted = set()
    for name, source in shipped_sources().items():
        if name.endswith(".py"):
            wanted.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    wanted |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    wanted.add(node.module)
    missing = phone(offline=True).python(
        f"""
import importlib, json
from bivouac_web.browser.page import BrowserPage
for part in {LATER!r}:
    await BrowserPage().load_code(part)
missing = []
for name in {sorted(wanted - NEVER_REACHED)!r} + ["argparse"]:
    try:
        importlib.import_module(name)
    except ImportError:
        missing.append(name)
json.dumps(missing)"""
    )
    # argparse is trimmed, and shows that the check can fail.
    assert missing == ["argparse"]
