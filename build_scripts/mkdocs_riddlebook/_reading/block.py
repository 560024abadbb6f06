"""A block's title, settings and body, as its kind is given them to read."""

import re
from collections.abc import Callable, Iterable

from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.settings import Settings, Text
from mkdocs_riddlebook._reading.structure import Line, Piece, dedent, lines_of
from mkdocs_riddlebook._reading.syntax import Syntax
from riddlebook._inner import nearest, suggest

_ID = re.compile(r"""(?:^|\s)id[=:]\s*["']?([^\s"']*)["']?""")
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
        syntax: Syntax,
        argument: str,
        piece: Piece,
        sequel: Piece | None,
        passage: Callable[[list[Line]], Passage],
    ) -> None:
        self.page, self.name, self.line, self.sequel = page, syntax.name, piece.line, sequel
        self._numeric = syntax.signs.numbers
        self.passage = passage  # Reads Markdown that the block holds.
        self.argument = argument  # The title after `|`, or the words after a fence's name.
        self.body = [line.dedented(piece.lines[0].indent) for line in piece.inner]
        if syntax.form == "slashes":
            self.settings = self._take_header(syntax.header)
        elif syntax.form == "settings" and argument:
            raise Mistake(f"`{argument}` is out of place; give each setting its own line")
        else:
            self.settings = Settings(
                page, self.body if syntax.form == "settings" else [], self.name
            )
        self.id = self._take_id() if syntax.form == "code" else self.settings.text("id")

    @property
    def title(self) -> Line:
        return Line(self.line, self.argument)

    def hidden_passage(self, lines: list[Line]) -> Passage:
        """As `passage`, for text that the reader must not see too soon."""
        for line in lines_of(lines, "prose") if self.page.has_footnotes else ():
            if _FOOTNOTE.match(line.bare):
                self.page.report(Mistake(_FOOTNOTE_SHOWS), line.number)
        return self.passage(lines)

    def note(self, message: str, line: int) -> None:
        self.page.suspect(Slip(message, Odds.POSSIBLE), line)

    def _take_id(self) -> Text | None:
        """An `id=name` after the fence's name. The other words are for the highlighter."""
        if not (match := _ID.search(self.argument)):
            return None
        self.argument = self.argument.replace(match[0], "").strip()
        return Text((match[1],), self.line)

    def _take_header(self, keys: tuple[str, ...]) -> Settings:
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
        header = [Line(line.number, line.bare) for line in self.body[start:end]]
        settings = Settings(self.page, header, self.name)
        settings.allow_only(known)
        self._refuse_strays(self.body[end:], keys, settings)
        self.body = dedent(self.body[end:])  # It may be indented like an admonition's text.
        if keys and self.body:
            self._check_first_line(self.body[0], known)
        return settings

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
        self.note(message, line.number)

    def _refuse_strays(self, body: list[Line], keys: tuple[str, ...], settings: Settings) -> None:
        """A setting that became text would leave a key unchecked, or a tolerance lost."""
        unset = {key for key in keys if key not in settings}
        for line in lines_of(body, "prose", "verbatim") if unset else ():
            match = _STRAY.fullmatch(line.bare)
            if not match or (key := match["key"].lower()) not in unset:
                continue
            # With a number, only the very spelling of a setting for numbers is taken for one.
            if match["name"] or (key in self._numeric and line.bare.startswith(f"{key}:")):
                fix = f"write `{key}: {match['value']}`, indented, straight under the block's title"
                raise Mistake(f"this setting would show as text; {fix}", line.number)
