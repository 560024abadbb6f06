"""What the blocks that hold editable Python share."""

import ast
import json
import re
import unicodedata
from typing import NamedTuple

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.passage import Verbatim
from mkdocs_riddlebook._reading.structure import texts
from mkdocs_riddlebook._reading.syntax import Sequel
from mkdocs_riddlebook._rendering.elements import Flow, unlisted
from mkdocs_riddlebook._rendering.spot import Filing, Spot
from mkdocs_riddlebook._site.sources import imports_in
from riddlebook import Content, tag
from riddlebook._inner import nearest

# The browser can import these modules, but not use them.
_NEEDS_A_SYSTEM = frozenset({"concurrent", "multiprocessing", "socket", "subprocess", "threading"})
_PLOTTING = (
    "the code imports `matplotlib`, which is too large for the browser; for a plot that readers "
    "can change, write `from riddlebook import parts, show` and `show(parts.plot(...))`"
)
UNHEARD = (
    "the code asks for input, and its `except` hides that nobody answers; put an `input` block "
    "straight after it, with a line for each answer"
)
NO_PICTURE = "`alt` describes a plot or a drawing, and the build has none to show; remove it"

INPUT = Sequel("input", r"\binput\s*\(|\bstdin\b|(text|num)input\b", ("stdin", "in", "sample"))
# A word on a fence, with any value. Word processors curl the quotes.
_WORD = re.compile(r"""(?P<key>[^\s=:]+)(?:\s*[=:]\s*(?P<value>"[^"]*"|'[^']*'|“[^”]*”|\S*))?""")
_SYNONYMS = dict.fromkeys(("error", "errors", "fails", "throws"), "raises")


class Words(NamedTuple):
    """What follows a block's name on its fence."""

    rest: str  # For the highlighter.
    raises: str | None = None  # The name of an error, or "" for any.
    alt: str = ""
    readonly: bool = False


class Sample(NamedTuple):
    """The lines that the build types."""

    lines: list[str]
    line: int  # Of its fence.
    written: list[str]

    def listing(self) -> Content:
        """After code that reads nothing, the fence is only a listing."""
        return Flow((Verbatim(self.written, self.line),), as_on_page=True)


class Editable(NamedTuple):
    setup: dict[str, object]  # `Job` in the host's code/sandbox.ts.
    filing: Filing
    words: str = ""  # For the highlighter.
    solution: str = ""


def read_words(block: Block) -> Words:
    rest, found = block.argument, {}
    for word in _WORD.finditer(block.argument):
        key = word["key"].lower()
        if key in _READERS:
            if key in found:
                raise Mistake(f"the fence has `{key}` twice; remove one")
            found[key] = _READERS[key](block, word)
            rest = rest.replace(word[0], "", 1).strip()
        elif "{" not in block.argument[: word.end("key")]:  # Braces hold attributes.
            _note_if_stray(block, word)
    return Words(rest, found.get("raises"), found.get("alt", ""), "readonly" in found)


def _note_if_stray(block: Block, word: re.Match[str]) -> None:
    key = word["key"].lower()
    meant = _SYNONYMS.get(key) or nearest(key, ["raises", "readonly"], 0.72)
    if meant or word["value"] is None:
        fix = f"did you mean `{meant}`?" if meant else "remove it"
        message = f"`{word['key']}` means nothing on this fence, and may spoil the listing; {fix}"
        block.page.suspect(Slip(message, Odds.POSSIBLE), block.line)


def _raises(block: Block, word: re.Match[str]) -> str:
    if block.name != "python run":
        raise Mistake(
            "`raises` is only for a `python run` block; remove it: an exercise's starter may "
            "fail anyway, and its checks can expect an error with `try` and `except`"
        )
    if word["value"] is None:
        if named := re.match(r"\s+([A-Z][\w.]*)(\s|$)", word.string[word.end() :]):
            raise Mistake(f"`raises` needs an equals sign; write `raises={named[1]}`")
        return ""
    name: str = word["value"].strip("\"'“”")
    if name.lower() in ("true", "false") or not all(map(str.isidentifier, name.split("."))):
        raise Mistake(f"`{word[0]}` names no error; write `raises`, or such as `raises=ValueError`")
    return name


def _alt(_: Block, word: re.Match[str]) -> str:
    value = word["value"] or ""
    if not re.fullmatch(r"""["'“].*\S.*["'”]""", value):
        raise Mistake('`alt` needs words between quotes; write `alt="what the picture shows"`')
    if word.string[word.end() :][:1].isalnum():
        raise Mistake(f"`alt` ends early, at {value}; inside it use the other kind of quotes")
    return " ".join(value[1:-1].split())


def _readonly(block: Block, word: re.Match[str]) -> str:
    if block.name != "python run" or word["value"] is not None:
        raise Mistake("`readonly` stands alone, and only after `python run`; mend it, or remove it")
    return ""


_READERS = {"raises": _raises, "alt": _alt, "readonly": _readonly}


def read_sample(block: Block) -> Sample | None:
    if not (piece := block.sequels.get(INPUT.name)):
        return None
    first, last = piece.lines
    written = texts(line.dedented(piece.margin) for line in (first, *piece.inner, last))
    typed = texts(line.dedented(first.indent) for line in piece.inner)
    return Sample([*map(as_typed, typed)], piece.line, written)


def as_typed(line: str) -> str:
    """Without the differences that an author cannot see."""
    return unicodedata.normalize("NFC", line).replace("\xa0", " ").rstrip()


def listing(source: str, words: str = "") -> Content:
    return tag("div", _fenced(source, words), class_="rb-listing")


def editor(
    spot: Spot, kind: str, code: Editable, above: Content = None, below: Content = None
) -> Content:
    summary = tag("summary", spot.text("page.solution"))
    solution = tag("details", summary, _fenced(code.solution), class_="rb-hidden rb-solution")
    return spot.root(
        "div",
        "rb-code",
        above,
        listing(str(code.setup["source"]), code.words),
        below,
        unlisted(solution) if code.solution else None,
        filing=code.filing,
        data_code=kind,
        data_game=code.setup.get("game"),
        data_setup=json.dumps(code.setup),
    )


def _fenced(source: str, words: str = "") -> Flow:
    """`source` as an ordinary fence, which the site's highlighter then takes."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", source)), default=0))
    return Flow((Verbatim([f"{fence}python {words}".rstrip(), *source.split("\n"), fence]),))


def modules_for(
    build: Build, source: str, first_line: int, missing: str | None = None
) -> list[str]:
    """The modules that `source` imports. Raises if the browser lacks one, but for `missing`."""
    try:
        imports = sorted(imports_in(ast.parse(source)), key=lambda each: each.line)
    except (SyntaxError, ValueError):
        return []  # Running it reports the error, unless it is a starter with gaps to fill.
    imports = [each for each in imports if not f"{each.module}.".startswith(f"{missing}.")]
    for each in imports:
        if problem := build.shipping.lacking(each):
            is_plotting = each.module.partition(".")[0] == "matplotlib"
            message = _PLOTTING if is_plotting else f"the code imports {problem}"
            raise Mistake(message, first_line + each.line - 1)
        if not each.optional and each.module.partition(".")[0] in _NEEDS_A_SYSTEM:
            message = f"the code imports `{each.module}`, which cannot work in a browser; drop it"
            raise Mistake(message, first_line + each.line - 1)
    return [each.module for each in imports]
