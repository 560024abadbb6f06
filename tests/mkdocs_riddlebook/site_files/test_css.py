from random import Random

import pytest

from mkdocs_riddlebook._site.games.css import BadStyle, inline


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        ("/* Why. */\n.a  >\n .b { top: 0 } /* { */\n", ".a > .b { top: 0 }"),
        ('a::after { content: "  /* } */ \\" " }', 'a::after { content: "  /* } */ \\" " }'),
        (".a/* */.b { top: 0 }", ".a/**/.b { top: 0 }"),
        (".\\31  b {}", ".\\31  b {}"),
        ("a { fill: url(#id); b: url(data:a/*;b) }", "a { fill: url(#id); b: url(data:a/*;b) }"),
        ('a::after { content: "</style>" }', 'a::after { content: "<\\/style>" }'),
    ],
)
def test_only_comments_and_layout_are_dropped(css, kept):
    assert inline(css) == kept


@pytest.mark.parametrize(
    ("before", "rest", "message"),
    [
        ("a {} b ", "{ top: 0", "`{` is never closed"),
        ("a { top: calc", "(1px }", r"`\(` is never closed"),
        ("a {} ", "}", "closes nothing"),
        ("a {} ", "/* b {}", r"add its `\*/`"),
        ("a { content: ", '"x\n" }', '`"` is never closed'),
        ("a {} /* c */ ", "color: red;", "outside any rule"),
        ("", '@import "a.css";', "extra_css"),
        ("a { background: ", 'url("stone.png") }', "beside each page"),
    ],
)
def test_a_fault_is_named_and_placed(before, rest, message):
    with pytest.raises(BadStyle, match=message) as caught:
        inline(before + rest)
    assert caught.value.at == len(before)


def test_any_text_is_refused_or_leaves_the_next_rule_whole():
    rng, accepted = Random(1), 0
    pieces = [*"{}()\"'\\ \na;", "/*", "*/", "url(", "</style>", "a{}", "a{}"]
    for _ in range(5000):
        css = "".join(rng.choices(pieces, k=rng.randint(0, 7)))
        try:
            kept = inline(css)
        except BadStyle:
            continue
        accepted += 1
        assert "</" not in kept
        assert inline(f"{kept} /* next */ b {{}}") == f"{kept} b {{}}".lstrip()
    assert accepted > 500
