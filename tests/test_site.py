import http.client
import json
import re

import pytest

from bivouac.console import Failure
from bivouac.places import SOURCES
from bivouac.server import Server
from bivouac.site import build
from bivouac.site.licences import licences
from bivouac.site.vendor import node_modules


@pytest.fixture
def releases(monkeypatch):
    def release(*names):
        files = dict.fromkeys(names, b"ours") | {build.LISTING: json.dumps({"files": names}).encode()}
        monkeypatch.setattr(build, "site_files", lambda: files)

    return release


def test_a_build_replaces_only_an_earlier_builds_files(tmp_path, releases):
    (tmp_path / "CNAME").write_text("theirs")
    for folder in ("old", "new"):
        releases("index.html", f"static/{folder}/app.js")
        build.build(tmp_path)
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert found == {"CNAME", "index.html", build.LISTING, "static", "static/new", "static/new/app.js"}


def test_a_build_refuses_to_overwrite_someone_elses_page(tmp_path, releases):
    (tmp_path / "index.html").write_text("theirs")
    releases("index.html")
    with pytest.raises(Failure, match="not from a Bivouac build"):
        build.build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "theirs"


def test_the_server_keeps_to_its_folder_and_answers_unchanged_files_briefly(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("page")
    (tmp_path / "beside.txt").write_text("private")
    server = Server(tmp_path / "site").start()

    def get(path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path, headers=headers)
        return connection.getresponse()

    assert get("/", **{"If-None-Match": get("/").headers["ETag"]}).status == 304
    assert {get(path).status for path in ("/../beside.txt", "/%2e%2e/beside.txt", "/%00", "/nothing")} == {
        404
    }
    server.stop()


def test_no_style_needs_a_selector_that_the_oldest_browsers_lack():
    """Firefox has `:has()` from 121, `color-mix()` from 113 and nesting from 117."""
    sheets = {path.name: path.read_text(encoding="utf-8") for path in (SOURCES / "web/styles").rglob("*.css")}
    assert len(sheets) > 15
    late = r":has\(|color-mix\(|light-dark\(|@scope|@starting-style|:nth-child\([^)]* of |(?m:^\s*&)"
    assert [name for name, rules in sheets.items() if re.search(late, rules)] == []


def test_the_licences_say_where_the_sources_are_and_name_all_that_pyscript_bundles():
    text = licences().decode()
    bundles = (node_modules() / "@pyscript/core/dist").glob("core*.js.map")
    sources = [source for bundle in bundles for source in json.loads(bundle.read_bytes())["sources"]]
    bundled = {found[1] for at in sources if (found := re.search(r".*node_modules/((@[^/]+/)?[^/]+)", at))}
    assert len(bundled) > 10 and [name for name in bundled if name not in text] == []
    assert re.findall(r"github.com/pyodide/(\w+)/tree/\d", text) == ["pyodide", "micropip"]
