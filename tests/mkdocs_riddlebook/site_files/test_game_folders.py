import shutil

import pytest

from mkdocs_riddlebook._site import sources
from mkdocs_riddlebook._site.sources import Sources
from support.rendering import render_site
from support.sites import ROOT, write_site
from support.toys import AS_FILE, AS_FOLDER, RULES, widget

LAMP = {"index.md": widget("lamp"), **AS_FOLDER}


def test_a_folder_ships_its_code_its_strings_and_the_data_that_it_names(tmp_path):
    more = {
        "widgets/lamp/deep/art.py": "from ... import helper\nBULB = 'bulb.txt'",
        "widgets/lamp/deep/bulb.txt": "",
        "widgets/lamp/notes.txt": "",
        "widgets/helper.py": "",
        "widgets/other.py": "",
    }
    shipped = Sources(write_site(tmp_path, AS_FOLDER | more)).closure(["widgets.lamp"])
    left = {"widgets/lamp/style.css", "widgets/lamp/notes.txt", "widgets/other.py"}
    assert set(shipped) == {*AS_FOLDER, *more} - left


def test_a_page_can_name_what_a_folder_defines(render):
    files = LAMP | {
        "index.md": "{{ lamp.rules.GOAL }}",
        "widgets/lamp/rules.py": f"GOAL = 7{RULES}",
    }
    assert "<p>7</p>" in render(files).article()


def test_an_edit_to_any_of_its_files_shows_in_the_next_build(render):
    root = render(LAMP).root
    for name, old, new in [
        ("strings.json", "Flick", "Toggle"),
        ("name.txt", "Lumos", "Nox"),
        ("rules.py", "return 0", "return 4242"),
    ]:
        path = root / "widgets/lamp" / name
        path.write_text(path.read_text().replace(old, new))
        assert new.replace("return 4", "4,") in render_site(root).article()


@pytest.mark.parametrize("file", ["__init__.py", "strings.json"])
def test_an_edit_to_a_stock_game_outdates_what_is_cached(tmp_path, monkeypatch, file):
    package = shutil.copytree(ROOT / "widgets/riddlebook", tmp_path / "riddlebook")
    monkeypatch.setattr(sources.riddlebook, "__file__", str(package / "__init__.py"))
    before = Sources(tmp_path).digest([])
    with (package / "games/hot_cold" / file).open("a") as edited:
        edited.write("\n")
    assert Sources(tmp_path).digest([]) != before


def test_a_copy_of_a_stock_game_is_wholly_the_authors_own(build):
    stock = ROOT / "widgets/riddlebook/games/larger_number"
    files = {
        f"widgets/larger_number/{path.name}": path.read_bytes()
        .replace(b"You are", b"Thou art")
        .replace(b"rb-larger-cards", b"hand")
        for path in stock.glob("*.*")
    }
    html = build({"index.md": widget("larger-number"), **files}).html()
    assert "Thou art Martina" in html
    assert ".hand {" in html
    assert "rb-larger-cards" not in html


def test_a_folder_that_holds_no_game_is_left_alone(render):
    files = {
        "index.md": widget("hot-cold") + "\n{{ tools.x }}",
        "widgets/hot_cold/__init__.py": "def helper(): ...",
        "widgets/hot_cold/style.css": "}",
        "widgets/tools/__init__.py": "",
        "widgets/tools/strings.json": "not JSON",
        "widgets/pictures/a.txt": "",
        "build_scripts/tools.py": "x = 5",
    }
    rendered = render(files, {"strings": {"hot_cold.hit": "Bingo"}})
    assert "riddlebook.games.hot_cold" in rendered.article()
    assert "<p>5</p>" in rendered.article()
    assert list(Sources(rendered.root).files) == ["build_scripts/tools.py"]


def test_serving_watches_a_games_folders_and_not_those_of_output(tmp_path):
    more = {"widgets/lamp/deep/a.txt": "", "widgets/lamp/__pycache__/a": "", "widgets/out/a": ""}
    watched = Sources(write_site(tmp_path, AS_FOLDER | more)).watched
    assert watched == {tmp_path / "widgets" / name for name in ("", "lamp", "lamp/deep")}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"widgets/lamp/rules.py": "\n1 / 0"}, "widgets/lamp/rules.py:2: 1 / 0"),
        ({"widgets/lamp/__init__.py": "\ndef ("}, "widgets/lamp/__init__.py:2: def ("),
        ({"widgets/lamp/rules.py": "\nimport numpy"}, "widgets/lamp/rules.py:2 imports `numpy`"),
        (
            {"widgets/lamp/__init__.py": "from rules import start, update"},
            "write `from widgets.lamp import rules`",
        ),
        (
            {
                "widgets/lamp/rules.py": f"open('widgets/lamp/a' + '.txt'){RULES}",
                "widgets/lamp/a.txt": "",
            },
            "widgets/lamp/rules.py reads widgets/lamp/a.txt, which the browser lacks",
        ),
        ({"widgets/lamp/__init__.py": ""}, "widgets/lamp/ holds no game; define or import"),
        (AS_FILE, "`lamp` is both widgets/lamp.py and widgets/lamp/"),
    ],
)
def test_a_mistake_in_a_folder_names_its_file(render, files, words):
    rendered = render(LAMP | files)
    assert len(rendered.mistakes) == 1
    assert words in rendered.log
