"""Where the sources are, in a checkout or in an installed package, and where the build keeps its cache."""

import os
import shutil
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

_HERE = Path(__file__).resolve().parent
SOURCES = _HERE / "sources" if (_HERE / "sources").is_dir() else _HERE.parents[1]
CACHE = Path(
    os.environ.get("BIVOUAC_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bivouac"
).resolve()


def digest(*parts: bytes | str) -> str:
    hasher = sha256()
    for part in parts:
        hasher.update(sha256(part.encode() if isinstance(part, str) else part).digest())
    return hasher.hexdigest()[:12]


def cached_folder(name: str, make: Callable[[Path], None]) -> Path:
    """A folder of the cache, made once. It appears whole or not at all, even with several builds at once."""
    folder = CACHE / name
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix="draft-", dir=CACHE))
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(content)
    draft.replace(path)


def cached_bytes(name: str, make: Callable[[], bytes]) -> bytes:
    path = CACHE / name
    if not path.exists():
        write_whole(path, make())
    return path.read_bytes()


def files_in(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    """A folder's files by relative path, in order, without hidden files or Python's caches."""
    paths = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if not path.name.startswith(".") and "__pycache__" not in path.parts
    }
