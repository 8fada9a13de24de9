"""Putting the site together."""

import gzip
import json
import re
from collections.abc import Mapping
from pathlib import Path

from bivouac_engine import GAMES
from bivouac_engine.games import LETTERS
from bivouac_engine.voyages import voyages_of
from bivouac_web.home.before_python import lost_page
from bivouac_web.kit.translator import LANGUAGES

from ..console import Failure
from ..places import SOURCES, cached_bytes, digest, files_in, write_whole
from .art import ART, app_icons, noto, picture_rules, postcard_art, style_rules
from .briefs import brief
from .bytecode import Files, xz
from .index import index_page, integrity
from .library import library
from .licences import NOTICES, licences
from .scene_art import scene_art
from .vendor import node_modules
from .wheels import later_code, shipped_code, wheels

LISTING = "release.json"
_COMMON_JS = b"const module = {}, exports = {}, require = () => null;\n%s;\nexport default module.exports;"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xz": "application/x-xz",
    ".zip": "application/zip",
}


def content_type(path: str) -> str:
    return _TYPES.get(Path(path).suffix, "application/octet-stream")


def gzipped(content: bytes) -> bytes:
    if len(content) < 1_000_000:
        return gzip.compress(content, 6, mtime=0)
    return cached_bytes(f"gzip/{digest(content)}", lambda: gzip.compress(content, 9, mtime=0))


def _add_static(site: Files, files: Mapping[str, bytes]) -> str:
    """Add files under a folder named by their contents, so that browsers may keep them for ever."""
    folder = f"static/{digest(*files, *files.values())}/"
    site |= {folder + name: content for name, content in files.items()}
    return folder


def _add_file(site: Files, name: str, content: bytes) -> str:
    return _add_static(site, {name: content}) + name


def _vendored(folder: Path, *patterns: str) -> Files:
    found = {name: content for pattern in patterns for name, content in files_in(folder, pattern).items()}
    return {name: re.sub(rb"\n//# sourceMappingURL=.*", b"", content) for name, content in found.items()}


def _scripts() -> Files:
    scripts = files_in(SOURCES / "web/scripts")
    del scripts["early.js"], scripts["sw.js"]
    npm = node_modules()
    idiomorph = (npm / "idiomorph/dist/idiomorph.min.js").read_bytes() + b"\nexport { Idiomorph };"
    reader = _vendored(npm / "qr", "decode.js", "index.js")
    scripts |= {f"link/qr/{name}": content for name, content in reader.items()}
    scripts["first-launch/xz.js"] = (
        _COMMON_JS % (npm / "xz-decompress/dist/package/xz-decompress.min.js").read_bytes()
    )
    return scripts | {"idb.js": (npm / "idb/build/index.js").read_bytes(), "idiomorph.js": idiomorph}


def _add_font(site: Files) -> str:
    font = node_modules() / "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
    return _add_file(site, "nunito.woff2", font.read_bytes())


def _add_sheets(site: Files) -> dict[str, str]:
    """The shell's rules are in the page itself, so that its first paint waits for nothing."""
    sheets = {game: style_rules(game) + picture_rules(game) for game in GAMES}
    sheets["shell"] = picture_rules("shell")
    for game in filter(voyages_of, GAMES):
        sheets[f"voyages/{game}"] = style_rules("voyages") + picture_rules(f"voyages/{game}")
    return {
        area: _add_file(site, f"{area.replace('/', '-')}.css", sheet.encode())
        for area, sheet in sheets.items()
    }


def site_files() -> Files:
    npm, site = node_modules(), files_in(SOURCES / "public")
    shell = site.pop("index.html")
    site = {name: content for name, content in site.items() if name not in NOTICES}
    site |= app_icons() | {"licences.txt": licences()}
    site |= scene_art(noto(), ART) | postcard_art()
    sheets, font = _add_sheets(site), _add_font(site)
    styles = style_rules("shell").replace("nunito.woff2", font)
    wasm = {"pyodide.asm.wasm.xz": xz((npm / "pyodide/pyodide.asm.wasm").read_bytes())}
    pyodide = _add_static(site, _vendored(npm / "pyodide", "pyodide.mjs", "pyodide.asm.mjs") | wasm)
    core = _vendored(npm / "@pyscript/core/dist", "core.js", "core-*.js", "error-*.js")
    pyscript, scripts = _add_static(site, core), _add_static(site, _scripts())
    shipped = shipped_code()
    stdlib, packages = _add_file(site, "library.zip.xz", xz(library().read_bytes())), wheels(shipped)
    site |= packages
    later = {part: _add_file(site, f"{part}.zip", code) for part, code in later_code(shipped).items()}
    briefs = {
        game: {language: _add_file(site, f"{game}.txt", brief(game, language)) for language in LANGUAGES}
        for game in GAMES
    }
    modules = [f"{pyodide}pyodide.asm.mjs"]
    downloads = [f"{pyodide}pyodide.asm.wasm.xz", stdlib, *packages, *modules]
    # The page and the worker name the version, so their sources stand in for them.
    page_sources = (
        shell,
        styles.encode(),
        *files_in(SOURCES / "web/scripts", "*.js").values(),
        *files_in(Path(__file__).parent).values(),
    )
    release = {
        "version": digest(*site, *site.values(), *page_sources),
        "pyodide": pyodide,
        "pyodideVersion": json.loads((npm / "pyodide/package.json").read_bytes())["version"],
        "lock": {
            "info": json.loads((npm / "pyodide/pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
        "pyscript": pyscript,
        "scripts": scripts,
        "library": stdlib,
        "wheels": list(packages),
        "later": later,
        "modules": modules,
        "preloads": [
            *(scripts + name for name in _scripts() if "/" not in name),
            *(pyscript + name for name in core),
            f"{pyodide}pyodide.mjs",
        ],
        "installed": f"installed/{digest(stdlib, *packages)}.zip",
        "wasm": f"{pyodide}pyodide.asm.wasm",
        "letters": {letter: game for game, letter in LETTERS.items()},
        "briefs": briefs,
        "shellArt": sheets.pop("shell"),
        "styles": sheets,
        "files": {path: _described(path, site[path]) for path in downloads},
    }
    site["index.html"] = index_page(release, styles=styles, font=font).encode()
    site["sw.js"] = _service_worker(site, release)
    site[".nojekyll"] = b""
    site[LISTING] = json.dumps({"version": release["version"], "files": sorted(site)}, indent=1).encode()
    return site


def _described(path: str, content: bytes) -> dict[str, object]:
    sizes = {"size": len(content), "packed": len(gzipped(content))}
    return {**sizes, "hash": integrity(content), "type": content_type(path)}


def _service_worker(site: Files, release: Mapping[str, object]) -> bytes:
    # Smallest first: what a first game needs must not queue behind the lexicons.
    files = {
        path: {
            "key": path if path.startswith("static/") else f"{path}?v={digest(content)}",
            "hash": integrity(content),
            "type": content_type(path),
        }
        for path, content in sorted(site.items(), key=lambda file: (len(file[1]), file[0]))
        # Only the browser's own offer to install shows them.
        if not path.startswith("screenshots/")
    }
    made = [release["installed"], release["wasm"]]
    known = {"version": release["version"], "madeByPage": made, "lostPage": lost_page()}
    preamble = f"const RELEASE = {json.dumps({**known, 'files': files}, separators=(',', ':'))};\n"
    return preamble.encode() + (SOURCES / "web/scripts/sw.js").read_bytes()


def build(out: Path) -> None:
    """Write the site. Of what is in `out`, only the files of an earlier build are replaced or removed."""
    earlier = _earlier_files(out)
    site = site_files()
    if foreign := [
        name for name in site if name not in earlier and name != ".nojekyll" and (out / name).exists()
    ]:
        raise Failure(f"{out / foreign[0]} is not from a Bivouac build. Choose an empty folder.")
    # The page and the worker go last: a browser that sees them must find all that they name.
    for name in sorted(site, key=lambda name: (name in ("index.html", "sw.js"), name != LISTING)):
        if not (out / name).exists() or (out / name).read_bytes() != site[name]:
            write_whole(out / name, site[name])
    for path in (out / name for name in earlier - site.keys()):
        path.unlink(missing_ok=True)
        for folder in path.relative_to(out).parents[:-1]:
            if (out / folder).is_dir() and not any((out / folder).iterdir()):
                (out / folder).rmdir()


def _earlier_files(out: Path) -> set[str]:
    if out.exists() and not out.is_dir():
        raise Failure(f"{out} is a file, not a folder.")
    try:
        names = [*json.loads((out / LISTING).read_bytes())["files"], LISTING]
        return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}
    except (OSError, ValueError, LookupError, TypeError):
        return set()
