"""A game's files as a reader gets them: in one language, so that no other is fetched or sought."""

import io
import tokenize
from collections.abc import Mapping

from mkdocs_riddlebook._site.games.files import assigned
from mkdocs_riddlebook._site.games.strings import TRANSLATIONS_NAME, read_strings
from mkdocs_riddlebook._site.runtime import as_json
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import STRINGS_FILE, STRINGS_NAME, Entry


def in_language(
    sources: Sources, path: str, translations: Mapping[str, Mapping[str, Entry]]
) -> bytes:
    content = sources.read(path)
    module = ".".join(path.removesuffix(".py").split("/")[:2])
    if not module.startswith("widgets.") or module not in sources.modules:
        return content
    translated = dict(translations.get(module, {}))
    if path == sources.main(module):
        content = _with_value(content, TRANSLATIONS_NAME, {})
        if translated:
            return _with_value(content, STRINGS_NAME, read_strings(sources, module) | translated)
    elif translated and path == f"{module.replace('.', '/')}/{STRINGS_FILE}":
        return as_json(read_strings(sources, module) | translated)
    return content


def _with_value(code: bytes, name: str, value: object) -> bytes:
    """Every other line keeps its number, for the sake of tracebacks."""
    node = assigned(code, name)
    if not node:
        return code
    # The parser's columns count the bytes of UTF-8, whatever the file's encoding.
    encoding, _ = tokenize.detect_encoding(io.BytesIO(code).readline)
    lines = code.decode(encoding).encode().splitlines(keepends=True)
    last = (node.end_lineno or node.lineno) - 1
    before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
    after = lines[last][node.end_col_offset :] + b"".join(lines[last + 1 :])
    written = f"({value!a}{chr(10) * (last + 1 - node.lineno)})"
    return (before.decode() + written + after.decode()).encode(encoding)
