"""An author's numbers make the same keys in every language, and are shown in the site's."""

import json
import re
import shutil
from html import unescape

import pytest

from promises.release import RELEASE
from support.rendering import render_site
from support.sites import copy_our_site

MODULE = "eighths, big = 1.375, 1375\n"
GAME = """
from dataclasses import dataclass

from riddlebook import View


@dataclass(frozen=True)
class Options:
    size: float = 0
    pair: tuple[int, ...] = ()


def start(options, deal):
    return options


def update(options, move):
    return options


def view(options, draft):
    return View(f"size={options.size} pair={options.pair}", outcome=None)
"""


def question(*settings):
    return "/// question | What?\n" + "".join(f"    {each}\n" for each in settings) + "///\n\n"


def gaps(body, *settings):
    header = "".join(f"    {each}\n" for each in settings)
    return f"/// gaps | Fill it in.\n{header}\n{body}\n///\n\n"


def widget(setting):
    return f"```widget\nname: sized\n{setting}\n```\n\n"


@pytest.fixture
def lesson(render):
    def lesson(language, *blocks):
        files = {"index.md": "".join(blocks), "build_scripts/m.py": MODULE}
        theme = {"name": "material", "language": language}
        return render({**files, "widgets/sized.py": GAME}, theme=theme)

    return lesson


def attributes(html, name):
    return [unescape(each) for each in re.findall(rf' {name}="([^"]*)"', html)]


def keys(html):
    return [attributes(html, f"data-{name}") for name in ("key", "edition", "answer")]


def values(html):
    return [re.findall(r'"value": "([^"]*)"', key) for key in attributes(html, "data-answer")]


def shown(html):
    answers = re.findall(r"</summary>\s*<p><b>[^<]*</b> (.*?)</p>", html)
    return [re.sub(r"\s", " ", unescape(each)) for each in answers]


@pytest.mark.parametrize(("language", "written"), [("fr", "1,375"), ("de", "1.375")])
def test_a_number_with_two_readings_keeps_the_english_one_and_gets_a_note(
    lesson, language, written
):
    blocks = [
        question(f"answer: {written}"),
        question("answer: 5", f"also: {written}"),
        question("answer: 5", "slips:", f"    {written}: No."),
        question("answer: 5", f"within: {written}"),
        question(f"answer: {written}/2"),
        question("answer:", f"    - {written}", "    - 7"),
        question(f"answer: {written} km", "unit: m"),
        question(f"answer: {written.replace(',', '')}x", "kind: expression"),
        gaps(f"It is [[{written}]]."),
        gaps("It is [[5]].", f"within: {written}"),
        gaps(f"It is [[{written}]], not [[4]].", "bank: true"),
        widget(f"size: {written}"),
    ]
    made = lesson(language, *blocks)
    assert keys(made.article()) == keys(lesson("en", *blocks).article())
    lines = [at for at, line in enumerate("".join(blocks).split("\n"), 1) if written in line]
    assert [int(note.split(":")[1]) for note in made.notes] == lines
    assert all(f"`{written}` is taken as" in note for note in made.notes)


def test_the_note_has_both_readings_and_a_way_to_write_each(lesson):
    assert lesson("fr", question("answer: 1,375")).notes == [
        "index.md:2: `1,375` is taken as the whole number 1375, but in `fr` it is a decimal; "
        "write `1375` to keep it so, or `1,3750` for a decimal"
    ]
    assert lesson("de", question("answer: 1.375")).notes == [
        "index.md:2: `1.375` is taken as a decimal, but in `de` it is the whole number 1375; "
        "write `1,3750` to keep it so, or `1375` for the whole number 1375"
    ]


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_a_number_with_one_reading_just_works(lesson, language):
    expected = {
        "0,5": ["1/2"],
        "0,125": ["1/8"],
        "-1,25": ["-5/4"],
        "1,3750": ["11/8"],
        "1 375": ["1375"],
        "1.234,5": ["2469/2"],
        "1234,567": ["1234567/1000"],
        "1,000,000": ["1000000"],
        "12,5 %": ["1/8"],
        "0.5": ["1/2"],
        "[1,5; 2,5]": ["3/2", "5/2"],
        "[1,125; 2]": ["9/8", "2"],
        "[1.5, 2]": ["3/2", "2"],
        "[1, 2, 3]": ["1", "2", "3"],
        "m.eighths": ["11/8"],
        "{{ m.eighths | round(3) }}": ["11/8"],
        "{{ m.big | commas }}": ["1375"],
        "{{ m.eighths }}/0,5": ["11/4"],
    }
    made = lesson(language, *(question(f"answer: {each}") for each in expected))
    assert values(made.article()) == list(expected.values())
    assert made.notes == []


def test_a_decimal_comma_works_wherever_a_number_is_written(lesson):
    made = lesson(
        "fr",
        question("answer: 2,5 km", "unit: m", "within: 0,5"),
        question("answer: [1,5; 2]", "also: [[3,5; 4], [5; 6]]", "slips:", "    [0,5; 2]: No."),
        question("answer: 0,5x + 1,125", "kind: expression"),
        gaps("It is [[0,5]], and `range([[0,5]])`."),
        widget("size: 0,5"),
    )
    html = made.article()
    assert values(html) == [["2500"], ["3/2", "2", "7/2", "4", "5", "6", "1/2", "2"], [], ["1/2"]]
    assert json.loads(attributes(html, "data-answer")[0])["right"][0][0]["within"] == "1/2"
    assert "size=0.5" in html
    assert made.notes == []


def test_a_gap_that_english_takes_for_words_keeps_its_edition(lesson):
    french, english = (keys(lesson(tag, gaps("It is [[0,5]].")).article()) for tag in ("fr", "en"))
    assert french[:2] == english[:2]


def test_a_list_that_could_be_a_decimal_stays_a_list_and_gets_a_note(lesson):
    words = question("answer: [2,5 cm, 3 cm]", "kind: text")
    made = lesson("fr", question("answer: [1,5]"), widget("pair: [1,5]"), words)
    assert values(made.article())[0] == ["1", "5"]
    assert "pair=(1, 5)" in made.article()
    assert [note.partition(" in a list")[0] for note in made.notes] == [
        "index.md:2: `1,5`",
        "index.md:7: `1,5`",
        "index.md:11: `2,5`",
    ]
    (mistake,) = lesson("fr", question("answer: [1,500]")).mistakes
    assert "`;`" in mistake


def test_a_longer_list_with_no_spaces_gets_a_note_too(lesson):
    made = lesson("fr", question("answer: [1,5,2]"))
    assert values(made.article()) == [["1", "5", "2"]]
    assert made.notes == [
        "index.md:2: `1,5,2` in a list is taken as 3 numbers, but could hold a decimal; "
        "write `1, 5, 2` to keep it so, or `1.5` for a decimal, or part the list with `;`"
    ]


@pytest.mark.parametrize(
    ("language", "slips", "piece"),
    [("fr", "{1,5: No.}", "1"), ("en", "{1,000: No.}", "1"), ("en", "{4: No, sorry.}", "sorry.")],
)
def test_a_slip_that_a_comma_cuts_is_named(lesson, language, slips, piece):
    (mistake,) = lesson(language, question("answer: 7", f"slips: {slips}")).mistakes
    assert mistake.startswith(f"index.md:3: a comma has cut `{piece}` off its slip; ")


def test_quotes_keep_a_slip_whole(lesson):
    html = lesson("fr", question("answer: 7", """slips: {"1,5": No., 4: "No, sorry."}""")).article()
    assert values(html) == [["7", "3/2", "4"]]
    assert "No, sorry." in html


def test_a_comma_that_cannot_be_a_decimal_mark_gets_no_note(lesson):
    code = gaps("`x = [[y]]`", "bank: [range(1,5), z]")
    assert lesson("fr", question("answer: [1/2,3/4]"), code).notes == []


@pytest.mark.parametrize(
    ("bank", "faces"),
    [
        ("[2,5 m; 3,5 m]", ["2,5 m", "3,5 m"]),
        ("[rouge; vert]", ["rouge", "vert"]),
        ("[1,375; 2,5]", ["1,375", "2,5"]),
        ("[2,5;]", ["2,5"]),
        ("[i++;, j++;]", ["i++;", "j++;"]),
        ("[i++;]", ["i++;"]),
    ],
)
def test_semicolons_part_a_bank_unless_they_belong_to_its_words(lesson, bank, faces):
    made = lesson("de", gaps("It is [[z]].", f"bank: {bank}"))
    assert sorted(re.findall(r'data-chip="[^>]*><span>([^<]*)', made.article())) == [*faces, "z"]
    assert made.notes == []


def test_semicolons_part_a_list_of_words(lesson):
    html = lesson("fr", question("answer: [rouge; vert]", "kind: text")).article()
    (key,) = attributes(html, "data-answer")
    assert json.loads(key)["right"] == [[{"text": "rouge"}, {"text": "vert"}]]


def test_an_english_site_has_no_notes_and_no_decimal_comma(lesson):
    blocks = question("answer: 1,375"), question("answer: [1,5]"), widget("size: 1.375")
    assert lesson("en", *blocks).notes == []
    assert len(lesson("en", question("answer: 0,5"), question("answer: [1; 2]")).mistakes) == 2


def test_the_answer_is_shown_as_a_reader_would_type_it(lesson):
    blocks = [
        question("answer: m.eighths"),
        question("answer: [0.5, 2]"),
        question("answer: [1, 2]"),
        question("answer: 2/3", "places: 3"),
        question("answer: 12,345.5 m", "unit: m"),
        question("answer: 3.5", "unit: €"),
        question("answer: [1.5, b]", "kind: text"),
    ]
    expected = ["1,375", "0,5; 2", "1; 2", "0,667", "12.345,5 m", "3,50 €", "1.5, b"]
    assert shown(lesson("de", *blocks).article()) == expected


def test_a_chip_is_shown_in_the_language_and_saved_in_english(lesson):
    html = lesson("de", gaps("It is [[m.eighths]].", "bank: [0.5, m.big]")).article()
    chips = re.findall(r'data-chip="([^"]*)"[^>]*><span>([^<]*)', html)
    assert sorted(chips) == [("0.5", "0,5"), ("1.375", "1,375"), ("1375", "1375")]


def gallery(root):
    copy_our_site(root, slices=False)
    for page in root.glob("site_src/**/*.md"):
        if page.name != "questions.md":
            page.write_text("")
    return root


def course(root):
    return shutil.copytree(RELEASE / "course", root)


@pytest.mark.parametrize(("site", "other"), [(gallery, "fr"), (course, "de")])
def test_a_whole_site_has_the_same_keys_in_another_language(site, other, tmp_path):
    root, found = site(tmp_path / "site"), {}
    config = (root / "mkdocs.yml").read_text("utf-8")
    config = re.sub(r"(?m)^      offline: true$", "      slices: false", config)
    for tag in "en", other:
        theme = re.sub(r"(?m)^theme:(\n  | \{)", rf"\g<0>language: {tag}\1", config)
        (root / "mkdocs.yml").write_text(theme.replace(f"{tag} {{", f"{tag}, "), "utf-8")
        made = render_site(root)
        found[tag] = {page: keys(made.article(page)) for page in made.pages}
        assert made.ok, made.log
        assert (">Check<" in "".join(map(made.article, made.pages))) == (tag == "en")
    assert found[other] == found["en"]


def test_a_mark_functions_answer_is_written_and_shown_as_the_language_does(render):
    functions = "def small(typed): return 1 < float(typed) < 2\n"
    functions += "def version(typed): return typed == '3.14'\n"
    blocks = [
        question("mark: own.small", f"answer: {each}") for each in ("1,5", "1.25", "m.eighths")
    ]
    blocks.append(question("mark: own.version", "answer: 3.14"))
    files = {"index.md": "".join(blocks), "widgets/own.py": functions, "build_scripts/m.py": MODULE}
    page = render(files, theme={"name": "material", "language": "de"})
    assert shown(page.article()) == ["1,5", "1,25", "1,375", "3.14"]
