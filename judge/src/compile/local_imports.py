"""Checks the syntax of the source named, and prints the modules beside it that it imports."""

import ast
import importlib.util
import sys
import traceback
from pathlib import Path
from typing import Iterator


def is_switched_off(node: ast.AST) -> bool:
    """An import in a `try`, or under a condition, is taken not to happen on the judge."""
    if isinstance(node, ast.If):
        names = (part.id for part in ast.walk(node.test) if isinstance(part, ast.Name))
        return "__name__" not in names
    return isinstance(node, ast.Try) and bool(node.handlers)


def imported(tree: ast.AST) -> Iterator[str]:
    """Without recursion, as a long expression makes a deep tree."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
        elif not is_switched_off(node):
            waiting.extend(ast.iter_child_nodes(node))


def is_in(folder: Path, module: str) -> bool:
    if module == "__main__":
        return False
    spec = importlib.util.find_spec(module)
    if spec is None:
        return False
    places = spec.submodule_search_locations or [spec.origin or ""]
    return any(Path(place).parent == folder for place in places)


def main(source: Path) -> None:
    code = source.read_bytes()
    # What Python can compile as a script must not be too deep for us, a few calls further in.
    sys.setrecursionlimit(2 * sys.getrecursionlimit())
    try:
        compile(code, str(source), "exec")
    except (SyntaxError, ValueError, RecursionError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))

    folder = source.resolve().parent
    sys.path.insert(0, str(folder))
    modules = {name.split(".")[0] for name in imported(ast.parse(code))}
    print(*sorted(name for name in modules if is_in(folder, name)))


main(Path(sys.argv[1]))
