"""The build's tasks that run inside Pyodide, on the folder mounted at /work."""

import ast
import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK = Path("/work")
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


async def compile_all() -> None:
    for job in json.loads((WORK / "jobs.json").read_text()):
        tree = ast.parse(job["source"], job["name"])
        if not job["keep_docs"]:
            _shorten_docs(tree)
            _drop_annotations(tree)
        code = compile(tree, job["name"], "exec", dont_inherit=True)
        (WORK / job["key"]).write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))


def _shorten_docs(tree: ast.Module) -> None:
    """Docstrings are dead weight, but a dataclass with none spends a millisecond making one up."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            documented = ast.get_docstring(node, clean=False) is not None
            if documented or (isinstance(node, ast.ClassDef) and node.decorator_list):
                stub = ast.Expr(ast.Constant("-"))
                node.body[: int(documented)] = [
                    ast.fix_missing_locations(ast.copy_location(stub, node.body[0]))
                ]


def _drop_annotations(tree: ast.Module) -> None:
    """Each function's are compiled to a function of their own. Only a decorator would ever read them."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None


async def trace_imports() -> None:
    """List the standard library's files that are loaded by importing the wanted modules."""
    sys.path.append(str(WORK))
    for name in json.loads((WORK / "wanted.json").read_text()):
        import_module(name)
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    used = sorted(file.partition(".zip/")[2] for file in files if ".zip/" in file)
    (WORK / "used.json").write_text(json.dumps(used))
