"""One value of an answer: as the author wrote it, and as the page needs it."""

import re
from typing import NamedTuple

from mkdocs_riddlebook._evaluating.asker import Asker
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._reading import literals
from mkdocs_riddlebook._reading.settings import Name
from mkdocs_riddlebook._reading.spans import VALUE, find_spans
from mkdocs_riddlebook._site.names import IT
from riddlebook import Content

DOTTED = re.compile(r"[^\W\d]\w*(\.\w+)+")


class Given(NamedTuple):
    setting: str
    text: str  # Braces and all.
    line: int
    quoted: bool = False
    commas_are_decimal: bool = False  # It is from a list that is parted by semicolons.

    def in_english(self, ask: Asker, *, is_algebra: bool = False) -> "Given":
        """With the numbers that are written out in it as a key has them."""
        if DOTTED.fullmatch(self.text):
            return self
        text = literals.in_english(
            ask.page,
            self.text,
            self.line,
            is_algebra=is_algebra,
            commas_are_decimal=self.commas_are_decimal,
        )
        return self._replace(text=text)

    def reference(self, ask: Asker) -> Name | None:
        """What it names, if that is all that it does. `file.txt` names nothing."""
        if value := VALUE.fullmatch(self.text):
            return None if value["filter"] else Name(value["name"], self.line)
        if self.quoted or not DOTTED.fullmatch(self.text):
            return None
        module = self.text.partition(".")[0]
        is_ours = module == IT or ask.page.names.may_be_module(module)
        return Name(self.text, self.line) if is_ours else None

    def pieces(self, ask: Asker) -> list[str]:
        """Plain text and computed values by turns, starting with text."""
        # Braces that name no module would otherwise become part of an answer that nobody can give.
        spans = find_spans(self.text, lambda module: True, maths=False)
        edges = [0, *(edge for span in spans for edge in (span.start, span.end)), len(self.text)]
        cut = map(slice, edges, edges[1:])
        return [self.text[each].replace("\\{{", "{{") for each in cut]

    def filled(self, ask: Asker) -> str:
        pieces = enumerate(self.pieces(ask))
        return "".join(
            ask.value(piece, self.line).text if at % 2 else piece for at, piece in pieces
        )


class Terms(NamedTuple):
    """The question's settings that bear on every member."""

    unit: Given | None = None
    form: Given | None = None
    within: Given | None = None
    places: Given | None = None

    def in_english(self, ask: Asker) -> "Terms":
        return self._replace(within=self.within and self.within.in_english(ask))

    def refuse_clashes(self) -> None:
        if self.within and self.places:
            raise Mistake("`within` and `places` are both set; keep one", self.places.line)
        if self.places and self.form and self.form.text == "lowest-terms":
            message = "`places` asks for a decimal, and `form` for a fraction; keep one"
            raise Mistake(message, self.form.line)


class Member(NamedTuple):
    key: dict[str, object]  # For the page's judge.
    typed: str  # As a pupil would type it. A judge gives this and `shown` in English.
    shown: Content
    edition: str  # All that decides its marks. Readers' saved work depends on this.
    is_computed: bool = False
