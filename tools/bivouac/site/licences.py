"""One file with the licence of everything that the site ships."""

import json
from importlib import metadata

from ..places import SOURCES, files_in
from .vendor import MICROPIP, micropip, node_modules

NOTICES = ("python-licence.txt", "bundled-notices.txt")
"""Files of public/ that the site has only as parts of this one."""
_SOURCES = """Pyodide {pyodide} and micropip {micropip} are under the licence below.
Bivouac changes none of their source files. It compiles those in Python to bytecode, and leaves out
the ones that it does not use. Their sources are at:

  https://github.com/pyodide/pyodide/tree/{pyodide}
  https://github.com/pyodide/micropip/tree/{micropip}
  https://github.com/hoodmane/hiwire (a part of Pyodide)

"""


def _needed_by(package: str) -> set[str]:
    """The npm packages that it depends on, directly or not."""
    needs = json.loads((node_modules() / package / "package.json").read_bytes()).get("dependencies", {})
    return {*needs, *(name for need in needs for name in _needed_by(need))}


def licences() -> bytes:
    npm, public = node_modules(), SOURCES / "public"
    texts = {"Bivouac": (SOURCES / "LICENSE").read_bytes()}
    texts |= files_in(public / "lexicon", "*.txt") | files_in(public / "lexicon", "*.md")
    pyodide = json.loads((npm / "pyodide/package.json").read_bytes())["version"]
    texts["Pyodide and micropip"] = (
        _SOURCES.format(pyodide=pyodide, micropip=MICROPIP).encode()
        + next(micropip().glob("*.dist-info/licenses/LICENSE")).read_bytes()
    )
    texts["Python"] = (public / "python-licence.txt").read_bytes()
    texts["packaging, in micropip"] = (micropip() / "micropip/_vendored/packaging/LICENSE.BSD").read_bytes()
    texts["PyScript; and Noto Emoji, copyright Google Inc."] = (npm / "@pyscript/core/LICENSE").read_bytes()
    # Those with no file of their own are in bundled-notices.txt.
    for name in sorted(_needed_by("@pyscript/core")):
        texts |= {f"{name}, in PyScript": text for text in files_in(npm / name, "LICEN*").values()}
    texts["Other parts of Pyodide, micropip, PyScript and xz-decompress"] = (
        public / "bundled-notices.txt"
    ).read_bytes()
    texts["Nunito"] = (npm / "@fontsource-variable/nunito/LICENSE").read_bytes()
    texts |= {name: (npm / name / "LICENSE").read_bytes() for name in ("idb", "idiomorph")}
    texts["qr"] = (npm / "qr/LICENSE-MIT").read_bytes()
    for package in ("MarkupSafe", "segno", "snowballstemmer"):
        found = (file for file in metadata.files(package) or () if file.name.startswith(("LICEN", "COPYING")))
        texts[package] = b"\n".join(file.read_binary() for file in found)
    return b"\n\n".join(b"=== %s ===\n\n%s" % (name.encode(), text.strip()) for name, text in texts.items())
