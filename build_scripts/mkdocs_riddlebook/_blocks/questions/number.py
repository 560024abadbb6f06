"""The `question` block: the reader types a number."""

import json
import re
from fractions import Fraction
from html import escape

from mkdocs_riddlebook._blocks.hidden import check_button, explanation
from mkdocs_riddlebook._mistakes import Mistake, Odds, Slip
from mkdocs_riddlebook._reading.block import Block
from mkdocs_riddlebook._reading.settings import Settings
from mkdocs_riddlebook._reading.spans import VALUE
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.prose import computed, fill_values
from mkdocs_riddlebook._workshop.jobs import values
from mkdocs_riddlebook._workshop.jobs.floats import Reading

_LITERAL = re.compile(
    r"(?P<sign>[-+]?)\$?(?P<number>\d{1,99}/\d{1,99}|"
    r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d{1,99}|(?=\.\d))(?:\.\d{0,99})?(?:[eE][-+]?\d\d?)?)"
    r"(?P<cent> ?%)?"
)


def render(block: Block) -> list[str]:
    settings, page = block.header("answer", "within", "places"), block.page
    settings.require("answer", "745")
    if not block.argument:
        raise Mistake("the question asks nothing; write `/// question | Your question?`")
    if "within" in settings and "places" in settings:
        raise Mistake("`within` and `places` are both set; keep one", settings.line("places"))
    number, is_computed = _number(block, settings, "answer")
    page.counts["key" if is_computed else "unchecked key"] += 1
    answer, shown = number.value, values.written(number)
    key: dict[str, object] = {"value": str(answer)}
    if "within" in settings:
        if "%" in settings.peek("within") and abs(answer) > 1:
            message = "`within` is a distance, not a share of the answer; give it without `%`"
            raise Mistake(message, settings.line("within"))
        within = _number(block, settings, "within")[0].value
        if within < 0:
            raise Mistake("`within` is negative; give 0 or more", settings.line("within"))
        key["within"] = str(within)
    if "places" in settings:
        places = _number(block, settings, "places")[0].value
        if places not in range(values.MOST_PLACES + 1):
            message = f"`places` is {places}; give a whole number up to {values.MOST_PLACES}"
            raise Mistake(message, settings.line("places"))
        answer = number.to_places(int(places))
        key |= {"value": str(answer), "places": int(places)}
        shown = values.decimal(answer, int(places))

    with page.repeating():
        asked = " ".join(fill_values(page, block.argument, block.line).split())
    filed = key if number.edition is None else key | {"value": str(number.edition)}
    progress = block.progress([asked], [asked, json.dumps(filed)])
    if number.near is not None:
        key["float"] = {"near": str(number.near), "error": str(number.error)}
    attributes = block.attributes("rb-ask", ask="question", question="", answer=json.dumps(key))
    entry = (
        '<div class="rb-row"><label class="rb-field">'
        f"<span>{escape(block.text('page.your_answer'))}"
        '</span><input type="text" enterkeyhint="done" autocapitalize="off" spellcheck="false">'
        f"</label>{check_button(block)}</div>"
    )
    output = block.around(
        f'<div {attributes} {progress}><form method="dialog" autocomplete="off">'
        '<fieldset><legend class="rb-title">',
        block.argument,
        f"</legend>{search.unlisted(entry)}</fieldset>",
        block.line,
    )
    answer_line = block.html(f"<p><b>{escape(block.text('page.answer_is'))}</b> {shown}</p>")
    return output + explanation(block, answer_line + block.hidden_markdown(block.body))


def _number(block: Block, settings: Settings, key: str) -> tuple[Reading, bool]:
    """The setting's exact value, and whether the author's code computed it."""
    written = settings.markdown(key) or ""
    with settings.locating(key):
        value = VALUE.fullmatch(written)
        if not (value or re.fullmatch(r"[^\W\d]\w*(\.\w+)+", written)):
            return Reading(_literal(key, written)), False
        reference = block.build.reference(value["name"] if value else written)
        number = block.build.workshop.run(f"`{reference.name}`", values.answer_key, reference)
        if value and value["filter"] and "places" not in settings:
            shown = computed(block.page, written).text
            if value["filter"].strip().startswith("round"):
                return Reading(_literal(key, shown)), True
            if _literal(key, shown) != number.value:
                raise Mistake(
                    f"the filter would change `{key}` from {values.written(number)} to {shown}; "
                    "drop it, and set `places` if the reader should round"
                )
        if key == "answer" and (doubt := values.doubt(reference.name, number)):
            block.page.suspect(Slip(doubt, Odds.POSSIBLE), settings.line(key) or block.line)
        return number, True


def _literal(key: str, written: str) -> Fraction:
    match = _LITERAL.fullmatch(written.replace("−", "-"))
    if not match or re.search(r"/0+$", match["number"]):
        raise Mistake(
            f"`{key}` is `{written}`, which is not a number; write one such as 745, 0.25 or "
            "11/12, or name a value such as `module.name`"
        )
    number = Fraction(match["sign"] + match["number"].replace(",", ""))
    return number / 100 if match["cent"] else number
