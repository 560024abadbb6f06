"""What the blocks that hold editable Python share."""

import ast
import json
import re
from typing import NamedTuple

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake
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


INPUT = Sequel("input", r"\binput\s*\(|\bstdin\b|(text|num)input\b", ("stdin", "in", "sample"))
# A word on a fence, with any value. Word processors curl the quotes.
_WORD = re.compile(r"""(?P<key>[^\s=:]+)(?:\s*[=:]\s*(?P<value>"[^"]*"|'[^']*'|“[^”]*”|\S*))?""")


class Words(NamedTuple):
    """What follows a block's name on its fence."""

    rest: str  # For the highlighter.
    raises: str | None = None  # The name of an error, or "" for any.
    alt: str = ""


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
        key, value = word["key"].lower(), word["value"]
        if key in ("raises", "alt"):
            if key in found:
                raise Mistake(f"the fence has `{key}` twice; remove one")
            found[key] = _raises(block, word) if key == "raises" else _alt(value or "")
            rest = rest.replace(word[0], "", 1).strip()
        elif nearest(key, ["raises"], 0.72) or key in ("error", "errors", "fails", "throws"):
            raise Mistake(f"`{word['key']}` means nothing here; did you mean `raises`?")
    return Words(rest, found.get("raises"), found.get("alt", ""))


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


def _alt(value: str) -> str:
    if not re.fullmatch(r"""["'“].*\S.*["'”]""", value):
        raise Mistake('`alt` needs words between quotes; write `alt="what the picture shows"`')
    return " ".join(value[1:-1].split())


def read_sample(block: Block) -> Sample | None:
    if not (piece := block.sequels.get(INPUT.name)):
        return None
    first, last = piece.lines
    written = texts(line.dedented(piece.margin) for line in (first, *piece.inner, last))
    typed = texts(line.dedented(first.indent) for line in piece.inner)
    return Sample([line.replace("\xa0", " ").rstrip() for line in typed], piece.line, written)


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
            raise Mistake(f"the code imports {problem}", first_line + each.line - 1)
        if not each.optional and each.module.partition(".")[0] in _NEEDS_A_SYSTEM:
            message = f"the code imports `{each.module}`, which cannot work in a browser; drop it"
            raise Mistake(message, first_line + each.line - 1)
    return [each.module for each in imports]
