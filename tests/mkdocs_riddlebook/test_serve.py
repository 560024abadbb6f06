import socket
import subprocess
import sys
import time
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from support.sites import run_build, write_site

LESSON = """
```widget
name: mine
```
```figure
draw: plots.draw
alt: A plot
```
"""
GAME = "from riddlebook import *\ngame = guessing_game(lambda s, g: 'No', opening={!r})"
PLOTS = """
    from matplotlib.figure import Figure
    from build_scripts import helper
    def draw():
        figure = Figure()
        figure.suptitle(helper.TITLE)
        return figure
"""


class Served:
    def __init__(self, root, port):
        self.root, self.url = root, f"http://127.0.0.1:{port}/"

    def log(self):
        return (self.root / "serve.log").read_text()

    def save(self, path, text):
        (self.root / path).write_text(text)

    def shows(self, words):
        for _ in range(600):
            try:
                with urlopen(self.url, timeout=60) as response:
                    if words in (html := response.read().decode()):
                        return html
            except (URLError, ConnectionError):
                pass
            time.sleep(0.1)
        pytest.fail(f"never showed {words!r}:\n{self.log()}")


@pytest.fixture
def served(tmp_path):
    files = {"widgets/mine.py": GAME.format("First words"), "build_scripts/plots.py": PLOTS}
    write_site(
        tmp_path,
        {"index.md": LESSON + "$\\oops$", "build_scripts/helper.py": "TITLE = 'Old'", **files},
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", f"127.0.0.1:{port}"]
    with (tmp_path / "serve.log").open("w") as log:
        process = subprocess.Popen(command, cwd=tmp_path, stdout=log, stderr=log)
    yield Served(tmp_path, port)
    process.terminate()
    process.wait()


def test_edits_show_on_reload_and_mistakes_never_end_the_server(served):
    served.shows("index.md:9: bad TeX")
    served.save("docs/index.md", LESSON + "Mended")
    assert "rb-mistakes" not in served.shows("Mended")
    served.save("docs/index.md", LESSON + "So \\frac{1}{2}.")
    assert "rb-mistakes" not in served.shows("index.md:9: `\\frac{1}{2}` is outside maths")
    served.save("widgets/mine.py", GAME.format("Other words"))
    served.shows("Other words")
    served.save("build_scripts/helper.py", "TITLE = 'New'")
    served.shows(">New<")
    served.save("widgets/mine.py", "import os\nos._exit(1)")
    served.shows("index.md:2: the game `mine` ended Python itself")
    served.save("widgets/mine.py", "x = 1\ny = 1 / 0")
    served.shows("widgets/mine.py:2: y = 1 / 0")
    served.save("widgets/mine.py", GAME.format("Final words"))
    served.shows("Final words")

    time.sleep(1.5)
    builds = served.log().count("Building documentation")
    subprocess.run([sys.executable, "-m", "compileall", "-q", "."], cwd=served.root, check=True)
    time.sleep(2)
    assert served.log().count("Building documentation") == builds


def test_a_long_build_shows_progress(build, monkeypatch):
    monkeypatch.setattr("mkdocs_riddlebook._publishing.pages.PROGRESS_SECONDS", -1)
    monkeypatch.setattr("mkdocs_riddlebook._workshop.client.NOTICE_SECONDS", 0.05)
    slow = "import time\ndef x():\n    time.sleep(0.3)\n    return 1"
    log = build({"index.md": "{{ m.x }}", "two.md": "", "build_scripts/m.py": slow}).log
    assert "page 2 of 2" in log
    assert "still running `m.x`" in log


def test_a_dirty_build_keeps_the_cards_of_unchanged_lessons(tmp_path):
    write_site(tmp_path, {"index.md": "```lessons\n```", "a.md": "---\nsummary: Kept\n---\n"})
    assert run_build(tmp_path).ok
    (tmp_path / "site/index.html").unlink()
    assert "Kept" in run_build(tmp_path, "--dirty").article()
