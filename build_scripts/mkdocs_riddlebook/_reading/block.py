"""A block's title, settings and body, as its kind is given them to read."""

import re
from collections.abc import Callable, Iterable

from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading import header
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.passage import Passage
from mkdocs_riddlebook._reading.scalars import plain_scalar
from mkdocs_riddlebook._reading.settings import Header, Settings, Text
from mkdocs_riddlebook._reading.structure import Line, Piece, dedent, lines_of, split
from mkdocs_riddlebook._reading.syntax import Syntax
from riddlebook._inner import suggest

_ID = re.compile(r"""(?:^|\s)id[=:]\s*["']?([^\s"']*)["']?""")
_ALT = re.compile(r"""(?:^|\s)alt\s*[=:]\s*(?:"[^"]*"|'[^']*'|“[^”]*”)""")
_STRAY = re.compile(
    r"(?P<key>\w+) *[:=] *(?P<value>(?P<name>[^\W\d]\w*(?:\.\w+)+)|[\d./]+|\{\{[^{}]*\}\})"
)
_MISPLACED = re.compile(r"(?P<key>[a-z]+): *(?:(?P<brief>\S*|\[.*\]|\{\{.*\}\})|.*[^.!?])")
FOOTNOTE = re.compile(r"\[\^[^\]]*\]:")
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
        sequels: dict[str, Piece],
        passage: Callable[[list[Line]], Passage],
    ) -> None:
        self.page, self.name, self.line, self.sequels = page, syntax.name, piece.line, sequels
        self.strays: dict[str, int] = {}  # Text that may be meant as a setting, and its line.
        self._numeric = syntax.signs.numbers
        self.passage = passage  # Reads Markdown that the block holds.
        self.argument = argument  # The title after `|`, or the words after a fence's name.
        self.source = [piece.lines[0], *piece.inner]
        self.body = [line.dedented(piece.lines[0].indent) for line in piece.inner]
        if syntax.form == "slashes":
            self.settings = self._take_header(syntax)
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
            if FOOTNOTE.match(line.bare):
                self.page.report(Mistake(_FOOTNOTE_SHOWS), line.number)
        return self.passage(lines)

    def is_on(self, key: str) -> bool:
        """A setting that is true or false, and false unless it is given."""
        written = self.settings.markdown(key)
        if not written:
            return False
        if not isinstance(is_on := plain_scalar(written.text), bool):
            cause = f"`{key}` is `{written.text}`" if written.text else f"`{key}` is empty"
            raise Mistake(f"{cause}; write `{key}: true` or `{key}: false`", written.number)
        return is_on

    def note(self, message: str, line: int) -> None:
        self.page.suspect(Slip(message, Odds.POSSIBLE), line)

    def _take_id(self) -> Text | None:
        """An `id=name` after the fence's name. The other words are for the highlighter."""
        words = self.argument
        if not (match := _ID.search(_ALT.sub(lambda alt: " " + "." * (len(alt[0]) - 1), words))):
            return None
        self.argument = (words[: match.start()] + words[match.end() :]).strip()
        return Text((match[1],), self.line)

    def _take_header(self, syntax: Syntax) -> Settings:
        known = (*syntax.header, *syntax.switches, "id")
        lines, rest = header.take(self.body, syntax)
        settings = Header(self.page, lines, self.name)
        settings.allow_only(known)
        unset = {key for key in syntax.header if key not in settings}
        sure = unset.intersection(header.unmistakable(syntax))
        self._refuse_strays(rest, sure)
        self._note_strays(rest, unset - sure)
        self.body = dedent(rest)  # It may be indented like an admonition's text.
        if syntax.header and self.body and self.body[0].number not in self.strays.values():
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

    def _refuse_strays(self, body: list[Line], unset: set[str]) -> None:
        """A setting that became text would leave a key unchecked, or a tolerance lost."""
        for line in lines_of(body, "prose", "verbatim") if unset else ():
            match = _STRAY.fullmatch(line.bare)
            if not match or (key := match["key"].lower()) not in unset:
                continue
            # With a number, only the very spelling of a setting for numbers is taken for one.
            if match["name"] or (key in self._numeric and line.bare.startswith(f"{key}:")):
                fix = f"write `{key}: {match['value']}`, indented, straight under the block's title"
                raise Mistake(f"this setting would show as text; {fix}", line.number)

    def _note_strays(self, body: list[Line], unset: set[str]) -> None:
        """These settings could as well start a sentence, so they only get a note."""
        pieces = split(body) if unset else []
        # A listing may well hold such a line, but an indented setting is taken for code too.
        plain = (each for each in pieces if each.kind == "prose" or len(each.lines) == 1)
        for line in (line for piece in plain for line in piece.lines):
            match = _MISPLACED.fullmatch(line.bare)
            if match and match["key"] in unset and (match["brief"] is not None or line is body[0]):
                fix = "if it is a setting, indent it, straight under the block's title"
                self.note(f"`{match['key']}` shows as text here; {fix}", line.number)
                self.strays.setdefault(match["key"], line.number)
