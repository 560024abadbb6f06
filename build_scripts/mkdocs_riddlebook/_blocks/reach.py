"""Whether the browser can run a `python run` block, and if not, why."""

import ast
from dataclasses import dataclass, field

from mkdocs_riddlebook._blocks.code import modules_for
from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake


@dataclass
class _Earlier:
    """What the page's run blocks so far mean for the next one."""

    modules: list[str] = field(default_factory=list)
    # Names that blocks which the browser cannot run may have set or changed, each with the line of
    # the block that is the first cause.
    out_of_reach: dict[str, int] = field(default_factory=dict)


def setup_for(
    source: str, line: int, ask: Asker, since: int, missing: str | None
) -> dict[str, object] | None:
    """`None` if it stays a listing. That is no mistake, since the build has run it.

    `line` is its fence's, and its reads begin at `since`. `missing` is a module that it fails to
    import on purpose.
    """
    build, earlier = ask.build, ask.memory(_Earlier)
    cause = line
    try:
        modules = [*earlier.modules, *modules_for(build, source, line + 1, missing)]
        build.shipping.check_reads(modules, build.workshop.reads, since)
        if not (lost := sorted(_borrowed(_nodes(source)) & earlier.out_of_reach.keys())):
            shipped = build.shipping.ship(modules, lazy_too=False)
            earlier.modules = modules
            return {"source": source, "code": shipped}
        cause = earlier.out_of_reach[lost[0]]
        topic = f"the block on line {ask.page.line_in_file(cause)}"
        why = f"the code uses `{lost[0]}`, which needs {topic}; mend that, or set `{lost[0]}` here"
    except Mistake as mistake:
        topic = why = mistake.message
        line = mistake.line or line
    note = f'this block has no "Edit and run", since {why}. If that is meant, add `readonly`'
    ask.page.note_once(topic, f"{note} after `run`", line)
    keep_out(source, cause, ask)
    return None


def keep_out(source: str, cause: int, ask: Asker) -> None:
    """The browser will not run `source`, because of the block on line `cause`."""
    changed = filter(None, map(_name_changed_by, _nodes(source)))
    ask.memory(_Earlier).out_of_reach |= dict.fromkeys(changed, cause)


def _nodes(source: str) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return []  # It is an error on purpose.


def _borrowed(nodes: list[ast.AST]) -> set[str]:
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    return read - {name for node in nodes for name in _names_bound_afresh(node)}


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
