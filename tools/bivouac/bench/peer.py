"""The peer for start-up: an empty PyScript page on stock Pyodide of the same version."""

from pathlib import Path
from shutil import copytree

from ..site.vendor import node_modules

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Peer</title>
<link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./static/pyodide/pyodide.mjs", "packages_cache": "never"}'>
import js
js.performance.mark("ready")
js.document.documentElement.dataset.ready = ""
</script>
"""


def build_peer(out: Path) -> None:
    """Under `static/`, so that our server gives it the same cache headers as the app."""
    copytree(node_modules() / "pyodide", out / "static/pyodide")
    copytree(node_modules() / "@pyscript/core/dist", out / "static/pyscript")
    (out / "index.html").write_text(_PAGE)
