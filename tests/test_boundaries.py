"""The lines that docs/architecture.md draws, and the public surface that docs/engine.md lists."""

import ast
import doctest
import os
import re
import subprocess
import sys
import tomllib
from importlib.util import resolve_name

import bivouac_engine
from bivouac.places import SOURCES
from bivouac_engine import GAMES
from bivouac_web import VERSION
from tests.fake_phone import FakePhone


def imports(folder, package):
    """Each module of a package, with each thing that it imports."""
    for path in (SOURCES / folder / package).rglob("*.py"):
        parts = path.relative_to(SOURCES / folder).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((parts, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield (
                    parts,
                    resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1])).split("."),
                )


def test_the_engine_needs_only_the_standard_library_and_no_clock_dice_or_files():
    allowed = {*sys.stdlib_module_names, "bivouac_engine"} - {
        "random",
        "secrets",
        "time",
        "datetime",
        "os",
        "pathlib",
    }
    assert {name[0] for _, name in imports("engine", "bivouac_engine")} <= allowed


def test_only_the_browser_folder_touches_the_page():
    users = {
        module[1]
        for module, name in imports("web", "bivouac_web")
        if name[0] in ("js", "pyodide", "pyscript")
    }
    assert users == {"browser"}


def test_no_game_is_imported_by_another_or_by_the_shell():
    found = (*imports("engine", "bivouac_engine"), *imports("web", "bivouac_web"))
    ours = {(module[1], name[1]) for module, name in found if name[0].startswith("bivouac_") and name[1:]}
    assert {pair for pair in ours if pair[1] in GAMES} == {(game, game) for game in GAMES}


def test_the_engines_documented_example_runs():
    outcome = doctest.testfile(str(SOURCES / "docs/engine.md"), module_relative=False)
    assert outcome.attempted > 5
    assert outcome.failed == 0


def test_every_public_name_is_documented():
    manual = (SOURCES / "docs/engine.md").read_text(encoding="utf-8")
    assert [name for name in bivouac_engine.__all__ if f"`{name}" not in manual] == []


def test_the_interface_has_at_most_six_loose_files():
    assert len(list((SOURCES / "web/bivouac_web").glob("*.py"))) <= 6


def test_only_a_title_a_mode_a_review_or_the_shell_is_given_a_match():
    """A game's playing screens have a sitting, and nothing reads a raw note. The album replays hunts."""
    for game in GAMES:
        for path in (SOURCES / "web/bivouac_web" / game).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            assert not re.search(r"notes(\.get\(|\[)\"|sitting\._", source), path
            assert path.stem in ("title", "mode", "review", "album") or not re.search(
                r"\bMatch\b|table\.table", source
            ), path


def test_about_the_package_and_the_changelog_give_one_version():
    project = tomllib.loads((SOURCES / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    latest = re.search(r"^## (\S+)", (SOURCES / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert project["version"] == f"{VERSION}.0" and latest == VERSION
    assert re.search(rf"Version {VERSION}, build \d{{3}}\b", FakePhone(route="/about").text)


def test_the_app_starts_without_the_rules_the_table_or_the_logbook():
    script = "import sys, bivouac_web.app; print(*sys.modules)"
    path = os.pathsep.join(str(SOURCES / folder) for folder in ("engine", "web"))
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env={"PYTHONPATH": path}, text=True
    ).split()
    later = (
        "bivouac_engine.match",
        "bivouac_web.table",
        "bivouac_web.saves.filing",
        "bivouac_web.saves.lines",
    )
    assert "bivouac_web.home.home" in loaded and set(loaded).isdisjoint(later)
