"""The first launch of a release. The build ships this beside micropip, as `bivouac_installer`."""

import asyncio
import io
import site
import sys
from pathlib import Path
from zipfile import ZipFile


async def install(wheels: list[str]) -> bytes:
    """Install the wheels, and return them packed with the standard library for later launches."""
    import micropip

    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    for wheel in wheels:
        Path(wheel).unlink()
    await asyncio.sleep(0)
    packed = io.BytesIO()
    library = next(path for path in sys.path if path.endswith(".zip"))
    packages = Path(site.getsitepackages()[0])
    # Stored, not deflated: later launches read it from the phone, where time matters more than size.
    with ZipFile(library) as source, ZipFile(packed, "w") as target:
        for name in source.namelist():
            if not name.startswith(("micropip/", "bivouac_installer")):
                target.writestr(name, source.read(name))
        for path in sorted(packages.rglob("*")):
            if path.is_file() and path.parent.suffix != ".dist-info":
                target.writestr(path.relative_to(packages).as_posix(), path.read_bytes())
    return packed.getvalue()
