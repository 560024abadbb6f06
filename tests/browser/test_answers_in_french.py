"""A French site marks what French pupils type."""

from playwright.sync_api import expect

LESSON = """
/// question | Combien font 9 ÷ 8 ?
    id: quotient
    answer: 9/8
///

/// question | Combien font 50 × 50 ?
    id: produit
    answer: 2500
///

/// question | Résous (x − 2)(x − 3) = 0.
    id: racines
    answer: [2, 3]
///

/// question | Développe (2x + 5)/4.
    id: terme
    kind: expression
    answer: 0.5x + 1.25
///

/// question | Quelle est la longueur du parcours ?
    id: parcours
    answer: 1500
    unit: mètres
///
"""
FRENCH = {"name": "material", "font": False, "language": "fr"}


def test_numbers_lists_algebra_and_units_are_marked_in_french(page, shared_site):
    page.goto(shared_site(LESSON, theme=FRENCH).url)
    for name, typed, result, words in [
        ("quotient", "1,125", "right", ""),
        ("produit", "2,500", "wrong", "Pas tout à fait"),
        ("produit", "2.500", "unmarked", "Pour le nombre entier, écris 2500."),
        ("produit", "2500 mille", "unmarked", "pourrait changer le nombre"),
        ("produit", "environ 2 500 carreaux", "right", ""),
        ("racines", "2,3", "unmarked", "un seul nombre, ou bien 2 et 3"),
        ("racines", "x = 3 ou x = 2", "right", ""),
        ("terme", "0,5x + 1,25", "right", ""),
        ("parcours", "1,5 heure", "wrong", "mesure une durée, mais on demande une longueur"),
        ("parcours", "1,5 kilomètre", "right", ""),
    ]:
        block = page.locator(f"#{name}")
        block.get_by_role("textbox").fill(typed)
        block.get_by_role("textbox").press("Enter")
        expect(block).to_have_attribute("data-result", result)
        expect(block.get_by_role("status")).to_contain_text(words)
    expect(page.locator("#terme .rb-preview mn")).to_have_text(["0,5", "1,25"])
    # A phone's pad for numbers may lack the comma, the minus sign and the semicolon.
    expect(page.locator(".rb-ask input[inputmode]")).to_have_count(0)


def test_an_answer_that_was_right_in_english_stays_right(page, shared_site):
    page.goto(shared_site(LESSON, theme=FRENCH).url)
    block = page.locator("#produit")
    tried = [{"answer": {"typed": "2,500"}, "score": 1}]
    work = {"kind": "question", "typed": "2,500", "checked": True, "tried": tried, "complete": True}
    block.evaluate(
        """({ dataset: { key, edition } }, work) =>
          localStorage[`riddlebook:/:2:${key}`] = JSON.stringify({ ...work, edition })""",
        work,
    )
    page.reload()
    expect(block).to_have_attribute("data-result", "right")
