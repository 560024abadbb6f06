"""Marks the formulas in a frame, for the build or the page to typeset.

In HTML a formula becomes `<rb-tex as=FORM>…</rb-tex>`. No text can forge that, since `<` is always
escaped. The form is `inline`, `display`, `named` where a screen reader takes only a name, or `text`
where MathML cannot go. In plain text a formula lies between `TEX_START` and `TEX_END`.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from riddlebook._engine.round import Frame
from riddlebook._markup import TEX_END, TEX_START, escape
from riddlebook._words.dollars import holds_maths, judge_dollars
from riddlebook._words.language import Language
from riddlebook._words.locale import current

_OPENER = re.compile(rf"{TEX_START}|\$\$?|\\.")
_CLOSERS = {TEX_START: TEX_END, "$": "$", "$$": "$$", "\\(": "\\)", "\\[": "\\]"}
_TAG = re.compile(r"(<[^>]*>)")
_WORDING = re.compile(r'( (?:aria-label|aria-valuetext|alt|title|placeholder)=")([^"]*)')
_WITHIN = {
    **dict.fromkeys(("svg", "option", "textarea"), "text"),
    **dict.fromkeys(("button", "label", "legend", "summary"), "named"),
    **dict.fromkeys(("code", "kbd", "samp", "pre"), "code"),
    "foreignObject": "inline",
}


class Formula(NamedTuple):
    tex: str
    display: bool


def pieces(text: str, dollars: bool = True) -> Iterator[str | Formula]:
    """By the rule of prose. Without `dollars`, only what `parts.maths` made is a formula."""
    at = done = 0
    variable = None
    while opener := _OPENER.search(text, at):
        sign, (start, at) = opener[0], opener.span()
        if not dollars and sign != TEX_START:
            continue
        if sign == "\\$":
            yield text[done:start]
            done = start + 1
        if sign not in _CLOSERS or start == variable:
            continue
        if (end := _unescaped(text, _CLOSERS[sign], at)) < 0:
            continue
        tex = text[at:end]
        if sign == "$":
            verdict = judge_dollars(text, start, end)
            variable = end if verdict == "variable" else None
            is_formula = verdict == "maths"
        elif sign != TEX_START and (not tex.strip("$ \n") or "`" in tex):
            is_formula = False
        elif sign[0] == "\\":
            bare = sign == "\\(" or text.strip() == text[start : end + 2]
            before = text[start - 1 : start]
            is_formula = holds_maths(tex, bare_is_maths=bare, word_is_maths=False, before=before)
        else:
            is_formula = True
        if is_formula:
            yield text[done:start]
            # An f-string may have put one formula inside another.
            tex = tex.replace(TEX_START, "{").replace(TEX_END, "}")
            yield Formula(numbers_joined(tex, current().language), sign in ("$$", "\\["))
            at = done = end + len(_CLOSERS[sign])
    yield text[done:]


def numbers_joined(tex: str, language: Language) -> str:
    """So that Temml takes each number, as `language` writes it, for one."""
    if language.is_english or "\\ce{" in tex or "\\pu{" in tex:
        return tex
    if (
        language.has_decimal_comma
    ):  # Temml itself joins `3,14`, but not `0,5^2` or `0,\overline{3}`.
        tex = re.sub(r"(?<=\d),(?=\d *[\^_]|\\(?:overline|bar|dot)[{ ]?\d)", "{,}", tex)
    # A punctuation space is the only one that it keeps inside a number.
    tex = re.sub(r"(?<=\d)(?:\\,|[\xa0\u202f])(?=\d{3}(?!\d))", "\u2008", tex)
    return tex.replace("\u202f", "\\,").replace("\xa0", "~")


def may_have_maths(text: str) -> bool:
    return "$" in text or "\\" in text or TEX_START in text


def marked(frame: Frame) -> Frame:
    return {
        **frame,
        "say": marked_text(frame["say"]),
        "picture": marked_html(frame["picture"]),
        "controls": marked_html(frame["controls"]),
        "notes": marked_html(frame["notes"]),
    }


def marked_text(text: str) -> str:
    return _joined(text, str, lambda formula: f"{TEX_START}{_in_line(formula)}{TEX_END}")


def marked_html(html: str) -> str:
    if not may_have_maths(html):
        return html
    runs, within = _TAG.split(html), ["inline"]
    for at, run in enumerate(runs):
        if at % 2 and (name := run[1:-1].partition(" ")[0]).removeprefix("/") in _WITHIN:
            within = within[:-1] if name[0] == "/" else [*within, _WITHIN[name]]
        if may_have_maths(run):
            runs[at] = _WORDING.sub(_attribute, run) if at % 2 else _run(run, within[-1])
    return "".join(runs)


def unescape(html: str) -> str:
    html = html.replace("&lt;", "<").replace("&gt;", ">")
    return html.replace("&quot;", '"').replace("&amp;", "&")


def _attribute(match: re.Match[str]) -> str:
    return match[1] + _run(match[2], "text")


def _run(html: str, within: str) -> str:
    return _marked_run(html, within, current().language.tag)


@lru_cache(256)
def _marked_run(html: str, within: str, _language: str) -> str:
    def write(formula: Formula) -> str:
        if within in ("inline", "code"):
            form, tex = "display" if formula.display else "inline", formula.tex
        else:
            form, tex = within, _in_line(formula)
        return f"<rb-tex as={form}>{escape(tex)}</rb-tex>"

    run = _joined(unescape(html), escape, write, dollars=within != "code")
    # In a flex box, each formula and each stretch of words would be laid out by itself.
    is_mixed = "<" in run and not (run[0] == "<" and run.count("<") == 2 and run[-1] == ">")
    return f"<rb-run>{run}</rb-run>" if is_mixed and within != "text" else run


def _joined(
    text: str, plain: Callable[[str], str], write: Callable[[Formula], str], dollars: bool = True
) -> str:
    found = pieces(text, dollars)
    return "".join([plain(each) if isinstance(each, str) else write(each) for each in found])


def _in_line(formula: Formula) -> str:
    return f"\\displaystyle {formula.tex}" if formula.display else formula.tex


def _unescaped(text: str, closer: str, at: int) -> int:
    while (end := text.find(closer, at)) >= 0 and closer != TEX_END:
        before = text[at:end]
        if (len(before) - len(before.rstrip("\\"))) % 2 == 0:
            break
        at = end + 1
    return end
