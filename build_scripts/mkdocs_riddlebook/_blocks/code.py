"""What the blocks that hold editable Python share."""

import ast
import json
import re
from html import escape

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._site.sources import imports_in

# The browser can import these modules, but not use them.
_NEEDS_A_SYSTEM = frozenset({"concurrent", "multiprocessing", "socket", "subprocess", "threading"})


def take_id(block: Block) -> str:
    """Claim an `id=name` after the fence's name. The other words are for the highlighter."""
    match = re.search(r"""(?:^|\s)id[=:]\s*["']?([^\s"']*)["']?""", block.argument)
    block.claim_id(match[1] if match else None, block.line)
    return block.argument.replace(match[0], "").strip() if match else block.argument


def _fenced(source: str, words: str = "") -> list[str]:
    """`source` as an ordinary fence, which the site's highlighter then takes."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", source)), default=0))
    return ["", f"{fence}python {words}".rstrip(), *source.split("\n"), fence, ""]


def listed(block: Block, attributes: str, source: str, top: str = "", words: str = "") -> list[str]:
    """Opens the block, and lists `source` under `top`. `words` are for the highlighter."""
    start = block.html(f'<div {attributes}>{top}<div class="rb-listing">')
    return [*start, *_fenced(source, words), *block.html("</div>")]


def editable(
    block: Block, kind: str, progress: str, setup: dict[str, object], top: str = "", words: str = ""
) -> list[str]:
    """As `listed`, for `setup["source"]`. `setup` is `Job` in the host's code/sandbox.ts."""
    attributes = block.attributes("rb-code", code=kind, setup=json.dumps(setup))
    return listed(block, f"{attributes} {progress}", str(setup["source"]), top, words)


def hidden_solution(block: Block, source: str) -> list[str]:
    summary = f"<summary>{escape(block.text('page.solution'))}</summary>"
    return [
        *block.html(f'{search.start()}<details class="rb-hidden rb-solution">{summary}'),
        *_fenced(source),
        *block.html(f"</details>{search.END}"),
    ]


def modules_for(build: Build, source: str, first_line: int) -> list[str]:
    """The modules that `source` imports. Raises if the browser lacks one."""
    try:
        imports = sorted(imports_in(ast.parse(source)), key=lambda each: each.line)
    except (SyntaxError, ValueError):
        return []  # Running it reports the error, unless it is a starter with gaps to fill.
    for each in imports:
        if problem := build.lacking(each):
            raise Mistake(f"the code imports {problem}", first_line + each.line - 1)
        if not each.optional and each.module.partition(".")[0] in _NEEDS_A_SYSTEM:
            message = f"the code imports `{each.module}`, which cannot work in a browser; drop it"
            raise Mistake(message, first_line + each.line - 1)
    return [each.module for each in imports]
