"""A block's YAML settings, with their line numbers. Their values are not yet computed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from math import inf
from typing import Any, Literal, NamedTuple, TypeAlias

import yaml

from mkdocs_riddlebook import _limits
from mkdocs_riddlebook._mistakes import Mistake, a_block
from mkdocs_riddlebook._reading.header import instead_of, key_of
from mkdocs_riddlebook._reading.literals import note_commas
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.slips.prose import check_plain
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._reading.structure import CLOSE, OPEN, TOKEN, Line
from riddlebook._inner import nearest, suggest

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_IT = "put text that holds a colon, a comma or a leading symbol in quotes"
_NO_SPACE = "cannot read the settings; write `key: value`, with a space after the colon"

Wanted = Literal["text", "number", "name"]


class Text(NamedTuple):
    parts: tuple[str, ...]  # Plain text and computed values by turns, starting with text.
    line: int
    quoted: bool = False

    @property
    def lone_value(self) -> re.Match[str] | None:
        """The computed value that is all of it, if that has no filter."""
        alone = len(self.parts) == 3 and not any(self.parts[::2])
        value = VALUE.fullmatch(self.parts[1]) if alone else None
        return None if value and value["filter"] else value


class Name(NamedTuple):
    """Of something in the site's code, as in `coat.best`."""

    dotted: str
    line: int


Data: TypeAlias = Text | list["Data"] | dict[str, "Data"]


class Settings:
    def __init__(self, page: Page, lines: list[Line], block: str) -> None:
        self._page, self._lines, self._block = page, lines, block
        self._values: list[str] = []
        self._nodes: dict[str, yaml.Node] = {}
        self._at: dict[str, int] = {}
        self._begin()

    def __contains__(self, key: str) -> bool:
        return key in self._at

    def line(self, key: str | None) -> int | None:
        return self._at.get(key or "")

    def allow_only(self, keys: Iterable[str]) -> None:
        for key in self._at:
            if key not in keys:
                raise self._unknown(key, suggest(key, keys))

    def require(self, key: str, example: str) -> None:
        node = self._node(key) if key in self else None
        if node is None or node.value == "":
            near = suggest(key, self._at, "")
            if node is None and near.startswith("did you mean"):
                typo = near.split("`")[1]
                raise Mistake(
                    f"there is no setting `{typo}`; did you mean `{key}`?", self._at[typo]
                )
            raise Mistake(
                f"the {self._block} has no `{key}`; add `{key}: {example}`", self.line(key)
            )

    def written(self, key: str) -> list[Line]:
        """For a block that reads a value itself. The first line is what follows the colon."""
        if key not in self:
            return []
        start = self._at[key]
        end = min((line for line in self._at.values() if line > start), default=inf)
        first, *rest = (line for line in self._lines if start <= line.number < end)
        lines = [Line(first.number, first.bare.partition(":")[2]), *rest]
        return [Line(number, text.replace("\t", " ")) for number, text in lines]

    def markdown(self, key: str, wanted: Wanted = "text") -> Line | None:
        """The text as written, braces and all."""
        if key not in self:
            return None
        held = self._scalar(key, wanted)
        return Line(self._at[key], TOKEN.sub(lambda token: self._values[int(token[1])], held))

    def text(self, key: str) -> Text | None:
        if key not in self:
            return None
        held = self._scalar(key, "text")
        check_plain(self._page, re.sub(r"\\\{\{[^{}]*", "", " ".join(held.split())), self._at[key])
        return self._text(held, self._at[key])

    def name(self, key: str) -> Name | None:
        if key in self:
            self.require(key, "module.name")
        if (written := self.markdown(key, "name")) is None:
            return None
        match = VALUE.fullmatch(written.text)
        return Name(match["name"] if match else written.text, written.number)

    def data(self, key: str) -> Data:
        with self.locating(key):
            return self._data(self._node(key), self._at[key], set(), 0)

    def other_than(self, *keys: str) -> dict[str, Data]:
        """What the block itself has no use for. Every block has a use for `id`."""
        return {key: self.data(key) for key in self._at if key not in (*keys, "id")}

    def entries(self, key: str, noun: str, bare: str) -> "list[Settings] | Name":
        """A list of settings, or the name of one. An entry with no keys is the value of `bare`."""
        node = self._node(key)
        if isinstance(node, yaml.ScalarNode) and (value := self._text(node.value, 0).lone_value):
            return Name(value["name"], self._at[key])
        if not isinstance(node, yaml.SequenceNode):
            raise Mistake(f"`{key}` is not a list; start each entry with `- `", self._at[key])
        return [self._entry(noun, bare, item) for item in node.value]

    def computed_entry(self, key: str, noun: str, entry: Mapping[str, str]) -> "Settings":
        """As if `entry` had been written, in quotes, on the line of `key`."""
        quoted = partial(yaml.ScalarNode, "", start_mark=self._node(key).start_mark, style="'")
        pairs = [(quoted(name), quoted(value)) for name, value in entry.items()]
        return self._entry(noun, "", yaml.MappingNode("", pairs))

    @contextmanager
    def locating(self, key: str | None = None) -> Iterator[None]:
        """Place a `Mistake` in the body at the setting that it names, or else at `key`."""
        try:
            yield
        except Mistake as mistake:
            line = mistake.line or self.line(mistake.key) or self.line(key)
            raise type(mistake)(mistake.message, line) from None

    def _unknown(self, key: str, fix: str) -> Mistake:
        return Mistake(f"{a_block(self._block)} has no setting `{key}`; {fix}", self._at[key])

    def _begin(self) -> None:
        if root := self._parse(self._lines):
            self._load(root)

    def _node(self, key: str) -> yaml.Node:
        return self._nodes[key]

    def _entry(self, noun: str, bare: str, item: yaml.Node) -> "Settings":
        entry = Settings(self._page, [], noun)
        entry._lines, entry._values = self._lines, self._values
        if isinstance(item, yaml.MappingNode):
            entry._load(item)
        else:
            entry._nodes[bare], entry._at[bare] = item, self._line_of(item.start_mark)
        return entry

    def _parse(self, lines: list[Line]) -> yaml.MappingNode | None:
        def hold(match: re.Match[str]) -> str:
            escaped = match.string[match.start() - 1] == "\\"
            if escaped or not self._page.names.may_be_module(match["module"]):
                return match[0]
            self._values.append(match[0])
            return f"{OPEN}{len(self._values) - 1}{CLOSE}"

        texts = (VALUE.sub(hold, " " * line.indent + line.bare) for line in lines)
        text = "\n".join(texts).replace("\t", " ")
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
        raise Mistake(_NO_SPACE, self._line_of(root.start_mark))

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

    def _scalar(self, key: str, wanted: Wanted) -> str:
        node = self._node(key)
        if not isinstance(node, yaml.ScalarNode):
            raise Mistake(_not_one_value(key, node, wanted), self._at[key])
        if not node.style and re.search(r" #(\S| \d)", self._line_at(node.end_mark).bare):
            message = f"YAML would drop the `#` in `{key}` and all after it; put the text in quotes"
            raise Mistake(message, self._at[key])
        return str(node.value)

    def _text(self, held: str, line: int, quoted: bool = False) -> Text:
        parts = TOKEN.split(held.replace("\\{{", "{{"))
        parts[1::2] = [self._values[int(index)] for index in parts[1::2]]
        return Text(tuple(parts), line, quoted)

    def _data(self, node: yaml.Node, line: int, seen: set[int], depth: int) -> Data:
        if id(node) in seen or depth > _limits.NESTING:
            raise Mistake("the settings are nested too deeply, or use an alias; write them out")
        seen.add(id(node))
        inner = partial(self._data, line=line, seen=seen, depth=depth + 1)
        if isinstance(node, yaml.MappingNode):
            return {key: inner(item) for key, _, item in self._pairs(node)}
        if isinstance(node, yaml.SequenceNode):
            written = self._line_at(node.start_mark).bare
            if node.flow_style and re.search(r"\d,0\d\d\b", written):
                raise Mistake("commas split the numbers in this list; write 1000, not 1,000")
            if node.flow_style:
                at = self._line_of(node.start_mark)
                note_commas(self._page, _scalars_in(node), at, takes_semicolons=False)
            return [inner(item) for item in node.value]
        return self._text(node.value, line, quoted=bool(getattr(node, "style", None)))


class Header(Settings):
    """The settings at the head of a `///` block. Each is YAML only if it is asked for as such."""

    def __init__(self, page: Page, settings: list[list[Line]], block: str) -> None:
        self._settings = settings
        self._written: dict[str, list[Line]] = {}
        super().__init__(page, [line for lines in settings for line in lines], block)

    def allow_only(self, keys: Iterable[str]) -> None:
        for above, key in pairwise(self._at):
            is_empty = not any(line.bare for line in self.written(above))
            if is_empty and above in keys and not nearest(key, keys, 0.8):
                raise self._unknown(key, f"if it belongs to `{above}`, indent it further")
        for key in self._at:
            if key not in keys and (fix := instead_of(key, keys)):
                raise self._unknown(key, fix)
        super().allow_only(keys)

    def _begin(self) -> None:
        for lines in self._settings:
            key, line = key_of(lines), lines[0].number
            if key in self:
                raise Mistake(f"`{key}` is set twice; remove one", line)
            self._written[key], self._at[key] = lines, line
            if lines[0].bare.partition(":")[2][:1].strip():
                raise Mistake(_NO_SPACE, line)

    def _node(self, key: str) -> yaml.Node:
        if key not in self._nodes:
            # Blank lines stand for the other settings, so that YAML's line numbers hold.
            lines = self._written[key]
            root = self._parse([Line(0, "")] * self._lines.index(lines[0]) + lines)
            assert root
            self._nodes[key] = root.value[0][1]
        return self._nodes[key]


def _scalars_in(listed: yaml.SequenceNode) -> str:
    """The unquoted ones, with a space after each comma that had one."""
    text, end = "", None
    for item in listed.value:
        is_bare = isinstance(item, yaml.ScalarNode) and not item.style
        text += ("," if item.start_mark.index - 1 == end else ", ") + (
            item.value if is_bare else "…"
        )
        end = item.end_mark.index
    return text


def _not_one_value(key: str, node: yaml.Node, wanted: Wanted) -> str:
    if isinstance(node, yaml.SequenceNode) and wanted == "number":
        return f"`{key}` is a list, but it takes one number; give one, or ask a question for each"
    if isinstance(node, yaml.MappingNode) and node.flow_style and wanted != "text":
        return f"the braces in `{key}` are not a computed value; name one of the site's modules"
    kind = "a list" if isinstance(node, yaml.SequenceNode) else "more settings"
    return f"YAML reads `{key}` as {kind}, but it takes one text; put it in quotes"
