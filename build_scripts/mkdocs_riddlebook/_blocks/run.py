"""The `python run` block: code that the build runs, shown with what it prints."""

import re
from html import escape
from itertools import zip_longest

from mkdocs_riddlebook._markdown.block import Block
from mkdocs_riddlebook._markdown.structure import Piece
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._workshop import code


def render(block: Block) -> list[str]:
    page, workshop = block.page, block.build.workshop
    options = take_id(block)
    source = "\n".join(line.text for line in block.body)
    page.memory.setdefault("run", []).append(source)
    printed = workshop.run(
        "the code", code.run_block, page.path, source, block.line + 1, workshop.seconds
    )
    if block.sequel:
        _compare(printed, block.sequel)
    page.counts["code block"] += 1
    shown = f'<pre class="rb-output">{escape(printed.rstrip())}</pre>' if printed.strip() else ""
    return [
        *block.html(f"<div {block.attributes('rb-code')}>"),
        *listing(source, options),
        *block.html(f"{shown}</div>"),
    ]


def take_id(block: Block) -> str:
    """Claim an `id=name` after the fence's name. The other words are for the highlighter."""
    match = re.search(r"""(?:^|\s)id[=:]\s*["']?([^\s"']*)["']?""", block.argument)
    block.claim_id(match[1] if match else None, block.line)
    return block.argument.replace(match[0], "").strip() if match else block.argument


def listing(source: str, options: str = "") -> list[str]:
    """`source` as an ordinary fence, which the site's highlighter then takes."""
    fence = "`" * (3 + max(map(len, re.findall("`+", source)), default=0))
    return ["", f"{fence}python {options}".rstrip(), *source.split("\n"), fence, ""]


def _compare(printed: str, output: Piece) -> None:
    if not output.closed:
        raise Mistake(
            f"the `output` block is never closed; end it with {output.marker}", output.line
        )
    margin = output.lines[0].indent
    expected = _tidy("\n".join(line.dedented(margin).text for line in output.inner))
    blank = next((at for at, line in enumerate(output.inner) if line.bare), 0)
    for at, (old, new) in enumerate(zip_longest(expected, _tidy(printed))):
        if old != new:
            says, prints = ("nothing" if each is None else repr(each) for each in (old, new))
            raise Mistake(
                f"the output is stale: it says {says} where the code prints {prints}; "
                "update it, or remove the `output` block",
                min(output.line + 1 + blank + at, output.lines[-1].number),
            )


def _tidy(text: str) -> list[str]:
    lines = [line.expandtabs(4).replace("\xa0", " ").rstrip() for line in text.splitlines()]
    return "\n".join(lines).strip("\n").splitlines()
