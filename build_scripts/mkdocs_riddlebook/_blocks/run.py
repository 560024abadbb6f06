"""The `python run` block: code that the build runs, shown with what it prints."""

import ast
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from mkdocs_riddlebook._blocks.code import Editable, editor, listing, modules_for
from mkdocs_riddlebook._blocks.kind import Kind
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.structure import Piece, texts
from mkdocs_riddlebook._reading.syntax import Sequel, Syntax
from mkdocs_riddlebook._rendering.spot import Filing, Spot
from mkdocs_riddlebook._workshop.jobs import code
from riddlebook import Content, tag


class Program(NamedTuple):
    source: str
    line: int
    words: str
    output: Piece | None


class Run(NamedTuple):
    program: Program
    printed: str
    setup: dict[str, object] | None  # `None` if the browser cannot run it.


@dataclass
class _Earlier:
    """What the page's run blocks so far mean for the next one."""

    modules: list[str] = field(default_factory=list)
    # Names that blocks which the browser cannot run may have set or changed.
    out_of_reach: set[str] = field(default_factory=set)


def read(block: Block) -> Program:
    return Program("\n".join(texts(block.body)), block.line + 1, block.argument, block.sequels.get("output"))


def evaluate(program: Program, ask: Asker) -> Run:
    workshop, (source, line, _, output) = ask.build.workshop, program
    since = len(workshop.reads)
    printed = workshop.run(
        "the code", code.run_block, ask.page.path, source, line, workshop.seconds
    )
    if output:
        _compare(printed, output)
    ask.count("code block")
    return Run(program, printed.rstrip(), _setup(program, ask, since))


def render(run: Run, spot: Spot) -> Content:
    (source, _, words, _), printed, setup = run
    shown = tag("pre", printed, class_="rb-output") if printed else None
    if not setup:
        return spot.root("div", "rb-code", listing(source, words), shown)
    filing = Filing([source], [source], task=False)
    return editor(spot, "run", Editable(setup, filing, words), below=shown)


def _setup(program: Program, ask: Asker, since: int) -> dict[str, object] | None:
    build, earlier = ask.build, ask.memory(_Earlier)
    nodes = list(ast.walk(ast.parse(program.source)))
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    try:
        modules = [*earlier.modules, *modules_for(build, program.source, program.line)]
        borrowed = read - {name for node in nodes for name in _names_bound_afresh(node)}
        build.shipping.check_reads(modules, build.workshop.reads, since)
        if not borrowed & earlier.out_of_reach:
            shipped = build.shipping.ship(modules, lazy_too=False)
            earlier.modules = modules
            return {"source": program.source, "code": shipped}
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


KINDS = [Kind(Syntax("python run", "code", sequels=(Sequel("output"),)), read, evaluate, render)]
