"""Puts one page's questions to the site's code."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from mkdocs_riddlebook._evaluating.build import Build
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading import literals, spoilers
from mkdocs_riddlebook._reading.page import Page
from mkdocs_riddlebook._reading.prose import replace_spans
from mkdocs_riddlebook._reading.scalars import plain_scalar
from mkdocs_riddlebook._reading.settings import Data, Name, Text
from mkdocs_riddlebook._reading.slips.signs import trap
from mkdocs_riddlebook._reading.slips.values import unreadable
from mkdocs_riddlebook._reading.spans import VALUE, Scanner, Span, find_spans
from mkdocs_riddlebook._reading.structure import Line
from mkdocs_riddlebook._site.names import IT
from mkdocs_riddlebook._slicing.order import Tried, Widget
from mkdocs_riddlebook._workshop.jobs.values import Written
from mkdocs_riddlebook._workshop.jobs.variants import AS_CODE, Drawn
from mkdocs_riddlebook._workshop.references import Reference, Variant

Result = TypeVar("Result")
_VARIANTS_NAME = re.compile(rf"{IT}(\.\w+)*")
_VALUE_IN_CODE = re.compile(rf"(?P<escaped>\\?){VALUE.pattern}")


class Asker:
    def __init__(self, build: Build, page: Page) -> None:
        self.build, self.page, self.locale = build, page, build.options.locale
        page.locale = self.locale
        self._memory: dict[type, Any] = {}
        self.variant: Variant | None = None  # The one that `it` stands for.
        self.fields: frozenset[str] = frozenset()  # The names of its values.

    @contextmanager
    def varying(self, drawn: Drawn, *, first: bool) -> Iterator[None]:
        """In the body, `it` is like a module that holds this variant's values."""
        self.variant, self.fields = drawn.variant, drawn.fields
        try:
            with self.page.varying(drawn.name, drawn.fields, first=first):
                yield
        finally:
            self.variant, self.fields = None, frozenset()

    def memory(self, kind: type[Result]) -> Result:
        """The page's one `kind()`, for what must be remembered from one place on it to the next."""
        remembered: Result = self._memory.setdefault(kind, kind())
        return remembered

    def count(self, noun: str) -> None:
        """For the build's summary line."""
        self.page.counts[noun] += 1

    def note(self, message: str, line: int) -> None:
        self.page.suspect(Slip(message, Odds.POSSIBLE), line)

    def try_on_readers_python(self, wanted: Widget | Tried, line: int) -> None:
        """That happens once all the pages have been read."""
        if at := self.page.line_in_file(line):
            self.build.for_readers_python.setdefault(wanted, []).append((self.page.path, at))

    def value(self, source: str, line: int | None = None) -> Written:
        """`source` is a computed value, braces and all. With `line`, a doubt becomes a note."""
        match = VALUE.fullmatch(source)
        if not match:
            raise Mistake(unreadable(source))
        self.page.count_value(source)
        written = self.build.value(match["name"], (match["filter"] or "").strip(), self.variant)
        if written.doubt and line:
            self.note(written.doubt, line)
        return written

    def text(self, text: Text | None) -> str:
        """With its values filled in as English, which is what code and keys need."""
        return self._filled(text, lambda written: written.text)

    def shown(self, text: Text | None) -> str:
        """With its values filled in for readers."""
        return self._filled(text, lambda written: written.shown.text)

    def _filled(self, text: Text | None, form: Callable[[Written], str]) -> str:
        if text is None:
            return ""
        with placing(text.line):
            parts = enumerate(text.parts)
            return "".join(form(self.value(part)) if at % 2 else part for at, part in parts)

    def tex(
        self,
        tex: str,
        line: int,
        *,
        braces: bool = True,
        form: Callable[[Written], str] = lambda written: written.shown.tex,
    ) -> str:
        """`tex` with its values filled in, for readers unless another `form` is given."""

        def fill(span: Span, source: str, line: int) -> str:
            written = self.value(source, line)
            if note := trap(tex, span.start, span.end, written.text):
                self.note(note, line)
            filled = form(written)
            return filled if braces else filled[1:-1]

        may_have_values = "." in tex or "{{" in tex
        return replace_spans(self.page, tex, line, fill, maths=False) if may_have_values else tex

    def code(self, code: str, line: int, quote: Callable[[str], str] = str) -> str:
        """`code` with the variant's values filled in, through `quote`. Others stay as they are."""

        def fill(value: re.Match[str]) -> str:
            if value["module"] != IT:
                return value[0]
            if value["escaped"]:
                return value[0][1:]
            with self.page.reporting(line + code.count("\n", 0, value.start())):
                self.page.count_value(value[0])
                filter_ = (value["filter"] or "").strip() or AS_CODE
                text = self.build.value(value["name"], filter_, self.variant).text
                # A value of several lines keeps the margin of its first.
                before = code[: value.start()].rpartition("\n")[2]
                return quote(text.replace("\n", "\n" + " " * Line(line, before).indent))
            return value[0]

        return _VALUE_IN_CODE.sub(fill, code) if self.variant and "{{" in code else code

    def code_spans(self, markdown: str, line: int, quote: Callable[[str], str] = str) -> str:
        """As `code`, for what is code in a paragraph."""
        if not (self.variant and "{{" in markdown and re.search("[`<]", markdown)):
            return markdown
        scanner = Scanner(markdown, self.page.names.is_module, True, self.page.brackets_maths)
        list(scanner.spans())
        for start, end in reversed(scanner.code):
            if not markdown.startswith("<!--", start):
                filled = self.code(
                    markdown[start:end], line + markdown.count("\n", 0, start), quote
                )
                markdown = markdown[:start] + filled + markdown[end:]
        return markdown

    def wording(self, markdown: Line) -> str:
        """What the author wrote, with the site's values filled in, for a block's identity.

        It reports nothing, since the same text is also rendered.
        """

        def fill(span: Span, source: str, line: int) -> str:
            if span.is_value:
                return self.value(source, line).text
            return self.tex(source, line, braces=False, form=lambda written: written.tex)

        with self.page.repeating():
            text = self.code_spans(spoilers.unmarked(self.page, markdown.text), markdown.number)
            return " ".join(replace_spans(self.page, text, markdown.number, fill).split())

    def has_failed_value(self, wording: str) -> bool:
        """Such a value is still in braces. It is reported, and a check would only echo it."""
        return any(find_spans(wording, self.page.names.is_module, maths=False))

    def reference(self, name: Name) -> Reference:
        with placing(name.line):
            return self.build.reference(name.dotted, self.variant)

    def run(self, name: Name, job: Callable[..., Result], *arguments: object) -> Result:
        """Call `job` in the workshop, with a `Reference` to `name` and then `arguments`."""
        with placing(name.line):
            reference = replace(self.reference(name), variant=self.variant)
            return self.build.batches.run(job, reference, *arguments)

    def data(self, data: Data, read: Callable[[str], object] = plain_scalar) -> Any:
        """Plain data, in which a value that stands alone is a `Reference`."""
        if isinstance(data, Mapping):
            return {key: self.data(item, read) for key, item in data.items()}
        if isinstance(data, list):
            return [self.data(item, read) for item in data]
        if value := data.lone_value:
            self.page.count_value(value[0])
            return self.reference(Name(value["name"], data.line))
        name = "".join(data.parts)
        if self.variant and not data.quoted and _VARIANTS_NAME.fullmatch(name):
            return self.variant.reference(name)  # It needs no braces, as in `answer: it.total`.
        if not data.quoted and literals.strictly(name):
            literals.in_english(self.page, name, data.line)  # For its note.
        return self.text(data) if data.quoted else read(self.text(data))


@contextmanager
def placing(line: int) -> Iterator[None]:
    """A `Mistake` in the body that has no line of its own gets this one."""
    try:
        yield
    except Mistake as mistake:
        raise type(mistake)(mistake.message, mistake.line or line) from None
