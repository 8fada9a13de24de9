"""The page itself: public/index.html, filled with what can be shown before Python is up."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from string import Template

from bivouac_web.home import before_python
from bivouac_web.home.code_entry import code_form
from bivouac_web.home.home_page import Household, home
from bivouac_web.kit.tags import Node, markup, template
from bivouac_web.kit.translator import LANGUAGES, translator
from bivouac_web.screens.frame import page
from bivouac_web.services import boxes

from ..places import SOURCES


def integrity(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def _templates(language: str) -> str:
    say = translator(language)
    starting = before_python.starting(say)
    screens: dict[str, Node] = {
        "home": page(home(say, boxes(), Household(), starting, code_form(say))),
        "splash": page(before_python.splash(starting)),
        "failure": page(before_python.failure(say)),
    }
    return markup(template(id=f"{name}-{language}")[screen] for name, screen in screens.items())


def index_page(release: Mapping[str, object], *, styles: str, font: str) -> str:
    early = re.sub(r"^\s*(//.*)?\n?", "", (SOURCES / "web/scripts/early.js").read_text("utf-8"), flags=re.M)
    config = {
        "interpreter": f"./{release['scripts']}interpreter.js",
        "packages_cache": "never",
        "plugins": [f"!{name}" for name in _UNUSED_PLUGINS],
    }
    return Template((SOURCES / "public/index.html").read_text("utf-8")).substitute(
        early=early,
        early_hash=integrity(early.encode()),
        styles=styles,
        styles_hash=integrity(styles.encode()),
        font=font,
        templates="\n".join(_templates(language) for language in LANGUAGES),
        no_script=" ".join(translator(language)("boot-no-script") for language in LANGUAGES),
        release=json.dumps(release, separators=(",", ":")),
        config=json.dumps(config),
    )


# PyScript loads them unless both its Pyodide and its MicroPython settings say not to.
_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)
