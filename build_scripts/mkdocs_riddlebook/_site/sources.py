"""The site's own Python: the modules in `widgets/` and `build_scripts/`, and games' folders."""

import ast
import hashlib
import os
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import riddlebook
from mkdocs_riddlebook._mistakes import Mistake
from riddlebook._inner import STRINGS_FILE

FOLDERS = ("widgets", "build_scripts")
STYLE_FILE = "style.css"
LANGUAGES = "languages"  # The folder of a site's own catalogues.


class Import(NamedTuple):
    module: str  # Dotted, such as `widgets.helper` or `numpy.linalg`.
    line: int
    lazy: bool  # Inside a function.
    optional: bool  # Inside `try`, or `if TYPE_CHECKING`.
    names: tuple[str, ...] = ()  # What it takes from the module.


def imports_in(tree: ast.AST, package: str = "") -> Iterator[Import]:
    stack = [(tree, False, False)]
    while stack:
        node, lazy, optional = stack.pop()
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, node.lineno, lazy, optional) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = package.rsplit(".", node.level - 1)[0] if node.level else ""
            base = ".".join(filter(None, [start, node.module]))
            names = tuple(alias.name for alias in node.names)
            if base in FOLDERS:
                yield from (Import(f"{base}.{name}", node.lineno, lazy, optional) for name in names)
            else:
                yield Import(base, node.lineno, lazy, optional, names)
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


def files_in(folder: Path, name: str) -> dict[str, Path]:
    """All that is in a game's folder, by its path with `name` for the folder."""
    files = {}
    for path in sorted(folder.glob("[!.]*")):
        inner = f"{name}/{unicodedata.normalize('NFC', path.name)}"
        if path.is_file():
            files[inner] = path
        elif path.name != "__pycache__" and not path.is_symlink():
            files |= files_in(path, inner)
    return files


def may_become_game(folder: Path) -> bool:
    """Whether it has a game's files, or is still empty."""
    if folder.name.startswith((".", "__")) or not folder.is_dir():
        return False
    names = [path.name for path in folder.glob("[!.]*")]
    return not names or any(name.endswith((".py", STYLE_FILE, STRINGS_FILE)) for name in names)


def _is_game(main: Path) -> bool:
    """Whether a folder with this `__init__.py` may be a game. The build leaves the rest alone."""
    try:
        tree = ast.parse(main.read_bytes())
    except OSError:
        return False
    except (SyntaxError, ValueError):
        return True  # Importing it reports the error, with its line.
    taken = (node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias))
    return not {"update", "game", "*"}.isdisjoint([*_defined(tree), *taken])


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
        # Each module's Python files, by its importable name.
        self.modules = {
            path.removesuffix(".py").replace("/", "."): [path]
            for path in self.files
            if path.endswith(".py") and not path.endswith("/__init__.py")
        }
        # In riddlebook's own repository the package itself lies among the widgets.
        inner = sorted(filter(may_become_game, root.glob("widgets/*")))
        self._inner = [folder for folder in inner if folder.name != "riddlebook"]
        for folder in self._inner:
            name = unicodedata.normalize("NFC", folder.name)
            if _is_game(folder / "__init__.py"):
                inside = files_in(folder, f"widgets/{name}")
                self.files |= inside
                self.modules[f"widgets.{name}"] = [path for path in inside if path.endswith(".py")]
        self.read = cache(lambda path: self.files[path].read_bytes())
        self._outline = cache(self._find_outline)

    @cached_property
    def names(self) -> frozenset[str]:
        """What a reference may start with."""
        return frozenset({"riddlebook", *(module.partition(".")[2] for module in self.modules)})

    @property
    def watched(self) -> set[Path]:
        """The folders in which an edit may change the site. Others may hold what a build makes."""
        folders = {*(self.root / folder for folder in (*FOLDERS, LANGUAGES)), *self._inner}
        return {*filter(Path.is_dir, folders), *(path.parent for path in self.files.values())}

    def module(self, name: str) -> str:
        """The importable name of one of `names`."""
        found = [f"{folder}/{name}.py" for folder in FOLDERS if f"{folder}/{name}.py" in self.files]
        if name == "riddlebook":
            if found:
                raise Mistake(f"{found[0]} clashes with the riddlebook package; rename the file")
            return name
        if len(found) > 1:
            raise Mistake(f"`{name}` is both {found[0]} and {found[1]}; rename one of them")
        return found[0].removesuffix(".py").replace("/", ".") if found else f"widgets.{name}"

    def has(self, module: str) -> bool:
        """Whether a dotted name is one of the site's modules, or lies within one."""
        return _outermost(module) in self.modules

    def folder_with(self, name: str) -> str | None:
        """A game's folder that has a module of this name."""
        paths = {module: f"{module.replace('.', '/')}/{name}.py" for module in self.modules}
        return next((module for module, path in paths.items() if path in self.files), None)

    def main(self, module: str) -> str:
        """The file that importing one of `modules` runs."""
        paths = self.modules[module]
        return main if (main := f"{module.replace('.', '/')}/__init__.py") in paths else paths[0]

    def imports(self, path: str) -> list[Import]:
        return self._outline(path).imports

    def defined(self, path: str) -> set[str]:
        return self._outline(path).defined

    def closure(self, modules: Iterable[str], *, lazy_too: bool = True) -> list[str]:
        """The files that `modules` import, however indirectly, and the data files they name."""
        found: set[str] = set()
        waiting = list(modules)
        while waiting:
            for path in set(self.modules.get(_outermost(waiting.pop()), ())) - found:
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
        folder = path.rpartition("/")[0]
        constants = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
        texts = [each for each in constants if isinstance(each, str) and not each.endswith(".py")]
        if path.endswith("/__init__.py"):
            texts.append(STRINGS_FILE)
        data = self.files.keys() & {*texts, *(f"{folder}/{text}" for text in texts)}
        imports = sorted(imports_in(tree, folder.replace("/", ".")), key=lambda each: each.line)
        return _Outline(imports, set(_defined(tree)), data)


def _outermost(module: str) -> str:
    return ".".join(module.split(".")[:2])


def digest(*parts: str | bytes) -> str:
    summed = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            # However an editor stores an accent, a block keeps its readers' saved work.
            part = unicodedata.normalize("NFC", part).encode(errors="replace")
        summed.update(b"%d:%b" % (len(part), part))
    return summed.hexdigest()[:16]


def package_files() -> dict[str, Path]:
    """The `riddlebook` package's code and strings, by their path in an archive."""
    top = Path(riddlebook.__file__).parent
    files: dict[str, Path] = {}
    for folder, _, names in os.walk(top):
        inside = Path(folder).relative_to(top.parent).as_posix()
        wanted = (name for name in names if name.endswith((".py", ".json")))
        files |= {f"{inside}/{name}": Path(folder, name) for name in wanted}
    return dict(sorted(files.items()))
