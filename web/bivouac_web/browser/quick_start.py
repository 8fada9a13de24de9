"""Cheaper imports. The build ships this as `sitecustomize`, so it runs before Pyodide's own modules load."""

import gc
import sys
import zipimport
from typing import Any

# Imported by name at start-up, but used only to print a traceback or to install a wheel.
_ON_FIRST_USE = ("_colorize", "codeop", "shutil")


def _filename(importer: Any, name: str) -> str:
    """The stock method reads and unmarshals a module a second time, only to learn where it is."""
    package = "/__init__" if importer.is_package(name) else ""
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{package}.pyc"


def _put_off(name: str) -> None:
    module: Any = type(sys)(name)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del module.__getattr__
        library = next(path for path in sys.path if path.endswith(".zip"))
        exec(zipimport.zipimporter(library).get_code(name), vars(module))
        return getattr(module, attribute)

    module.__getattr__ = load
    sys.modules[name] = module


if __name__ == "sitecustomize":
    # Nothing made while importing is garbage. `start` turns the collector back on.
    gc.disable()
    zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign,assignment]
    for _name in _ON_FIRST_USE:
        _put_off(_name)
