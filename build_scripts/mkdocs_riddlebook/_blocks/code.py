"""What the blocks that hold editable Python share."""

import ast
import json
import re
from typing import NamedTuple

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.passage import Verbatim
from mkdocs_riddlebook._rendering.elements import Flow, unlisted
from mkdocs_riddlebook._rendering.spot import Filing, Spot
from mkdocs_riddlebook._site.sources import imports_in
from riddlebook import Content, tag

# The browser can import these modules, but not use them.
_NEEDS_A_SYSTEM = frozenset({"concurrent", "multiprocessing", "socket", "subprocess", "threading"})


class Editable(NamedTuple):
    setup: dict[str, object]  # `Job` in the host's code/sandbox.ts.
    filing: Filing
    words: str = ""  # For the highlighter.
    solution: str = ""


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


def modules_for(build: Build, source: str, first_line: int) -> list[str]:
    """The modules that `source` imports. Raises if the browser lacks one."""
    try:
        imports = sorted(imports_in(ast.parse(source)), key=lambda each: each.line)
    except (SyntaxError, ValueError):
        return []  # Running it reports the error, unless it is a starter with gaps to fill.
    for each in imports:
        if problem := build.shipping.lacking(each):
            raise Mistake(f"the code imports {problem}", first_line + each.line - 1)
        if not each.optional and each.module.partition(".")[0] in _NEEDS_A_SYSTEM:
            message = f"the code imports `{each.module}`, which cannot work in a browser; drop it"
            raise Mistake(message, first_line + each.line - 1)
    return [each.module for each in imports]
