"""The wheels that micropip installs in the page: our two packages and their libraries, as bytecode."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED

from bivouac_engine import GAMES
from bivouac_web import VERSION

from ..places import digest, files_in
from .bytecode import Files, compiled, xz, zipped
from .library import library

# Each package, and which of its files the page needs.
_PACKAGES = {
    "bivouac_engine": ("**/*.py", "**/*.json", "**/*.txt"),
    "bivouac_web": ("**/*.py", "**/*.json"),
    "markupsafe": ("*.py",),
    "segno": ("consts.py", "encoder.py"),
    "snowballstemmer": ("among.py", "basestemmer.py", "english_stemmer.py", "french_stemmer.py"),
}
LATER = ("link",)
"""Parts of the interface that a first game does not wait for. `Page.load_code` fetches them."""


def package_files(package: str) -> Files:
    spec = find_spec(package)
    assert spec and spec.origin
    # Where a package's own `__init__.py` is left out, it is because it would import all the rest.
    files = {"__init__.py": b""}
    for pattern in _PACKAGES[package]:
        files |= files_in(Path(spec.origin).parent, pattern)
    return {f"{package}/{name}": content for name, content in files.items()}


def shipped_sources() -> Files:
    return {name: content for package in _PACKAGES for name, content in package_files(package).items()}


def shipped_code() -> Files:
    return compiled(shipped_sources(), library())


def wheels(files: Files) -> Files:
    """By their path in the site. Each game's screens have their own, so that an update fetches less."""
    found = {}
    parts = [f"bivouac_web/{part}/" for part in (*GAMES, *LATER)]
    for folder in (*_PACKAGES, *(f"bivouac_web/{game}" for game in GAMES)):
        name = folder.replace("/", "_")
        version = VERSION if name.startswith("bivouac") else metadata.version(name)
        apart = tuple(part for part in parts if part != f"{folder}/")
        own = {path: code for path, code in _under(f"{folder}/", files).items() if not path.startswith(apart)}
        wheel = _wheel(name, version, own)
        found[f"static/{digest(wheel)}/{name}-{version}-py3-none-any.whl.xz"] = xz(wheel)
    return found


def later_code(files: Files) -> Files:
    """A zip for each part."""
    return {part: zipped(_under(f"bivouac_web/{part}/", files), ZIP_DEFLATED) for part in LATER}


def _under(folder: str, files: Files) -> Files:
    return {name: content for name, content in files.items() if name.startswith(folder)}


def _wheel(package: str, version: str, files: Mapping[str, bytes]) -> bytes:
    info = f"{package}-{version}.dist-info"
    listed = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = "".join(
        f"{name},sha256={urlsafe_b64encode(sha256(content).digest()).decode().rstrip('=')},{len(content)}\n"
        for name, content in sorted(listed.items())
    )
    return zipped({**listed, f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})
