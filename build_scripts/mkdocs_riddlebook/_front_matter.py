"""Checks a page's file before MkDocs reads it, since MkDocs ignores broken front matter."""

import re

import yaml
from mkdocs.structure.files import File, InclusionLevel

from mkdocs_riddlebook._mistakes import Entry, line_of_key
from riddlebook._suggest import nearest

_FRONT_MATTER = re.compile(r"\s*---[ \t\xa0]*\n(.*?\n)(?:---|\.\.\.)[ \t\xa0]*(?:\n|\Z)", re.DOTALL)
_OURS = re.compile(
    r"(?m)^(summary|audience|minutes|picture)\s*:|^(title|description): *\{\{ *\w+\."
)
_IS_A_LESSON = re.compile(r"(?m)^(```widget|/// *(quiz|question))")


def tidy_page(file: File) -> list[Entry]:
    """Mend what an editor may have done to the file, in memory. Returns what cannot be mended."""
    if file.generated_by or file.inclusion is InclusionLevel.EXCLUDED:
        return []
    data = file.content_bytes
    text, mistakes = _read(data, file.src_uri)
    if text != _newlines(data.decode("utf-8-sig", "replace")):
        path = file.abs_src_path
        file.content_string = text
        file.abs_src_path = path  # Setting the content forgets it, and other plugins need it.
    return mistakes


def _newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read(data: bytes, name: str) -> tuple[str, list[Entry]]:
    """The page's text, with every line still at its number."""
    try:
        wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        return "", [Entry(name, line, "the file is not UTF-8 text; save it as UTF-8")]
    text = _newlines(text)
    match = _FRONT_MATTER.match(text)
    if not match or not _OURS.search(match[1]):
        return text, []
    blank = "\n" * text.count("\n", 0, match.start(1) - 1)
    settings = blank + match[1].replace("\xa0", " ").expandtabs(4)
    try:
        meta = yaml.load(settings, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (yaml.YAMLError, ValueError) as error:
        mark, why = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        message = f"cannot read the front matter ({why}); quote text with a colon or braces"
        return text, [Entry(name, mark.line + 2 if mark else 1, message)]
    text = f"---\n{settings}---\n{text[match.end() :]}"
    typo = isinstance(meta, dict) and nearest("summary", map(str, meta), 0.85)
    if typo and typo != "summary" and _IS_A_LESSON.search(text):
        message = f"`{typo}` gives the lesson no card; did you mean `summary`?"
        return text, [Entry(name, line_of_key(text, typo), message)]
    return text, []
