"""Bivouac as people get it: installed with pip, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import Request, urlopen

import pytest

from bivouac.bench.autoplay import play_to_the_end
from bivouac.bench.release import environment
from bivouac.places import SOURCES
from e2e.hosts import copy_sources

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(folder, what):
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run(folder / "venv/bin/pip", "install", "--no-compile", what, cwd=folder)
    return folder / "venv/bin"


@contextmanager
def serving(*command, cwd, env=CLEAN):
    process = subprocess.Popen(
        [*command, "serve", "--port", "0"], cwd=cwd, env=env, stderr=subprocess.PIPE, text=True
    )
    with process:
        try:
            yield next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.long)])
def test_an_installed_bivouac_builds_and_serves_a_playable_app(source, tmp_path, phone):
    sources = copy_sources(tmp_path / "sources")
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", sources, cwd=tmp_path)
        programs = install(tmp_path, next(tmp_path.glob("bivouac-*.whl")))
    else:
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], ["commit", "--message", "Sources"]):
            run(*git, *step, cwd=sources)
        programs = install(tmp_path, f"git+{sources.as_uri()}")
    shutil.rmtree(sources)
    run(programs / "bivouac", "build", "--out", "built", cwd=tmp_path)
    assert (tmp_path / "built/.nojekyll").exists()
    with serving(programs / "bivouac", cwd=tmp_path) as url:
        player = phone(route=None)
        player.url = url
        player.open("/galerapagos").wait_until_cached()
        play_to_the_end(player, "galerapagos")
        assert player.saved("galerapagos").moves


def test_the_engine_installs_alone_with_its_types_and_runs_its_example(tmp_path):
    python = install(tmp_path, SOURCES / "engine") / "python"
    assert "bivouac-engine" in run(python, "-m", "pip", "list", cwd=tmp_path).replace("_", "-")
    assert "segno" not in run(python, "-m", "pip", "list", cwd=tmp_path)
    assert list(tmp_path.glob("venv/lib/*/site-packages/bivouac_engine/py.typed"))
    assert "Test passed" in run(python, "-m", "doctest", "-v", SOURCES / "docs/engine.md", cwd=tmp_path)


def test_serve_compresses_labels_and_rebuilds(tmp_path):
    sources = copy_sources(tmp_path / "sources")
    with serving(sys.executable, "-m", "bivouac", cwd=tmp_path, env=environment(sources)) as url:

        def page():
            return urlopen(url).read().decode()

        module = re.search(r"static/\w+/pyodide.asm.mjs", page())[0]
        headers = urlopen(Request(url + module, method="HEAD", headers={"Accept-Encoding": "gzip"})).headers
        assert (headers.get_content_type(), headers["Content-Encoding"]) == ("text/javascript", "gzip")
        assert "immutable" in headers["Cache-Control"]
        assert urlopen(url + "sw.js").headers["Cache-Control"] == "no-cache"

        home = sources / "web/bivouac_web/home/camp.py"
        home.write_text(
            home.read_text(encoding="utf-8").replace('h1["Bivouac"]', 'h1["Rebuilt"]'), encoding="utf-8"
        )
        assert any("<h1>Rebuilt</h1>" in page() or time.sleep(0.2) for _ in range(600))
