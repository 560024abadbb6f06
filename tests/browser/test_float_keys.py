from support.play import answer

KEYS = {
    "math.pow(2, 40)": {"right": ["1099511627776"], "wrong": ["1099511627780", "1099511627777"]},
    "math.pow(3, 40)": {"right": [str(3**40), "1.21576654591 × 10¹⁹"], "wrong": ["1e19"]},
    "math.cos(math.radians(90))": {"right": ["0", "0.0"], "wrong": ["0.001", "1"]},
    "sum(1 / 3**n for n in range(1, 14))": {
        "right": ["797161/1594323", "0.4999997"],
        "wrong": ["1/2", "797162/1594323"],
    },
    "10000 / 3": {"right": ["10000/3", "3333 1/3", "3333.33"], "wrong": ["3333.35"]},
    "math.pi": {
        "right": ["3.14", "3.14159265358", "3.14159265359", "3.14159265358979323846"],
        "wrong": ["22/7", "3.1415926537"],
    },
    "sum([0.1] * 1000)": {"right": ["100"], "wrong": ["99.9", "99.99999"]},
    "6.626e-34": {"right": ["6.626e-34", "6.63 × 10⁻³⁴"], "wrong": ["0", "6.626e-33"]},
}


def test_a_float_key_is_met_within_float_error(publish, page):
    module = f"import math\nkeys = [{', '.join(KEYS)}]"
    asked = [f"/// question | Q{n}\n    answer: m.keys.{n}\n///\n" for n in range(len(KEYS))]
    page.goto(publish({"index.md": "\n".join(asked), "build_scripts/m.py": module}))
    for question, (key, marks) in zip(
        page.locator("[data-question]").all(), KEYS.items(), strict=True
    ):
        for result, answers in marks.items():
            for typed in answers:
                assert answer(question, typed) == result, (key, typed)
        shown = question.locator(".rb-answer p").text_content().rpartition(":")[2]
        assert answer(question, shown) == "right", (key, shown)
