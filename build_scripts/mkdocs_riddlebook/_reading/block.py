"""A block as its renderer sees it. A renderer returns lines of Markdown and tokens."""

import re
from collections.abc import Callable, Iterable
from html import escape

from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.structure import Line, Piece, split
from mkdocs_riddlebook._rendering.literal import keep_literal
from mkdocs_riddlebook._rendering.prose import render_prose
from mkdocs_riddlebook._site.sources import digest
from riddlebook._inner import nearest, suggest

_SETTING = re.compile(r"([\w-]+) *:(?!//)")
_STRAY = re.compile(
    r"(?P<key>\w+) *[:=] *(?P<value>(?P<name>[^\W\d]\w*(?:\.\w+)+)|[\d./]+|\{\{[^{}]*\}\})"
)
_FOOTNOTE = re.compile(r"\[\^[^\]]*\]:")
_FOOTNOTE_SHOWS = (
    "this footnote would show at the foot of the page, though it is in a hidden part; "
    "make it ordinary text, or move it out of the block"
)


class Block:
    def __init__(
        self,
        page: Page,
        name: str,
        argument: str,
        piece: Piece,
        render: Callable[[Page, list[Line]], list[str]],
    ) -> None:
        self.page, self.build, self.name = page, page.build, name
        self.argument = argument  # The title after `|`, or the words after a fence's name.
        self.line = piece.line
        self.body = [line.dedented(piece.lines[0].indent) for line in piece.inner]
        self.sequel: Piece | None = None  # The `output` block after a `python run`.
        self.id: str | None = None
        self.text = page.build.settings.locale.text
        self._render = render

    def yaml(self) -> Settings:
        """The settings of a block that is all YAML."""
        if self.argument:
            raise Mistake(f"`{self.argument}` is out of place; give each setting its own line")
        return self._settings(self.body)

    def header(self, *keys: str) -> Settings:
        """Take the settings at the top of a `///` block off its body."""
        known = (*keys, "id")
        start = end = next((at for at, line in enumerate(self.body) if line.bare), 0)
        for line in self.body[start:]:
            match = _SETTING.match(line.bare)
            # Settings belong indented under the first line, but a known one is unmistakable.
            if not match or not (line.indent or match[1].islower()):
                break
            in_place = keys and start == 0 and line.indent and match[1].islower()
            if not (in_place or nearest(match[1], known, 0.8)):
                break
            end += 1
        settings = self._settings([Line(line.number, line.bare) for line in self.body[start:end]])
        settings.allow_only(known)
        self._refuse_strays(self.body[end:], {key for key in keys if key not in settings})
        self.body = dedent(self.body[end:])  # It may be indented like an admonition's text.
        if keys and self.body:
            self._check_first_line(self.body[0], known)
        return settings

    def claim_id(self, id_: str | None, line: int) -> None:
        if id_ is not None:
            self.page.claim_id(id_, line)
        self.id = id_

    def attributes(self, look: str, **data: str | None) -> str:
        """The attributes of the block's outer element."""
        anchor = None if self.page.is_excerpt else self.id  # Two posts may use the same.
        named = {"id": anchor, **{f"data-{key}": value for key, value in data.items()}}
        written = (f' {key}="{escape(value)}"' for key, value in named.items() if value is not None)
        return f'class="rb-block {look}"' + "".join(written)

    def progress(self, identity: Iterable[str], edition: Iterable[str], task: bool = True) -> str:
        """The attributes under which a reader's work is saved.

        `identity` tells the block from the page's others, unless it has an id. Saved work is
        shown only while `edition` stays the same. A `task` counts on the lesson's card.
        """
        key, version = self.page.key(self.id, self.name, *identity), digest(*edition)[:10]
        if task:
            self.page.tasks[key] = version
        excerpt = " data-excerpt" * self.page.is_excerpt
        return f'data-key="{escape(key)}" data-edition="{version}"{excerpt}'

    def html(self, html: str) -> list[str]:
        return ["", self.page.stash.block(html), ""]

    def around(self, before: str, markdown: str, after: str, line: int) -> list[str]:
        """One line of Markdown between two pieces of HTML."""
        text = " ".join(map(str.strip, render_prose(self.page, markdown, line).split("\n")))
        text = keep_literal(self.page.stash, text, one_line=True)
        return ["", self.page.stash.block(before) + text + self.page.stash.block(after), ""]

    def markdown(self, lines: list[Line]) -> list[str]:
        return ["", *self._render(self.page, lines), ""]

    def hidden_markdown(self, lines: list[Line]) -> list[str]:
        """As `markdown`, for text that the reader must not see too soon."""
        for line in _lines_of(lines, "prose") if self.page.has_footnotes else ():
            if _FOOTNOTE.match(line.bare):
                self.page.report(Mistake(_FOOTNOTE_SHOWS), line.number)
        return self.markdown(lines)

    def _check_first_line(self, line: Line, known: Iterable[str]) -> None:
        """Text that follows the title or the settings with no gap may be meant as more of them."""
        if setting := re.fullmatch(r"([a-z_-]+): *\S+", line.bare):
            message = (
                f"`{setting[1]}` is no setting, so it shows as text; {suggest(setting[1], known)}"
            )
        elif line.bare and line.indent >= 4:
            message = "this line is indented, so it shows as code; keep the title on one line"
        else:
            return
        self.page.suspect(Slip(message, Odds.POSSIBLE), line.number)

    def _refuse_strays(self, body: list[Line], unset: set[str]) -> None:
        """A setting that became text would leave a key unchecked, or a tolerance lost."""
        for line in _lines_of(body, "prose", "verbatim") if unset else ():
            match = _STRAY.fullmatch(line.bare)
            # With a number, only the very spelling of a setting is taken for one.
            if not match or not (match["name"] or re.match("(within|places):", line.bare)):
                continue
            if (key := match["key"].lower()) in unset:
                fix = f"write `{key}: {match['value']}`, indented, straight under the block's title"
                raise Mistake(f"this setting would show as text; {fix}", line.number)

    def _settings(self, lines: list[Line]) -> Settings:
        settings = Settings(self.page, lines, self.name)
        line = settings.line("id") or self.line
        self.claim_id(settings.text("id"), line)
        return settings


def _lines_of(lines: list[Line], *kinds: str) -> list[Line]:
    return [line for piece in split(lines) if piece.kind in kinds for line in piece.lines]


def dedent(lines: list[Line]) -> list[Line]:
    width = min((line.indent for line in lines if line.bare), default=0)
    return [line.dedented(width) for line in lines]
