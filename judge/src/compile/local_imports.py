"""Checks the syntax of the source named, and prints the modules beside it that it imports."""

import ast
import importlib.util
import sys
import traceback
from pathlib import Path
from typing import Iterator


def imported(node: ast.AST) -> Iterator[str]:
    """An import in a `try`, or under a condition, is taken to be switched off on the judge."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.module
    elif isinstance(node, ast.If) and "__name__" not in ast.dump(node.test):
        return
    elif not (isinstance(node, ast.Try) and node.handlers):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def is_in(folder: Path, module: str) -> bool:
    spec = module != "__main__" and importlib.util.find_spec(module)
    places = spec and (spec.submodule_search_locations or [spec.origin or ""])
    return any(Path(place).parent == folder for place in places or [])


source = Path(sys.argv[1])
code, beside = source.read_bytes(), source.resolve().parent
try:
    compile(code, sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
sys.path.insert(0, str(beside))
modules = {name.split(".")[0] for name in imported(ast.parse(code))}
print(*sorted(name for name in modules if is_in(beside, name)))
