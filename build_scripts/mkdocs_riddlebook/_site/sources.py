"""The site's own Python: flat modules in `widgets/` and `build_scripts/`."""

import ast
import hashlib
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import riddlebook
from mkdocs_riddlebook._mistakes import Mistake

FOLDERS = ("widgets", "build_scripts")


class Import(NamedTuple):
    module: str  # Dotted, such as `widgets.helper` or `numpy.linalg`.
    line: int
    lazy: bool  # Inside a function.
    optional: bool  # Inside `try`, or `if TYPE_CHECKING`.


def imports_in(tree: ast.AST, package: str = "") -> Iterator[Import]:
    stack = [(tree, False, False)]
    while stack:
        node, lazy, optional = stack.pop()
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, node.lineno, lazy, optional) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = ".".join(filter(None, [package if node.level else "", node.module]))
            names = [f"{base}.{alias.name}" for alias in node.names] if base in FOLDERS else [base]
            yield from (Import(name, node.lineno, lazy, optional) for name in names)
        lazy = lazy or isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        optional = optional or _is_guard(node)
        stack += [(child, lazy, optional) for child in ast.iter_child_nodes(node)]


def _defined(node: ast.AST) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.ClassDef)):
            yield child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif isinstance(child, (ast.stmt, ast.Tuple)):
            yield from _defined(child)


def _is_guard(node: ast.AST) -> bool:
    if isinstance(node, ast.Try):
        caught = " ".join(ast.unparse(h.type) for h in node.handlers if h.type)
        return "ImportError" in caught or "ModuleNotFoundError" in caught
    guards = ("TYPE_CHECKING", "'__main__'")
    return isinstance(node, ast.If) and ast.unparse(node.test).endswith(guards)


class _Outline(NamedTuple):
    imports: list[Import]
    defined: set[str]  # At its top level.
    data: set[str]  # The files that it names in a string.


class Sources:
    """A snapshot of the two folders, for one build. Paths are relative, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = {
            f"{folder}/{unicodedata.normalize('NFC', path.name)}": path
            for folder in FOLDERS
            for path in sorted((root / folder).glob("[!.]*"))
            if path.is_file()
        }
        self.read = cache(lambda path: self.files[path].read_bytes())
        self._outline = cache(self._find_outline)

    @cached_property
    def names(self) -> frozenset[str]:
        """What a reference may start with."""
        stems = (Path(path).stem for path in self.files if path.endswith(".py"))
        return frozenset({"riddlebook", *(stem for stem in stems if stem != "__init__")})

    def module(self, name: str) -> str:
        """The importable name of one of `names`."""
        found = [f"{folder}/{name}.py" for folder in FOLDERS if f"{folder}/{name}.py" in self.files]
        if name == "riddlebook":
            if found:
                raise Mistake(f"{found[0]} clashes with the riddlebook package; rename the file")
            return name
        if len(found) > 1:
            raise Mistake(f"`{name}` is both {found[0]} and {found[1]}; rename one of them")
        return found[0].removesuffix(".py").replace("/", ".")

    def imports(self, path: str) -> list[Import]:
        return self._outline(path).imports

    def defined(self, path: str) -> set[str]:
        return self._outline(path).defined

    def closure(self, modules: Iterable[str], *, lazy_too: bool = True) -> list[str]:
        """The files that `modules` import, however indirectly, and the data files they name."""
        found: set[str] = set()
        waiting = list(modules)
        while waiting:
            path = "/".join(waiting.pop().split(".")[:2]) + ".py"
            if path in self.files and path not in found:
                found.add(path)
                waiting += [each.module for each in self.imports(path) if lazy_too or not each.lazy]
                found.update(self._outline(path).data)
        return sorted(found)

    def digest(self, paths: Iterable[str]) -> str:
        """Changes when one of `paths` does, or riddlebook itself."""
        return digest(self._own_digest, *(part for p in paths for part in (p, self.read(p))))

    @cached_property
    def _own_digest(self) -> str:
        here = Path(__file__).parents[1]
        jobs = sorted(
            [*here.glob("*.py"), *here.glob("_site/*.py"), *here.glob("_workshop/**/*.py")]
        )
        return digest(*(path.read_bytes() for path in [*package_files().values(), *jobs]))

    def _find_outline(self, path: str) -> _Outline:
        try:
            tree = ast.parse(self.read(path))
        except (SyntaxError, ValueError):
            return _Outline([], set(), set())  # Importing it reports the error, with its line.
        folder = path.partition("/")[0]
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        texts = [each for each in constants if isinstance(each, str) and not each.endswith(".py")]
        data = self.files.keys() & {*texts, *(f"{folder}/{text}" for text in texts)}
        imports = sorted(imports_in(tree, folder), key=lambda each: each.line)
        return _Outline(imports, set(_defined(tree)), data)


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            # However an editor stores an accent, a block keeps its readers' saved work.
            part = unicodedata.normalize("NFC", part).encode(errors="replace")
        summed.update(b"%d:%b" % (len(part), part))
    return summed.hexdigest()[:16]


def package_files() -> dict[str, Path]:
    """The files of the `riddlebook` package, by their path in an archive."""
    folder = Path(riddlebook.__file__).parent
    paths = sorted([*folder.rglob("*.py"), *folder.rglob("*.json")])
    return {path.relative_to(folder.parent).as_posix(): path for path in paths}
