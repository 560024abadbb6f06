"""The `python run` block: code that the build runs, shown with what it prints."""

import ast
from dataclasses import dataclass, field
from html import escape
from itertools import zip_longest

from mkdocs_riddlebook._blocks.code import editable, listed, modules_for, take_id
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Piece
from mkdocs_riddlebook._workshop.jobs import code


@dataclass
class _Earlier:
    """What the page's run blocks so far mean for the next one."""

    modules: list[str] = field(default_factory=list)
    # Names that blocks which the browser cannot run may have set or changed.
    out_of_reach: set[str] = field(default_factory=set)


def render(block: Block) -> list[str]:
    page, workshop = block.page, block.build.workshop
    words = take_id(block)
    source = "\n".join(line.text for line in block.body)
    earlier = page.memory.setdefault("run", _Earlier())
    since = len(workshop.reads)
    printed = workshop.run(
        "the code", code.run_block, page.path, source, block.line + 1, workshop.seconds
    )
    if block.sequel:
        _compare(printed, block.sequel)
    page.counts["code block"] += 1
    if setup := _setup(block, source, earlier, since):
        progress = block.progress([source], [source], task=False)
        start = editable(block, "run", progress, setup, words=words)
    else:
        start = listed(block, block.attributes("rb-code"), source, words=words)
    shown = f'<pre class="rb-output">{escape(printed.rstrip())}</pre>' if printed.strip() else ""
    return [*start, *block.html(f"{shown}</div>")]


def _setup(block: Block, source: str, earlier: _Earlier, since: int) -> dict[str, object] | None:
    """What the browser needs to run the block, or `None` if it cannot."""
    nodes = list(ast.walk(ast.parse(source)))
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    try:
        modules = [*earlier.modules, *modules_for(block.build, source, block.line + 1)]
        borrowed = read - {name for node in nodes for name in _names_bound_afresh(node)}
        block.build.check_reads(modules, block.build.workshop.reads, since)
        if not borrowed & earlier.out_of_reach:
            shipped = block.build.ship(modules, lazy_too=False)
            earlier.modules = modules
            return {"source": source, "code": shipped}
    except Mistake:
        pass  # The build has run it, so it is right. It just stays a listing.
    earlier.out_of_reach.update(filter(None, map(_name_changed_by, nodes)))
    return None


def _names_bound_afresh(node: ast.AST) -> set[str]:
    def names(tree: ast.AST) -> set[str]:
        return {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}

    if isinstance(node, (ast.For, ast.comprehension)):
        return names(node.target) - names(node.iter)
    if isinstance(node, ast.Assign):
        return {each.id for each in node.targets if isinstance(each, ast.Name)} - names(node.value)
    if isinstance(node, ast.alias):
        return {(node.asname or node.name).partition(".")[0]}
    return {node.arg} if isinstance(node, ast.arg) else set()


def _name_changed_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.alias):
        return (node.asname or node.name).partition(".")[0]
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return node.name
    if isinstance(node, (ast.Attribute, ast.Subscript)):  # As in `rows.append(...)`.
        return node.value.id if isinstance(node.value, ast.Name) else None
    return node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else None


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
