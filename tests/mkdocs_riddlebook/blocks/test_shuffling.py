import re

import pytest


def quiz(*options, head="    shuffle: true\n"):
    boxes = "".join(f"- [{' x'[not at]}] {option}\n" for at, option in enumerate(options))
    return f"/// quiz | Which?\n{head}\n{boxes}///\n"


def moving(html):
    return ["data-shuffle" in option for option in re.findall(r'<div class="rb-option"[^>]*', html)]


def test_shuffling_changes_neither_key_nor_edition_nor_the_order_without_script(render):
    heads = "", "    shuffle: false\n", "    shuffle: true\n", "    shuffle: Yes\n"
    pages = [render(quiz("red", "blue", head=head)).article() for head in heads]
    assert [any(moving(page)) for page in pages] == [False, False, True, True]
    assert len({page.replace(' data-shuffle=""', "") for page in pages}) == 1


def test_options_about_all_the_others_stay_last(render):
    last = ["All of the above", "*None* of these.", "Both", "Neither is true", "All the above hold"]
    plain = ["All primes are odd", "Above the line", "One half", "None of the coins", "A and not B"]
    made = render(quiz(*plain, *last))
    assert moving(made.article()) == [each in plain for each in plain + last]
    assert made.notes == []


@pytest.mark.parametrize(
    ("options", "line"),
    [
        (["red", "blue", "Both A and B"], 6),
        (["red", "blue", "The first two options"], 6),
        (["red", "Same as option 1, but darker", "blue"], 5),
        (["red", "blue", "Both of the above", "green"], 6),
        (["None of the following", "red", "blue"], 4),
        (["A) red", "B) blue"], 4),
    ],
)
def test_an_option_that_depends_on_places_gets_a_note(render, options, line):
    (note,) = render(quiz(*options)).notes
    assert note.startswith(f"index.md:{line}: ")
    assert "`shuffle`" in note
    assert render(quiz(*options, head="")).notes == []


@pytest.mark.parametrize("value", ["always", "", "[true]", "1"])
def test_shuffle_is_true_or_false(render, value):
    (mistake,) = render(quiz("red", "blue", head=f"    shuffle: {value}\n")).mistakes
    assert mistake.startswith("index.md:2: ")
    assert "`shuffle`" in mistake


@pytest.mark.parametrize(
    "line",
    ["shuffle: true", "shuffle: cut the pack, then deal", "count: 3", "variants: two", "Count: 1"],
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_first_line_that_only_looks_like_a_setting_is_still_text(render, gap, line):
    html = render(quiz("red", "blue", head=f"{gap}{line}\n")).article()
    assert f"<p>{line}</p>" in html
    assert not any(moving(html))


@pytest.mark.parametrize(
    ("language", "plain", "last"),
    [
        ("fr", "Tous les nombres pairs", ["Aucune de ces réponses.", "Ni l'un ni l’autre"]),
        ("es", "Todos los pares", ["Ninguna de las anteriores", "¡Ambos!"]),
        ("de", "Keine Primzahl", ["Keine der oben genannten", "Beides", "None of these"]),
    ],
)
def test_the_catalogue_says_which_options_stay_last(render, language, plain, last):
    made = render(quiz(plain, *last), theme={"name": "material", "language": language})
    assert moving(made.article()) == [True] + [False] * len(last)
