import ast
import re
import sys
from pathlib import Path

import riddlebook


def test_imports_run_one_way_and_need_only_the_standard_library():
    for path in Path(riddlebook.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and not node.level:
                names = [node.module]
            for name in names:
                top = name.partition(".")[0]
                assert top in sys.stdlib_module_names or top.lstrip("_").startswith("riddlebook")
                if "puzzles" in path.parts and top == "riddlebook":
                    assert name.startswith("riddlebook.puzzles"), path


def test_a_stock_game_imports_nothing_private():
    paths = list(Path(riddlebook.__file__).parent.glob("games/*/*.py"))
    assert paths
    for path in paths:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                assert not re.search(r"\b_", ast.unparse(node)), path
