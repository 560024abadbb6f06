"""What a reader sees of braces, arrows and equation numbers."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from support import firefox

# The terms are unseen, so the only ink is that of the brace or the arrow.
TERMS = r"\phantom{1+1+1+1+1+1+1+1+1}"
COMMANDS = r"""
    \overbrace \underbrace \overbracket \underparen \overgroup \widehat \widecheck \widetilde
    \overrightarrow \overleftarrow \overleftrightarrow \underrightarrow \overrightharpoon
    \xrightarrow \xleftarrow \xRightarrow \xmapsto \xhookrightarrow \xtwoheadrightarrow
    \xlongequal \xtofrom \xrightleftharpoons \xleftrightharpoons
"""
STRETCHED = [
    *(f"{command}{{{TERMS}}}" for command in COMMANDS.split()),
    *(rf"\ce{{{arrow}[${TERMS}$]}}" for arrow in ("->", "<=>", "<-->", "<=>>")),
]
PAGE = "\n\n".join(f"$${tex}$$" for tex in STRETCHED)
BOXES = """[...document.querySelectorAll(".rb-display")].map((formula) => {
    const origin = document.querySelector("article").getBoundingClientRect();
    const { top, bottom } = formula.getBoundingClientRect();
    const { left, right } = formula.querySelector("mphantom").getBoundingClientRect();
    return [left - origin.left, top - origin.top, right - origin.left, bottom - origin.top];
})"""
BOXED_AND_ALIGNED = r"""
$$\boxed{x}$$

\begin{align*}
a &= b + c + d \\
a + b + c &= d
\end{align*}
"""
LAYOUT = """(() => {
    const [boxed, aligned] = document.querySelectorAll("math");
    const sides = ["Top", "Right", "Bottom", "Left"];
    const framed = (part) =>
      sides.every((side) => parseFloat(getComputedStyle(part)[`border${side}Width`]));
    const signs = [...aligned.querySelectorAll("mo")].filter((sign) => sign.textContent === "=");
    const [upper, lower] = signs.map((sign) => sign.getBoundingClientRect());
    return {
      framed: [...boxed.querySelectorAll("*")].some(framed),
      aligned: Math.abs(upper.left - lower.left) < 1 && lower.top > upper.top,
    };
})()"""


@pytest.fixture(scope="module")
def gecko():
    with firefox.launch() as browser:
        browser.ask("SetWindowRect", width=800, height=3000)
        yield browser


def too_short(screenshot, boxes):
    pixels = np.asarray(Image.open(io.BytesIO(screenshot)).convert("L"), dtype=int)
    ink = abs(pixels - pixels[0, -1]) > 40
    spanned = [
        ink[round(top) : round(bottom), round(left) : round(right)].any(axis=0).mean()
        for left, top, right, bottom in boxes
    ]
    # A box outside the screenshot has a share of NaN.
    return [tex for tex, share in zip(STRETCHED, spanned, strict=True) if not share >= 0.85]


@pytest.mark.parametrize(("width", "scheme"), [(360, "default"), (1280, "slate")])
def test_braces_and_arrows_span_their_terms_in_chromium(publish, new_page, width, scheme):
    page = new_page(viewport={"width": width, "height": 3000})
    page.goto(
        publish(PAGE, theme={"name": "material", "font": False, "palette": {"scheme": scheme}})
    )
    page.evaluate("document.fonts.ready")
    assert too_short(page.locator("article").screenshot(), page.evaluate(BOXES)) == []


def test_braces_and_arrows_span_their_terms_in_firefox(publish, gecko):
    gecko.ask("Navigate", url=publish(PAGE))
    gecko.evaluate("document.fonts.ready.then(() => true)")
    screenshot = base64.b64decode(gecko.on("article", "TakeScreenshot", full=False))
    short = too_short(screenshot, gecko.evaluate(BOXES))
    # Firefox, like TeX, has a widest hat.
    assert [tex for tex in short if not tex.startswith(r"\wide")] == []


def test_a_box_is_drawn_and_equals_signs_line_up_in_both_browsers(publish, page, gecko):
    url = publish(BOXED_AND_ALIGNED)
    page.goto(url)
    gecko.ask("Navigate", url=url)
    for browser in (page, gecko):
        assert browser.evaluate(LAYOUT) == {"framed": True, "aligned": True}


def test_a_reference_leads_into_a_closed_hint_and_numbers_do_not_shift(publish, new_page):
    lesson = (
        "Use $\\eqref{hidden}$ and $x = \\eqref{last}$.\n\n"
        + "Words.\n\n" * 40
        + "/// hint\n\\begin{equation} a \\label{hidden} \\end{equation}\n///\n\n"
        + "\\begin{equation} b \\label{last} \\end{equation}\n\n"
        + "Words.\n\n" * 40
    )
    page = new_page()
    page.goto(publish(lesson))
    hidden, last = page.locator(".tml-tag").all()
    page.get_by_role("link", name="(2)").click()
    expect(last).to_be_in_viewport()
    expect(last).to_have_text("(2)")
    assert last.bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]
    page.get_by_role("link", name="(1)").click()
    expect(hidden).to_be_in_viewport()
    expect(hidden).to_have_text("(1)")
