"""The `order` and `match` blocks, as the build reads, checks and draws them."""

import json
import random
import re
from html import unescape
from itertools import permutations

import pytest

from mkdocs_riddlebook._blocks.questions.chips import mixed

MODULE = """
    import itertools
    from fractions import Fraction

    FRACTIONS = [Fraction(1, 3), Fraction(1, 2), 2]
    ROMAN = {"I": 1, "V": 5, "$X$": 10}
    LINES = ["`if x:`", "`    y()`", "```\\nz = [\\n    1]\\n```"]
    SET, WORD, ONE, ODD, TWINS = {1, 2}, "abc", [1], [1, None], [3, 3, 4]
    PROGRAM = ["for x in xs:", "    y(x)"]
    A = B = 6

    def endless(): return itertools.count()
    def rising(items): return [Fraction(x) for x in items] == sorted(map(Fraction, items))
    def doubles(left, right): return 2 * int(left) == int(right)
    def vague(*_): return "yes"
    def is_it(items, it): return items == [str(n) for n in it["sorted"]]
    def is_step(left, right, it): return int(left) + it["a"] == int(right)

    def draw(rng):
        numbers = sorted(rng.sample(range(100), 4))
        a = rng.randint(3, 50)
        return {"sorted": numbers, "a": a, "sums": {n: n + a for n in numbers}}

    def collide(rng):
        return {"a": rng.randint(1, 2), "b": rng.randint(1, 2)}
"""


def site(markdown):
    return {"index.md": markdown, "build_scripts/m.py": MODULE}


def block(kind, *lines, title="Go"):
    return "\n".join([f"/// {kind} | {title}", *lines, "///", ""])


def words(html):
    return unescape(re.sub(r"<[^>]*>|\u2060", "", html)).rstrip()


def chips(html):
    """Each chip's value and words, in the page's order."""
    found = re.findall(r'(?s)data-chip="(\w+)"[^>]*>(.*?)</button>', html)
    return [(value, words(face)) for value, face in found]


def attribute(html, name):
    return unescape(re.search(rf'{name}="([^"]*)"', html)[1])


def right_order(html):
    return [dict(chips(html))[value] for value in json.loads(attribute(html, "data-answer"))]


def right_pairs(html):
    key = right_order(html)
    rows = re.findall(r'(?s)<li style[^>]*>(.*?)<button[^>]*data-slot="(\d+)"', html)
    return {words(left): key[int(at)] for left, at in rows}


def each_block(html):
    return html.split('class="rb-block rb-ask')[1:]


def test_the_pages_own_order_is_never_the_given_one_and_never_changes():
    for size in range(2, 6):
        seen = {tuple(mixed(range(size), str(seed))) for seed in range(2000)}
        assert seen == set(permutations(range(size))) - {tuple(range(size))}
    assert all(mixed("aab", str(seed)) != [*"aab"] for seed in range(50))
    assert mixed("abcdef", "seed") == mixed("abcdef", "seed")


def test_an_order_has_its_question_its_mixed_list_and_its_answer(render):
    lines = [
        "!!! note",
        "    - Think first.",
        "",
        "1. one",
        "2. **two** and",
        "   more",
        "3. {{ m.A }}",
        "",
        "Why.",
    ]
    rendered = render(site(block("order", *lines)))
    html = rendered.article()
    assert right_order(html) == ["one", "two and more", "6"]
    assert [face for _, face in chips(html)] != right_order(html)
    question, answer = html.split("<details")
    assert ("Think first." in question, "Why." in question) == (True, False)
    assert re.search(r"(?s)one.*<strong>two</strong>.*6.*Why\.", answer)
    assert "1 value, 0 keys" in rendered.log
    assert "1 unchecked key" in rendered.log


def test_code_keeps_its_indentation_and_a_line_of_it_may_come_twice(render):
    lines = ["- `for x in y:`", "- `    f(x < 1)`", "- `    f(x < 1)`", "- `` `a` ``", "-"]
    lines += ["    ```python", "    if a:", "        - b", "    ```"]
    html = render(site(block("order", *lines))).article()
    expected = ["for x in y:", "    f(x < 1)", "    f(x < 1)", "`a`", "if a:\n    - b"]
    assert right_order(html) == expected
    assert len({value for value, _ in chips(html)}) == 4


def test_a_match_splits_only_at_an_arrow_outside_code_maths_and_pictures(render):
    lines = ["Rules:", "", "- no arrows here", "", "Now:", "", "- `a -> b` -> code"]
    lines += ["- $x → y$ → maths", "- C + O₂ → CO₂ -> burning", r"- p \-> q --> escaped"]
    lines += ["- $5 -> $10", "- ![a -> b](https://example.org/a.png) big->picture", "- -> spare"]
    html = render(site(block("match", *lines))).article()
    assert right_pairs(html) == {
        "a -> b": "code",
        "x→y": "maths",
        "C + O₂ → CO₂": "burning",
        "p -> q": "escaped",
        "$5": "$10",
        " big": "picture",
    }
    assert "spare" in dict(chips(html)).values()
    assert "data-reusable" not in html


def test_random_lists_are_read_back_as_they_were_written(render):
    chance = random.Random(1)
    forms = [("{}", "{}"), ("*{}*", "{}"), ("`{} -> x`", "{} -> x"), ("{} <y", "{} <y")]
    blocks, expected = [], []
    for n in range(40):
        sides = [[t.format(f"w{at}") for t in chance.choice(forms)] for at in range(16)]
        lefts, rights = sides[: chance.randint(2, 8)], sides[8 : chance.randint(10, 16)]
        pairs = [*zip(lefts, [*rights[:2], *chance.choices(rights, k=6)], strict=False)]
        bullet, gap = chance.choice(["-", "*", "1.", "•"]), chance.choice(["", "\n"])
        arrow = chance.choice([" -> ", "->", " → ", "  ->  ", "\u00a0->\u00a0"])
        lines = [f"{bullet} {left[0]}{arrow}{right[0]}{gap}" for left, right in pairs]
        blocks.append(block("match", *lines, title=f"Match {n}"))
        blocks.append(block("order", *(f"{bullet} {x[0]}{gap}" for x in lefts), title=f"Sort {n}"))
        expected += [{left[1]: right[1] for left, right in pairs}, [x[1] for x in lefts]]
    drawn = each_block(render(site("\n".join(blocks))).article())
    assert [(right_pairs, right_order)[at % 2](html) for at, html in enumerate(drawn)] == expected


def test_reordering_pairs_changes_nothing_that_is_saved_but_reordering_a_list_does(render):
    def filing(kind, *lines):
        html = render(site(block(kind, *lines))).article()
        return [attribute(html, f"data-{name}") for name in ("key", "edition", "answer")]

    pairs = ["- a -> x", "- b -> y", "- c -> x", "- -> z"]
    assert filing("match", *pairs) == filing("match", *reversed(pairs), "", "New words.")
    assert filing("match", *pairs)[1] != filing("match", "- a -> y", "- b -> x", *pairs[2:])[1]
    first, second = filing("order", "- a", "- b"), filing("order", "- b", "- a")
    assert (first[0] == second[0], first[1] == second[1]) == (True, False)


def test_computed_lists_and_checks_count_as_checked_keys(render):
    blocks = [
        block("order", "    answer: m.FRACTIONS", "    check: m.rising", "Why."),
        block("order", "    answer: m.LINES"),
        block("match", "    answer: m.ROMAN", "Ask.", "", "- -> 50"),
        block("match", "    check: m.doubles", "- 1 -> 2", "- 2 -> 4", "- -> 5"),
    ]
    rendered = render(site("\n".join(blocks)))
    fractions, lines, roman, _ = each_block(rendered.article())
    assert right_order(fractions) == ["1/3", "1/2", "2"]
    assert right_order(lines) == ["if x:", "    y()", "z = [\n    1]"]
    assert right_pairs(roman) == {"I": "1", "V": "5", "X": "10"}
    assert len(chips(roman)) == 4
    assert "4 keys" in rendered.log
    assert "0 unchecked keys" in rendered.log


def test_each_variant_has_its_own_list_and_its_check_is_given_the_variant(render):
    varies = ["    variants: m.draw", "    count: 5"]
    blocks = [
        block("order", *varies, "    answer: it.sorted", "    check: m.is_it"),
        block("match", *varies, "    answer: it.sums", "    check: m.is_step", title="{{ it.a }}"),
        block("order", *varies, "- `n = {{ it.a }}`", "- `    print(n)`"),
    ]
    drawn = each_block(render(site("\n".join(blocks))).article())
    lists, sums, programs = (html.split("<template") for html in drawn)
    assert len({tuple(right_order(each)) for each in lists}) == 5
    assert all(right_order(each) == sorted(right_order(each), key=int) for each in lists)
    assert all(len({int(b) - int(a) for a, b in right_pairs(x).items()}) == 1 for x in sums)
    assert all(re.fullmatch(r"n = \d+", right_order(each)[0]) for each in programs)


MANY = [f"- {n} -> {n}" for n in range(21)]
# The lines after the title, which of them is blamed, and what is said. The title is line 0.
MISTAKES = [
    ("order", ["- only"], 0, "at least two items"),
    ("order", ["one", "two"], 0, "at least two items; list them in the right order as `- text`"),
    ("order", ["- a", "- b", "- a"], 3, "the item `a` is there twice"),
    ("order", ["- {{ m.A }}", "- {{ m.B }}"], 2, "the item `6` is there twice"),
    ("order", ["- $x^2+1$", "- $x$", "- $x^2 + 1$"], 3, "is there twice"),
    ("order", ["- ```", "  a", "  ```", "- ```", "  b", "  ```"], 1, "indent it on the next line"),
    ("order", ["- `a`", "- `a`"], 0, "any order is right"),
    ("order", ["- a", "-", "- b"], 2, "this item is empty"),
    ("order", ["- a", "    - b", "- c"], 2, "line it up"),
    ("order", ["- a", "-b", "- c"], 2, "put a space after the `-`"),
    ("order", ["1.a", "2. b", "3. c"], 1, "put a space after the `1.`"),
    ("order", ["- a", "Then", "- c"], 2, "this line splits the list"),
    ("order", ["- a", "", "    More.", "- c"], 3, "one paragraph"),
    ("order", ["- [x] a", "- [ ] b"], 1, "only a quiz's options have boxes"),
    ("order", ["- a", "- [b](https://example.org)"], 2, "cannot hold a link"),
    ("order", ["- a", "- " + "b" * 2001], 2, "over 2,000 characters"),
    ("order", ["- a", r"- $\nope$"], 2, "bad TeX"),
    ("order", ["    check: m.rising", "- 1", "- {{ m.nope }}"], 3, "nope"),
    ("order", MANY, 21, "more than 20 items"),
    ("order", ["    answer: m.endless"], 1, "more than 20 items"),
    ("order", ["    answer: m.SET"], 1, "make it a list in the right order"),
    ("order", ["    answer: m.WORD"], 1, "make it a list in the right order"),
    ("order", ["    answer: m.ONE"], 1, "fewer than two items"),
    ("order", ["    answer: m.ODD"], 1, "cannot be shown"),
    ("order", ["    answer: m.TWINS"], 1, "`3` is there twice"),
    ("order", ["    answer: [1, 2]"], 1, "list the items under the title as `- text`"),
    ("order", ["    check: m.rising", "- 1", "- 3", "- 2"], 4, "wants `2` before `3`; swap them"),
    ("order", ["    check: m.rising", "- 3", "- 2", "- 1"], 2, "says that this order is wrong"),
    ("order", ["    check: m.rising", "- 1/2", "- 0.5"], 3, "also accepts `0.5` before `1/2`"),
    ("order", ["    check: m.vague", "- 1", "- 2"], 1, "return True or False"),
    ("order", ["    variants: m.collide", "- {{ it.a }}", "- {{ it.b }}"], 3, "variant"),
    ("match", ["- a -> b"], 0, "at least two pairs"),
    ("match", ["- a -> b", "- c"], 2, "has no arrow; write `- left -> right`"),
    ("match", ["- a: b", "- c: d"], 1, "has no arrow"),
    ("match", ["- a => b", "- c => d"], 1, "`=>` does not make a pair; write `->`"),
    ("match", ["- a -> b", "- c <-> d"], 2, "`<->` does not make a pair"),
    ("match", ["- a -> b", "- `c -> d`"], 2, "no arrow outside its code or maths"),
    ("match", ["- a -> b", "- c -> d -> e"], 2, "has 2 arrows"),
    ("match", ["- a -> b", "- c ->"], 2, "nothing follows this arrow"),
    ("match", ["- a -> b", "- c -> d", "-> e"], 3, "start it with `- -> `"),
    ("match", ["- a -> b", "- a -> c"], 2, "`a` is on the left twice"),
    ("match", ["- a -> b", "- c -> d", "- -> b"], 3, "the choice `b` is there twice"),
    ("match", ["- a -> {{ m.A }}", "- b -> {{ m.B }}"], 2, "the choice `6` is there twice"),
    ("match", ["- a -> $x+1$", "- b -> $x + 1$"], 2, "write them alike to make a group"),
    (
        "match",
        ["    variants: m.collide", "- a -> `{{ it.a }}`", "- b -> `{{ it.b }}`"],
        3,
        "twice",
    ),
    ("match", ["- a -> x", "- b -> x"], 0, "only one choice"),
    ("match", MANY, 21, "more than 20 pairs"),
    ("match", [*MANY[:20], "- -> more"], 21, "more than 20 choices"),
    ("match", ["    answer: m.ROMAN", "- a -> b"], 2, "`answer` already gives the pairs"),
    ("match", ["    answer: m.TWINS"], 1, "holds 3, which is no pair"),
    ("match", ["    check: m.doubles", "- 1 -> 2", "- 2 -> 5"], 3, "`2` does not go with `5`"),
    ("match", ["    check: m.doubles", "- 1 -> 2", "- 2 -> 4", "- -> 04"], 3, "goes with `04`"),
]


def test_each_slip_is_named_once_at_its_own_line(render):
    pages = {f"p{at:02}.md": block(kind, *lines) for at, (kind, lines, _, _) in enumerate(MISTAKES)}
    mistakes = render({**site("Hello"), **pages}).mistakes
    for page, (_, lines, line, said) in zip(pages, MISTAKES, strict=True):
        found = [each for each in mistakes if page in each]
        assert len(found) == 1, (lines, found)
        assert f"{page}:{line + 1}:" in found[0], (lines, found)
        assert said in found[0], (lines, found)


def test_a_new_pair_in_the_explanation_gets_a_note_and_an_old_one_does_not(render):
    lines = ["- a -> b", "- c -> d", "", "Since:", "", "- a -> b, of course"]
    assert render(block("match", *lines)).notes == []
    (note,) = render(block("match", *lines, "- e -> f")).notes
    assert re.search("index.md:8: .*move it up to join the others", note)


@pytest.mark.parametrize(
    ("opener", "said"),
    [
        ("// order | Go", "write `/// order`"),
        ("/// ordr | Go", "did you mean `order`"),
        ("/// match Go", "write `/// match | Go`"),
    ],
)
def test_a_first_line_that_opens_nothing_is_named(render, opener, said):
    assert said in render(f"{opener}\n- a -> b\n- c -> d\n///\n").mistakes[0]


def test_a_printed_key_has_the_letters_of_the_handout(render):
    html = render(block("match", "- a -> one", "- b -> two", "- c -> one", "- -> spare")).article()
    offered = re.findall(r'data-letter="(\w)"[^>]*><span>(\w+)', html)
    key = re.findall(r'class="rb-on-paper">\((\w)\) </span>\s*(\w+)', html)
    assert [word for _, word in key] == ["one", "two", "one"]
    assert set(key) < set(offered)


def test_computed_lines_of_a_program_keep_their_indentation(render):
    html = render(site(block("order", "    answer: m.PROGRAM"))).article()
    assert '--rb-indent:4">    y(x)<' in html
    assert '--rb-indent:0">for x in xs:<' in html


def test_pages_that_mean_something_else_by_the_names_still_build(render):
    prose = [
        "Path | Does\n--- | ---\n/order | Lists orders\n/match | Finds one\n\n- a\n- b",
        "/// order of the fields matters",
        "/// match the input\n- a",
        "/// gaps",
        "/// math\nx\n///",
        "// order | uniq",
        "Write `/// order | Title`, or /// match | Title.\nanswer: yes",
        "!!! order\n\n    - Tea\n    - Cake",
    ]
    pages = {f"p{at}.md": text for at, text in enumerate(prose)}
    rendered = render({"index.md": "Hello", **pages}, markdown_extensions=["admonition"])
    assert rendered.ok, rendered.log


@pytest.mark.parametrize("name", ["widget", "strategy"])
def test_a_block_of_ours_under_an_item_is_not_shown_as_its_code(render, name):
    lines = "- a", f"  ```{name}", "  name: hot-cold", "  ```", "- b"
    assert "one paragraph and plain code" in render(block("order", *lines)).mistakes[0]


def test_a_bare_name_that_is_never_closed_stops_only_a_page_with_blocks(render):
    bare = "/// order\n- Tea\n- Cake\n"
    said = ["index.md:1: `/// order` is never closed; end it with a line of `///`"]
    plain = render(bare)
    assert plain.ok
    assert plain.notes == said
    assert render(f"{bare}\n```python run\nx = 1\n```\n").mistakes == said


def test_another_extensions_blocks_of_those_names_are_left_to_it(render):
    theirs = [{"pymdownx.blocks.admonition": {"types": ["order", "match"]}}]
    markdown = block("order", "- Tea", "- Cake") + "\n" + block("match", "Leeds won.")
    html = render(markdown, markdown_extensions=theirs).article()
    assert re.findall(r'class="admonition (\w+)"', html) == ["order", "match"]
    assert "rb-ask" not in html
