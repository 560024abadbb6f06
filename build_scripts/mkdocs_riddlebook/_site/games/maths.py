"""The texts that a game may show, as far as its files tell without running it."""

import ast
import re
from collections.abc import Iterator

from mkdocs_riddlebook._site.games.files import GameFiles, parsed
from mkdocs_riddlebook._site.games.strings import TRANSLATIONS_NAME, forms_in, read_strings
from mkdocs_riddlebook._site.games.styles import STYLE_NAME
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import STRINGS_NAME, TEX_END, TEX_START, Locale

_ANY_FORMULA = f"{TEX_START}x{TEX_END}"
_BROUGHT = (STRINGS_NAME, TRANSLATIONS_NAME, STYLE_NAME)
_FIELD = re.compile(r"\{(\{)|\}(\})|\{[^{}]*\}")


def texts_of(sources: Sources, module: str, locale: Locale) -> Iterator[str]:
    """Each field of an f-string stands as a digit, and each use of `parts.maths` as a formula."""
    for _, code in GameFiles(sources, module).code():
        if any(sign in code for sign in (b"$", b"\\", b"maths")):
            yield from _texts_in(parsed(code))
    for key, original in read_strings(sources, module).items():
        for form in forms_in(locale.of_game(module, key, original)):
            yield _FIELD.sub(lambda found: found[1] or found[2] or "1", form)


def _texts_in(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Attribute(ast.Name("re"))):
            return  # Docstrings and patterns are never shown.
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if name in _BROUGHT:
            return
        case ast.Attribute(ast.Name("parts") | ast.Attribute(_, "parts"), "maths"):
            yield _ANY_FORMULA
        case ast.ImportFrom("riddlebook.parts", names) if any(x.name == "maths" for x in names):
            yield _ANY_FORMULA
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(values):
            yield "".join(str(x.value) if isinstance(x, ast.Constant) else "1" for x in values)
            for field in values:
                if isinstance(field, ast.FormattedValue):
                    yield from _texts_in(field.value)
            return
    for child in ast.iter_child_nodes(node):
        yield from _texts_in(child)
