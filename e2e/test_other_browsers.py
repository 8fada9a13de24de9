"""Debian's Firefox and WebKit, which Playwright can't drive."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from bivouac.bench.autoplay import click, next_touch
from bivouac.linking import LOOPBACK_ONLY, handshake_on, on_loopback
from bivouac_engine import GAMES, DealCode, Match, deal
from e2e.landmarks.hands import CLUE, place
from tests.landmarks.islands import way_to_win


def program(name):
    """As root on Debian, `./dev test` installs them all. Elsewhere they are the user's to install."""
    if not (path := shutil.which(name)) and not (shutil.which("apt-get") and os.geteuid() == 0):
        pytest.skip(f"{name} is not installed")
    return path


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    preferences = {
        "marionette.port": port,
        "media.peerconnection.ice.loopback": True,
        "media.peerconnection.ice.force_interface": "lo",
        # As in Chromium, only a page that may use the camera is offered that address.
        "permissions.default.camera": 1,
    }
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
    )
    with running(
        program("firefox-esr"), "--headless", "--marionette", "--profile", folder, stdout=subprocess.DEVNULL
    ):
        driver = Marionette("127.0.0.1", port=port)
        driver.raise_for_port(timeout=120)
        driver.start_session()
        driver.set_window_rect(width=500, height=900)
        yield driver, driver.navigate, lambda script: driver.execute_script(script, sandbox=None)
        driver.delete_session()


@contextmanager
def webkit(folder):
    with running(
        program("Xvfb"), "-displayfd", "1", "-screen", "0", "600x1000x24", stdout=subprocess.PIPE
    ) as screen:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}", "XDG_CACHE_HOME": str(folder)}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_size(500, 900)
            yield driver, driver.get, driver.execute_script


def waiter(run):
    def until(expression):
        deadline = time.monotonic() + 180
        while not (found := json.loads(run(f"return JSON.stringify(({expression}) ?? null)"))):
            assert time.monotonic() < deadline, run("return document.body.innerText")
            time.sleep(0.05)
        return found

    return until


def test_a_scout_in_firefox_plays_with_a_table_in_chromium(phone, server, tmp_path):
    table = on_loopback(phone(reduced_motion="reduce"))
    match = Match.replay(deal(DealCode.new("landmarks", {}, 3)))
    table.resume(replace(match.record, notes={"away": ["scout"]}))
    table.go("/landmarks/link")
    with firefox(tmp_path) as (driver, visit, run):
        until = waiter(run)

        def found(selector):
            return until(f"document.querySelector('{selector}')?.outerHTML")

        visit(server.url)
        until("'ready' in document.documentElement.dataset")
        run(f"{LOOPBACK_ONLY}; location.hash = '{handshake_on(table).partition('#')[2]}'")
        table.tap("summary")
        table.page.fill("[name=text]", until("document.getElementById('handshake')?.dataset.link"))
        table.press("Enter")
        found("[data-do=take]")
        table.go("/landmarks/play")
        run(click("[data-do=take]"))
        found(CLUE)
        driver.find_element("css selector", CLUE).send_keys("zqa")
        run(click("#give"))
        place(table, hex := way_to_win(match.state)[0])
        assert "zqa" in found("[data-stage=scouting] .lm-scene").lower()
    assert table.saved("landmarks").moves == ("clue zqa", f"place {hex}")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_each_game_is_played_to_the_end_offline(launch, server, tmp_path):
    with launch(tmp_path) as (driver, visit, run):
        until = waiter(run)
        visit(server.url)
        until("document.documentElement.dataset.offline === 'ready'")
        server.stop()
        visit("about:blank")
        visit(server.url)
        until("'ready' in document.documentElement.dataset")
        run(
            """window.faults = [];
            console.error = (...parts) => faults.push(parts.join(" "));
            addEventListener("error", (event) => faults.push(event.message));
            addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""
        )
        for game in GAMES:
            run(f"localStorage['bivouac/guide-offered/{game}'] = 'yes'; location.hash = '/{game}'")
            until(f"document.documentElement.dataset.game === '{game}'")
            while (
                touch := until(f"!('busy' in document.documentElement.dataset) && ({next_touch(game)})")
            ) != "over":
                if "fill" in touch:
                    field = driver.find_element("css selector", touch["fill"])
                    field.clear()
                    field.send_keys(touch["text"])
                else:
                    run(click(touch["tap"]))
        run("location.hash = '/logbook'")
        assert until("document.querySelectorAll('.lines li').length") == len(GAMES)
        assert run("return JSON.stringify(faults)") == "[]"
