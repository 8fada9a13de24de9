"""The library that the page starts on: the standard modules it needs, PyScript and micropip, in bytecode."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import bivouac_web

from ..console import tell
from ..places import cached_folder, digest, files_in
from .bytecode import compiled, in_pyodide, toolchain, zipped
from .vendor import MICROPIP, micropip, node_modules

# Beyond what Pyodide loads by itself. It is a list, and not a scan of our code, so that the library stays the
# same file from one release to the next. e2e/test_python_in_the_browser.py fails if one is missing.
WANTED = """
    array base64 bisect cmath copy datetime difflib email.parser encodings.ascii encodings.cp437
    encodings.latin_1 encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig __future__ hashlib heapq
    importlib.metadata._adapters importlib.readers micropip pyodide.ffi.wrappers pyodide.http string struct
    _sysconfigdata__emscripten_wasm32-emscripten tarfile unicodedata urllib.parse zlib
""".split()  # noqa: SIM905
# Pyodide's modules try these, and do as well without.
_OPTIONAL = (
    "bz2.py",
    "lzma.py",
    "compression/zstd/",
    "ssl.py",
    "micropip/_vendored/packaging/src/packaging/licenses/",
)
_OURS = {"bivouac_installer.py": "installer.py", "sitecustomize.py": "quick_start.py"}


def library() -> Path:
    browser = Path(bivouac_web.__file__).parent / "browser"
    ours = {name: (browser / source).read_bytes() for name, source in _OURS.items()}

    def make(folder: Path) -> None:
        tell("Compiling Python's library (once)…")
        shutil.copytree(micropip() / "micropip", folder / "micropip")
        (folder / "wanted.json").write_text(json.dumps(WANTED))
        in_pyodide("trace_imports", folder)
        with ZipFile(node_modules() / "pyodide/python_stdlib.zip") as stock:
            files = {name: stock.read(name) for name in json.loads((folder / "used.json").read_text())}
        files |= files_in(micropip(), "micropip/**/*.py")
        files |= files_in(node_modules() / "@pyscript/core/src/stdlib", "pyscript/*.py")
        files = {name: source for name, source in files.items() if not name.startswith(_OPTIONAL)} | ours
        # A zip names a package that has no `__init__.py` only by listing its folder.
        folders = {f"{parent.as_posix()}/" for name in files for parent in Path(name).parents[:-1]}
        bare = {folder: b"" for folder in folders if f"{folder}__init__.py" not in files}
        (folder / "library.zip").write_bytes(zipped(compiled(files) | bare))

    key = digest(toolchain(), MICROPIP, *ours.values(), Path(__file__).read_bytes())
    return cached_folder(f"library-{key}", make) / "library.zip"
