import ast
import re
from string import Formatter

import pytest

import bivouac_web.link
import bivouac_web.voyages  # noqa: F401
from bivouac.places import SOURCES
from bivouac_engine import GAMES
from bivouac_web.kit.translator import LANGUAGES, phrases, translator
from bivouac_web.services import boxes

WEB, ENGINE = SOURCES / "web/bivouac_web", SOURCES / "engine/bivouac_engine"
FILES = sorted(
    {(f"bivouac_web.{path.parents[2].name}", path.stem) for path in WEB.glob("*/locales/*/*.json")}
)
BOXES = boxes()
REWORDED = ("bivouac_web.spotlight", "spotlight-shell")
"""The shell's French, with *tu*. Its English needs no change."""
LINK = ("bivouac_web.link", "link")
LATER = {LINK, ("bivouac_web.voyages", "voyages")}
REFUSALS = {"Refusal", "BadLink", "BadRecord", "NewerRecord", "BadCode", "IllegalMove", "MalformedMove"}


def nodes(game):
    """The syntax of one game's source, or of the shell's."""
    for root in (WEB, ENGINE):
        for path in root.rglob("*.py"):
            owner = path.relative_to(root).parts[0]
            if (owner if owner in GAMES else None) == game:
                yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def blanks(phrase):
    texts = phrase.values() if isinstance(phrase, dict) else [phrase]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name} - {"count"}


def called(node):
    return isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", None))


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@pytest.mark.parametrize("file", [file for file in FILES if file != REWORDED], ids=lambda file: file[1])
def test_every_string_is_in_both_languages_with_the_same_blanks(file):
    english, french = phrases("en", *file), phrases("fr", *file)
    assert english.keys() == french.keys()
    assert [key for key in english if blanks(english[key]) != blanks(french[key])] == []
    for phrase in (*english.values(), *french.values()):
        assert phrase
        assert isinstance(phrase, str) or phrase.keys() == {"one", "other"}


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_string_that_the_code_asks_for_exists(game):
    asked = set()
    for node in nodes(game):
        if called(node) == "say" and node.args:
            asked |= set(literals(node.args[0]))
        elif called(node) in REFUSALS and node.args:
            asked |= {f"error-{reason}" for reason in literals(node.args[0])}
    assert len(asked) > 20
    asked -= {key for file in LATER for key in phrases("en", *file)} if game is None else set()
    # The shell asks each game for a few strings of its own.
    for box in map(BOXES.get, [game] if game else GAMES):
        assert {key for key in asked if not box.translator("en").knows(key)} == set()


@pytest.mark.parametrize("game", [None, *GAMES])
def test_no_string_is_unused(game):
    owners = {None, game} if game else {None, *GAMES}
    source = [node for owner in owners for node in nodes(owner)]
    texts = {text for node in source for text in literals(node)}
    patterns = [
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)
        for node in source
        if isinstance(node, ast.JoinedStr)
        and re.fullmatch(r"[a-z][a-z-]*-", "".join(literals(node.values[0])))
    ]
    built = re.compile("|".join(pattern for pattern in patterns if pattern != r"error\-.+"))
    files = [file for file in FILES if file[0].endswith(game or ("kit", "link", "voyages"))]
    keys = [key for file in files for key in phrases("en", *file)]
    assert [key for key in keys if not (key.removeprefix("error-") in texts or built.fullmatch(key))] == []


def test_every_file_belongs_to_the_shell_or_to_a_game():
    assert set(FILES) == LATER | {file for box in BOXES.values() for file in box.translator("en").files}


def test_spotlight_rewords_only_strings_that_the_shell_has_with_no_blank_of_its_own():
    shell = {
        key: text for file in (*translator("fr").files, LINK) for key, text in phrases("fr", *file).items()
    }
    assert [
        key for key, text in phrases("fr", *REWORDED).items() if not blanks(text) <= blanks(shell[key])
    ] == []


def test_spotlight_says_tu_in_its_own_strings_and_in_those_of_the_screens_that_it_shares():
    files = [*BOXES["spotlight"].translator("fr").files, LINK]
    french = {key: text for file in reversed(files) for key, text in phrases("fr", *file).items()}
    paths = [
        WEB / "app.py",
        *(WEB / f"home/{name}.py" for name in ("daily", "invitation", "own_phone", "game_link")),
    ]
    paths += [
        path for folder in ("screens", "modes", "link", "spotlight") for path in (WEB / folder).rglob("*.py")
    ]
    texts = {
        text for path in paths for node in ast.walk(ast.parse(path.read_bytes())) for text in literals(node)
    }
    own = {key for file in files if "spotlight" in file[0] for key in phrases("fr", *file)}
    shown = own | {key for key in french if key.removeprefix("error-") in texts}
    # Spotlight is never played by message, and has no words to choose.
    shown -= {"leave-message-text", "daily-which-words", "daily-other-words"}
    vous = re.compile(r"\b(vous|votre|vos|vôtre|faites|(?!assez|chez|nez)\w+ez)\b", re.IGNORECASE)
    assert len(shown) > 300
    assert [key for key in shown if vous.search(str(french[key]))] == []


def test_zero_is_plural_in_english_and_singular_in_french():
    counted = {
        language: [translator(language)("logbook-games", count=count) for count in (0, 1, 2)]
        for language in LANGUAGES
    }
    assert counted == {"en": ["0 games", "1 game", "2 games"], "fr": ["0 partie", "1 partie", "2 parties"]}


def test_french_punctuation_never_starts_a_line():
    assert translator("fr")("share-code", code="a : b") == "Code\xa0: a : b"
