"""A block's YAML settings, with their line numbers and computed values."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import yaml

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.scalars import as_spelt, plain_scalar
from mkdocs_riddlebook._reading.slips.prose import check_plain
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._rendering.prose import computed
from mkdocs_riddlebook._rendering.stash import CLOSE, OPEN
from mkdocs_riddlebook._workshop.references import Reference
from riddlebook._inner import suggest

_HELD = re.compile(rf"{OPEN}(\d+){CLOSE}")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NUMBERS, _NAMES = ("answer", "within", "places"), ("check", "draw")
_QUOTE_IT = "put text that holds a colon, a comma or a leading symbol in quotes"


class Settings:
    """Each reader takes its setting away, so `rest` is what the block itself has no use for."""

    def __init__(self, page: Page, lines: list[Line], block: str) -> None:
        self._page, self._lines, self._block = page, lines, block
        self._values: list[re.Match[str]] = []
        self._nodes: dict[str, yaml.Node] = {}
        self._at: dict[str, int] = {}
        if root := self._parse():
            self._load(root)

    def __contains__(self, key: str) -> bool:
        return key in self._nodes

    def line(self, key: str | None) -> int | None:
        return self._at.get(key or "")

    def peek(self, key: str) -> str:
        return str(self._nodes[key].value)

    def allow_only(self, keys: Iterable[str]) -> None:
        for key in self._nodes:
            if key not in keys:
                message = f"a {self._block} has no setting `{key}`; {suggest(key, keys)}"
                raise Mistake(message, self._at[key])

    def require(self, key: str, example: str) -> None:
        node = self._nodes.get(key)
        if node is None or node.value == "":
            near = suggest(key, self._nodes, "")
            if node is None and near.startswith("did you mean"):
                typo = near.split("`")[1]
                raise Mistake(
                    f"there is no setting `{typo}`; did you mean `{key}`?", self._at[typo]
                )
            raise Mistake(
                f"the {self._block} has no `{key}`; add `{key}: {example}`", self.line(key)
            )

    def markdown(self, key: str) -> str | None:
        """The text as written, its values not yet filled in."""
        held = self._scalar(key)
        return held and _HELD.sub(lambda token: self._values[int(token[1])][0], held)

    def text(self, key: str) -> str | None:
        if held := self._scalar(key):
            unescaped = re.sub(r"\\\{\{[^{}]*", "", " ".join(held.split()))
            check_plain(self._page, unescaped, self._at[key])
        with self.locating(key):
            return held and self._filled(held)

    def reference(self, key: str) -> Reference | None:
        if key not in self:
            return None
        self.require(key, "module.name")
        written = self.markdown(key) or ""
        match = VALUE.fullmatch(written)
        with self.locating(key):
            return self._page.build.reference(match["name"] if match else written)

    def data(self, key: str, read: Callable[[str], object] = plain_scalar) -> Any:
        """Plain data, in which a value that stands alone is a `Reference`."""
        with self.locating(key):
            return self._data(self._nodes.pop(key), read, set(), 0) if key in self else None

    def each(
        self, key: str, compute: Callable[[Reference], list[dict[str, str]]]
    ) -> list["Settings"]:
        """The entries of a list of settings. A bare entry is the value of `move`.

        If the list is one computed value, `compute` fetches its entries.
        """
        node = self._nodes[key]
        if isinstance(node, yaml.ScalarNode) and isinstance(listed := self.data(key), Reference):
            scalar = partial(yaml.ScalarNode, "", start_mark=node.start_mark, style="'")
            with self.locating(key):
                pairs = [[(scalar(k), scalar(v)) for k, v in e.items()] for e in compute(listed)]
            node = yaml.SequenceNode("", [yaml.MappingNode("", entry) for entry in pairs])
        self._nodes.pop(key, None)
        if not isinstance(node, yaml.SequenceNode):
            raise Mistake(f"`{key}` is not a list; start each entry with `- `", self._at[key])
        entries = []
        for item in node.value:
            entry = Settings(self._page, [], "step")
            entry._lines, entry._values = self._lines, self._values
            if isinstance(item, yaml.MappingNode):
                entry._load(item)
            else:
                entry._nodes["move"], entry._at["move"] = item, self._line_of(item.start_mark)
            entries.append(entry)
        return entries

    def rest(self) -> dict[str, Any]:
        return {key: self.data(key) for key in list(self._nodes)}

    def options(self) -> dict[str, Any]:
        """As `rest`, for a game. Its options have types, so `0123` can stay text until then."""
        typed = {key: self.data(key, as_spelt) for key in list(self._nodes) if key != "deal"}
        return {**typed, **self.rest()}

    @contextmanager
    def locating(self, key: str | None = None) -> Iterator[None]:
        """Place a `Mistake` in the body at the setting that it names, or else at `key`."""
        try:
            yield
        except Mistake as mistake:
            line = mistake.line or self.line(mistake.key) or self.line(key)
            raise type(mistake)(mistake.message, line) from None

    def _parse(self) -> yaml.MappingNode | None:
        def hold(match: re.Match[str]) -> str:
            escaped = match.string[match.start() - 1] == "\\"
            if escaped or not self._page.build.names.may_be_module(match["module"]):
                return match[0]
            self._values.append(match)
            return f"{OPEN}{len(self._values) - 1}{CLOSE}"

        self._lines = [Line(line.number, " " * line.indent + line.bare) for line in self._lines]
        text = "\n".join(VALUE.sub(hold, line.text).replace("\t", " ") for line in self._lines)
        if max(map(len, re.findall(r"[\[{ ]+|(?:- )+", text)), default=0) > 200:
            raise Mistake("the settings are nested too deeply; flatten them")
        try:
            root = yaml.compose(text, _LOADER) if text else None
        except yaml.YAMLError as error:
            line = self._line_of(getattr(error, "problem_mark", None))
            why = getattr(error, "problem", None) or "a character that YAML forbids"
            message = f"cannot read the settings ({why}); write `key: value`, and {_QUOTE_IT}"
            raise Mistake(message, line) from None
        if root is None or isinstance(root, yaml.MappingNode):
            return root
        message = "cannot read the settings; write `key: value`, with a space after the colon"
        raise Mistake(message, self._line_of(root.start_mark))

    def _load(self, mapping: yaml.MappingNode) -> None:
        for key, line, node in self._pairs(mapping):
            self._nodes[key], self._at[key] = node, line

    def _pairs(self, mapping: yaml.MappingNode) -> Iterator[tuple[str, int, yaml.Node]]:
        seen = set()
        for name, node in mapping.value:
            key, line = name.value, self._line_of(name.start_mark)
            if not isinstance(key, str):
                message = "these braces are not a computed value; name one of the site's modules"
                raise Mistake(message, line)
            if key in seen:
                raise Mistake(f"`{key}` is set twice; remove one", line)
            if mapping.flow_style and node.value == "" and not node.style:
                raise Mistake(f"a comma has cut `{key}` off its value; {_QUOTE_IT}", line)
            seen.add(key)
            yield key, line, node

    def _line_at(self, mark: Any) -> Line:
        return self._lines[min(mark.line if mark else 0, len(self._lines) - 1)]

    def _line_of(self, mark: Any) -> int:
        return self._line_at(mark).number

    def _scalar(self, key: str) -> str | None:
        node = self._nodes.pop(key, None)
        if node is None:
            return None
        if not isinstance(node, yaml.ScalarNode):
            raise Mistake(_not_one_value(key, node), self._at[key])
        if not node.style and re.search(r" #(\S| \d)", self._line_at(node.end_mark).text):
            message = f"YAML would drop the `#` in `{key}` and all after it; put the text in quotes"
            raise Mistake(message, self._at[key])
        return str(node.value)

    def _filled(self, held: str) -> str:
        def fill(token: re.Match[str]) -> str:
            return computed(self._page, self._values[int(token[1])][0]).text

        return _HELD.sub(fill, held.replace("\\{{", "{{"))

    def _data(
        self, node: yaml.Node, read: Callable[[str], object], seen: set[int], depth: int
    ) -> Any:
        if id(node) in seen or depth > _limits.NESTING:
            raise Mistake("the settings are nested too deeply, or use an alias; write them out")
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            return {
                key: self._data(item, read, seen, depth + 1) for key, _, item in self._pairs(node)
            }
        if isinstance(node, yaml.SequenceNode):
            written = self._line_at(node.start_mark).text
            if node.flow_style and re.search(r"\d,0\d\d\b", written):
                raise Mistake("commas split the numbers in this list; write 1000, not 1,000")
            return [self._data(item, read, seen, depth + 1) for item in node.value]
        alone = _HELD.fullmatch(node.value)
        if alone and not (value := self._values[int(alone[1])])["filter"]:
            self._page.count_value(value[0])
            return self._page.build.reference(value["name"])
        text = self._filled(node.value)
        return text if getattr(node, "style", None) else read(text)


def _not_one_value(key: str, node: yaml.Node) -> str:
    if isinstance(node, yaml.SequenceNode) and key in _NUMBERS:
        return f"`{key}` is a list, but it takes one number; give one, or ask a question for each"
    if isinstance(node, yaml.MappingNode) and node.flow_style and key in (*_NUMBERS, *_NAMES):
        return f"the braces in `{key}` are not a computed value; name one of the site's modules"
    kind = "a list" if isinstance(node, yaml.SequenceNode) else "more settings"
    return f"YAML reads `{key}` as {kind}, but it takes one text; put it in quotes"
