"""Where a game keeps its code, its strings and its style."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import webencodings

import riddlebook.games
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._site.sources import Sources, files_in, imports_in
from riddlebook._inner import nearest

STOCK = "riddlebook.games"
STOCK_FOLDER = Path(riddlebook.games.__file__).parent
STOCK_GAMES = sorted(main.parent.name for main in STOCK_FOLDER.glob("*/__init__.py"))


class Brought(NamedTuple):
    """A game's strings or its style: a file's text, or a constant's value."""

    value: object
    path: str
    written: str  # As it stands in the file,
    line: int  # from this line on.

    def mistake(self, message: str, lines_down: int = 0) -> Mistake:
        return Mistake(f"{self.path}:{self.line + lines_down}: {message}")


class GameFiles:
    """The files of a stock game, or of one of the site's modules."""

    def __init__(self, sources: Sources, module: str) -> None:
        self.folder = module.replace(".", "/")
        if module in sources.modules:
            self._files, self._main = sources.files, sources.main(module)
            self._code = sources.modules[module]
        else:
            self._files = files_in(STOCK_FOLDER / module.rpartition(".")[2], self.folder)
            self._main = f"{self.folder}/__init__.py"
            self._code = [path for path in self._files if path.endswith(".py")]

    def code(self) -> Iterator[tuple[str, bytes]]:
        return ((path, self._files[path].read_bytes()) for path in self._code)

    def imported(self) -> Iterator[str]:
        """The dotted name of each module that it imports, and of all that it takes from one."""
        for path, code in self.code():
            for each in imports_in(parsed(code), path.rpartition("/")[0].replace("/", ".")):
                yield from (each.module, *(f"{each.module}.{name}" for name in each.names))

    def brought(self, constant: str, file: str) -> Brought | None:
        """Its `constant` if it sets one, and otherwise the text of `file` in its folder."""
        if found := self.constant(constant, file):
            return found
        if f"{self.folder}/{file}" in self._files:
            return self.file(file)
        if meant := nearest(file, self.unread(), 0.8):
            raise Mistake(f"nothing reads {self.folder}/{meant}; rename it to {file}")
        return None

    def constant(self, name: str, file: str) -> Brought | None:
        """`file` is what may stand in for it."""
        code = self._files[self._main].read_bytes()
        match _setting(code, name, imports_too=self._main.endswith("/__init__.py")):
            case ast.ImportFrom(lineno=line):
                cause = f"`{name}` is read without running the game"
                raise Mistake(f"{self._main}:{line}: {cause}; set it here, or use {file}")
            case ast.expr() as value:
                return self._constant(name, value, code)
        return None

    def file(self, name: str) -> Brought:
        path = f"{self.folder}/{name}"
        return read_file(path, self._files[path])

    def unread(self) -> Iterator[str]:
        """The files in its folder that are not code, and that its code does not name."""
        for path in self._files:
            folder, _, name = path.rpartition("/")
            is_data = folder == self.folder and not name.endswith(".py")
            if is_data and not any(name.encode() in code for _, code in self.code()):
                yield name

    def _constant(self, name: str, node: ast.expr, code: bytes) -> Brought:
        lines = b"\n".join(code.splitlines()[node.lineno - 1 : node.end_lineno])
        found = Brought(None, self._main, lines.decode(errors="replace"), node.lineno)
        try:
            return found._replace(value=ast.literal_eval(node))
        except (ValueError, TypeError):
            raise found.mistake(
                f"`{name}` is read without running the game; write it out in full, "
                "with no names, calls or f-strings"
            ) from None


def read_file(path: str, file: Path) -> Brought:
    try:
        text, _ = webencodings.decode(file.read_bytes(), "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = 1 + error.object.count(b"\n", 0, error.start)
        raise Mistake(f"{path}:{line}: the file is not UTF-8; save it as UTF-8") from None
    return Brought(text, path, text, 1)


def assigned(code: bytes, name: str) -> ast.expr | None:
    """What a module last sets `name` to, at its top level."""
    found = _setting(code, name, imports_too=False)
    return found if isinstance(found, ast.expr) else None


def _setting(code: bytes, name: str, *, imports_too: bool) -> ast.expr | ast.ImportFrom | None:
    for node in reversed(parsed(code).body) if name.encode() in code else ():
        match node:
            case ast.Assign([ast.Name(target)], value) | ast.AnnAssign(ast.Name(target), _, value):
                if target == name and value:
                    return value
            case ast.ImportFrom(names=names) if imports_too:
                if any(alias.name == name for alias in names):
                    return node
    return None


def parsed(code: bytes) -> ast.Module:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError):
        return ast.Module([], [])  # Importing it reports the error, with its line.
