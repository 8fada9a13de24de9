"""One file with the licence of everything that the site ships."""

from importlib import metadata

from ..places import SOURCES, files_in
from .vendor import micropip, node_modules


def licences() -> bytes:
    npm = node_modules()
    texts = {"Bivouac": (SOURCES / "LICENSE").read_bytes()}
    texts |= files_in(SOURCES / "public/lexicon", "*.txt") | files_in(SOURCES / "public/lexicon", "*.md")
    texts["Pyodide and micropip"] = next(micropip().glob("*.dist-info/licenses/LICENSE")).read_bytes()
    texts["Python"] = (SOURCES / "public/python-licence.txt").read_bytes()
    texts["PyScript; and Noto Emoji, copyright Google Inc."] = (npm / "@pyscript/core/LICENSE").read_bytes()
    texts["Nunito"] = (npm / "@fontsource-variable/nunito/LICENSE").read_bytes()
    texts |= {name: (npm / name / "LICENSE").read_bytes() for name in ("idb", "idiomorph")}
    texts["qr"] = (npm / "qr/LICENSE-MIT").read_bytes()
    for package in ("MarkupSafe", "segno", "snowballstemmer"):
        found = (file for file in metadata.files(package) or () if file.name.startswith(("LICEN", "COPYING")))
        texts[package] = b"\n".join(file.read_binary() for file in found)
    return b"\n\n".join(b"=== %s ===\n\n%s" % (name.encode(), text.strip()) for name, text in texts.items())
