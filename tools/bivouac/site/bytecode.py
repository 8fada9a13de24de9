"""Python files turned into Pyodide's bytecode: most of a stock start goes on compiling them."""

import io
import json
import lzma
import tempfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile, ZipInfo

from ..places import CACHE, cached_bytes, digest, write_whole
from .vendor import node, node_modules

_HERE = Path(__file__).parent
Files = dict[str, bytes]


def in_pyodide(task: str, folder: Path, library: Path | None = None) -> None:
    node(_HERE / "pyodide.cjs", task, folder, *([library] if library else []))


def toolchain() -> str:
    return digest(
        str(node_modules()), *((_HERE / name).read_bytes() for name in ("in_pyodide.py", "pyodide.cjs"))
    )


def compiled(files: Mapping[str, bytes], library: Path | None = None) -> Files:
    """The same files, each `.py` as a `.pyc`. A compiled `library` lets Pyodide start sooner."""
    store = CACHE / f"bytecode-{toolchain()}"
    keys = {name: digest(name, source) for name, source in files.items() if name.endswith(".py")}
    jobs = [
        # Pyodide gives its own docstrings to the types that it defines in C.
        {"name": name, "key": key, "source": files[name].decode(), "keep_docs": name.startswith("_pyodide/")}
        for name, key in keys.items()
        if not (store / key).exists()
    ]
    if jobs:
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "jobs.json").write_text(json.dumps(jobs))
            in_pyodide("compile_all", Path(folder), library)
            for key in (str(job["key"]) for job in jobs):
                write_whole(store / key, (Path(folder) / key).read_bytes())
    data = {name: content for name, content in files.items() if name not in keys}
    return data | {f"{name}c": (store / key).read_bytes() for name, key in keys.items()}


def zipped(files: Mapping[str, bytes], compression: int = ZIP_STORED) -> bytes:
    """A zip, with the same bytes for the same files, so that an update fetches only what changed."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, compression, 9)
    return packed.getvalue()


def xz(content: bytes) -> bytes:
    """A third smaller than what hosts send by themselves. The page unpacks it: see web/scripts/files.js."""
    # Unpacking takes as much memory as the dictionary. Neither WebAssembly nor bytecode is aligned: `pb`.
    tuning = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": max(len(content), 4096), "pb": 0}
    return cached_bytes(
        f"xz/{digest(content)}", lambda: lzma.compress(content, check=lzma.CHECK_CRC32, filters=[tuning])
    )
