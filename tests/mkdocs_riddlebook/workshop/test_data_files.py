"""The files that an author's code reads: in the cache, and in the browser."""

import pytest

from support.rendering import render_site
from support.sites import build_site, write_site

WIDGET = "```widget\nname: words\n```"
FIGURE = "```figure\ndraw: plots.titled\nalt: A title\n```"
GAME = """
from pathlib import Path
from riddlebook import guessing_game
{top}
def clue(secret, guess):
    return {clue}
game = guessing_game(clue, high=5)
"""
PLOTS = """
from functools import cache
from pathlib import Path
from matplotlib.figure import Figure

AT_IMPORT = Path("data/a.txt").read_text()

@cache
def remembered():
    return Path("data/b.txt").read_text()

def titled():
    with open("drawn.log", "a") as log:
        log.write("x")
    figure = Figure()
    listed = "".join(sorted(path.stem for path in Path("more").glob("*.txt")))
    figure.suptitle("-".join([AT_IMPORT, remembered(), open("data/c.txt").read(), listed]))
    return figure
"""


def test_a_figure_is_redrawn_when_anything_that_it_reads_changes(tmp_path):
    data = {"data/a.txt": "a", "data/b.txt": "b", "data/c.txt": "c", "more/d.txt": ""}
    # The value has the module imported, and one file remembered, before the figure's turn.
    page = "{{ plots.remembered }}\n\n" + FIGURE
    write_site(tmp_path, {"index.md": page, "build_scripts/plots.py": PLOTS, **data})
    for change, title, drawn in (
        ({}, "a-b-c-d", 1),
        ({"data/unread.txt": "?"}, "a-b-c-d", 1),
        ({"data/a.txt": "A"}, "A-b-c-d", 2),
        ({"data/b.txt": "B"}, "A-B-c-d", 3),
        ({"data/c.txt": "C"}, "A-B-C-d", 4),
        ({"more/e.txt": ""}, "A-B-C-de", 5),
    ):
        assert f">{title}<" in render_site(write_site(tmp_path, change)).article()
        assert len((tmp_path / "drawn.log").read_text()) == drawn


@pytest.mark.parametrize(
    ("top", "clue", "file"),
    [
        ("WORD = open('widgets/lists/en.txt').read()", "WORD", "widgets/lists/en.txt"),
        ("", "Path('data/en.txt').read_text()", "data/en.txt"),
        ("LANGUAGE = 'en'", "open(f'widgets/{LANGUAGE}.txt').read()", "widgets/en.txt"),
    ],
)
def test_a_game_that_reads_an_unpublished_file_stops_the_build(render, top, clue, file):
    game = GAME.format(top=top, clue=clue)
    page = "{{ words.game.Options.high }}\n\n" + WIDGET
    (mistake,) = render({"index.md": page, "widgets/words.py": game, file: "Cold"}).mistakes
    assert mistake.startswith(f"index.md:3: widgets/words.py reads {file}, which the browser lacks")
    assert '"widgets/en.txt"' in mistake


def test_a_file_outside_the_site_is_not_published_either(render, tmp_path):
    (words := tmp_path / "words").write_text("Cold")
    game = GAME.format(top="", clue=f"Path({str(words)!r}).read_text()")
    (mistake,) = render({"index.md": WIDGET, "widgets/words.py": game}).mistakes
    assert f"reads {words.as_posix()}, which the browser lacks" in mistake


@pytest.mark.parametrize(
    "block",
    [
        "```python exercise\nn = 0\n# solution\nn = {read}\n# checks\nassert n == 5\n```",
        "```python exercise\nn = 0\n# solution\nn = 5\n# checks\nassert n == {read}\n```",
        "```strategy\nname: hot-cold\nstarter: |\n  def guess(low, high): return {read}\n```",
    ],
)
def test_a_readers_code_that_reads_an_unpublished_file_stops_the_build(render, block):
    (mistake,) = render(
        {"index.md": block.format(read="int(open('n.txt').read())"), "n.txt": "5"}
    ).mistakes
    assert "the code reads n.txt, which the browser lacks" in mistake


def test_what_only_the_build_reads_and_what_code_writes_for_itself_are_no_mistake(render):
    top = """
import tempfile
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "note").write_text(open("widgets/en.txt").read())
    WORD = Path(folder, "note").read_text()
"""
    files = {
        "index.md": "```widget\nname: words\nhigh: {{ sizes.high }}\n```",
        "widgets/words.py": GAME.format(top=top, clue="WORD"),
        "widgets/en.txt": "Cold",
        "build_scripts/sizes.py": "def high(): return int(open('data/high.txt').read())",
        "data/high.txt": "9",
    }
    assert "from 1 to 9" in render(files).article()


def test_a_run_block_is_editable_only_if_the_browser_has_what_its_modules_read(render):
    helper = "def read(name): return open(name).read()\nPUBLISHED = 'widgets/a.txt'"
    block = "```python run\nfrom widgets import helper\nprint(helper.read('{}'))\n```\n\n"
    page = block.format("widgets/a.txt") + block.format("b.txt")
    files = {"index.md": page, "widgets/helper.py": helper, "widgets/a.txt": "A", "b.txt": "B"}
    first, second = render(files).article().split('<pre class="rb-output">A</pre>')
    assert 'data-code="run"' in first
    assert 'data-code="run"' not in second
    assert '<pre class="rb-output">B</pre>' in second


@pytest.mark.parametrize(
    "save",
    [
        "Path('n').write_text('5')",
        "with open('n', 'a+') as file: file.truncate(0); file.write('5')",
        "Path('m').write_text('5'); Path('m').replace('n')",
        "__import__('sqlite3').connect('db').execute('vacuum'); Path('n').write_text('5')",
    ],
)
def test_an_exercise_may_read_what_it_writes_whatever_is_cached(tmp_path, save):
    for starter in ("def save(): ...", "def save(): pass"):
        page = (
            f"```python exercise\n{starter}\n# solution\nfrom pathlib import Path\n"
            f"def save():\n    {save}\n# checks\nsave()\nassert open('n').read() == '5'\n"
            "assert save.__code__.co_names\n```"
        )
        rendered = render_site(write_site(tmp_path, {"index.md": page}))
        assert rendered.ok, rendered.log


def test_a_figure_follows_a_file_that_a_run_block_writes(tmp_path):
    data = {"data/a.txt": "a", "data/b.txt": "b", "build_scripts/plots.py": PLOTS}
    for word in ("old", "new"):
        page = f"```python run\nopen('data/c.txt', 'w').write('{word}')\n```\n\n{FIGURE}"
        rendered = render_site(write_site(tmp_path, {"index.md": page, **data}))
        assert f">a-b-{word}-<" in rendered.article()


def test_what_an_uncalled_function_would_import_is_no_mistake(render):
    page = "```python exercise\nn = 0\n# solution\nfrom widgets.helper import n\n# checks\n"
    files = {
        "index.md": "{{ big.N }}\n\n" + page + "assert n == 1\n```",
        "widgets/helper.py": "n = 1\ndef chart():\n    from build_scripts import big",
        "build_scripts/big.py": "N = open('n.txt').read()",
        "n.txt": "5",
    }
    assert render(files).ok


def test_what_a_cached_figure_adds_to_a_published_file_is_published(tmp_path):
    plots = """
        from matplotlib.figure import Figure
        def titled():
            open("docs/table.csv", "a").write("1,2")
            figure = Figure()
            figure.suptitle("T")
            return figure
    """
    page = f"```python run\nopen('docs/table.csv', 'w').write('x,y ')\n```\n\n{FIGURE}"
    write_site(tmp_path, {"index.md": page, "build_scripts/plots.py": plots, "docs/table.csv": ""})
    for _ in range(2):
        assert build_site(tmp_path).html("table.csv") == "x,y 1,2"
