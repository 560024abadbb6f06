"""A kind of question is one module and one line. tests/browser has the host's half."""

import re

import pytest

from support.sites import write_site
from support.toy_question import LESSON, build_with, generator_with_claims


@pytest.fixture(scope="module")
def generator(tmp_path_factory):
    return generator_with_claims(tmp_path_factory.mktemp("generator"))


def test_a_new_kind_gets_the_shell_a_key_and_a_count(generator, tmp_path):
    built = build_with(generator, write_site(tmp_path, LESSON))
    article = built.article()
    assert re.findall(r'data-ask="claim"[^>]* data-answer="(\w+)"', article) == ["false", "true"]
    assert len(set(re.findall(r'data-key="(index\.md#~\w{10})" data-edition=', article))) == 2
    assert '<legend class="rb-title">91 is prime.</legend>' in article
    assert article.count(">Check</button>") == article.count("rb-hidden rb-answer") == 2
    assert "<mn>13</mn>" in article
    assert "13" not in re.sub(r"\\u\w{4}", "", built.html("search/search_index.json"))
    assert "2 keys" in built.log


def test_slips_in_a_new_kind_are_caught_like_any_other(generator, tmp_path):
    pages = {
        "a.md": "::: claim | It is so.\n    holds: facts.ODD\n:::",
        "b.md": "/// clam | It is so.\n///",
        "c.md": "/// claim | It is so.\n    hold: facts.ODD\n///",
        "d.md": "/// claim | It is so.\n    holds: facts.OD\n///",
        "e.md": "```claim\nholds: facts.ODD\n```",
    }
    built = build_with(generator, write_site(tmp_path, LESSON | pages))
    expected = [
        "a.md:1: `:::` does not open a block of riddlebook's; write `/// claim`",
        "b.md:1: there is no block `/// clam`; did you mean `claim`?",
        "c.md:2: a claim has no setting `hold`; did you mean `holds`?",
        "d.md:2: `facts` has no `OD`; did you mean `ODD`?",
        "e.md:1: `claim` is not a fence",
    ]
    for mistake, start in zip(built.mistakes, expected, strict=True):
        assert mistake.startswith(start)
