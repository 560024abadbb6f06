import compileall
import logging
import os
import re
import signal
import socket
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

import pytest

from support.i18n import in_languages
from support.processes import mkdocs_build, running_mkdocs
from support.sites import write_site
from support.toys import AS_FOLDER, widget
from support.waiting import eventually

LESSON = """
```widget
name: mine
```
```widget
name: hot-cold
high: {{ sizes.HIGH }}
```
"""
GAME = "from riddlebook import *\ngame = guessing_game(lambda s, g: 'No', opening={!r})"
SIZES = "from build_scripts.helper import HIGH"


class Served:
    def __init__(self, root, port):
        self.root, self.url = root, f"http://127.0.0.1:{port}/"

    def log(self):
        return (self.root / "mkdocs.log").read_text()

    def save(self, path, text):
        (self.root / path).write_text(text)

    def shows(self, words):
        def page():
            with suppress(URLError, ConnectionError), urlopen(self.url, timeout=60) as response:
                html = response.read().decode()
                return words in html and html
            return None

        return eventually(page)


@pytest.fixture
def served(tmp_path, request):
    files = {"widgets/mine.py": GAME.format("First words"), "build_scripts/sizes.py": SIZES}
    write_site(
        tmp_path,
        {"index.md": LESSON + "$\\oops$", "build_scripts/helper.py": "HIGH = 7", **files},
        **getattr(request, "param", {}),
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address = f"127.0.0.1:{port}"
    with running_mkdocs(tmp_path, "serve", "--livereload", "--verbose", "-a", address) as process:
        yield Served(tmp_path, port)
        os.kill(process.pid, signal.SIGINT)  # So that it removes its site.
        process.wait()
    print((tmp_path / "mkdocs.log").read_text())  # Shown if the test fails.


@pytest.mark.parametrize("served", [{"plugins": in_languages("en", "fr")}], indirect=True)
def test_a_mistake_in_any_language_heads_the_pages_of_all(served):
    assert served.shows("bad TeX").count("index.md:9: bad TeX") == 1
    served.save("docs/index.fr.md", "Salut\n\n{{ sizes.LOW }}")
    assert "index.md:9" in served.shows("index.fr.md:3")
    served.url += "fr/"
    assert "index.md:9" in served.shows("index.fr.md:3")
    served.save("docs/index.md", "Mended")
    served.save("docs/index.fr.md", "Réparé")
    eventually(lambda: "rb-mistakes" not in served.shows("Réparé"))
    assert "data-rb-banner" not in served.shows("Réparé")


def test_edits_show_on_reload_and_mistakes_never_end_the_server(served):
    served.shows("index.md:9: bad TeX")
    assert compileall.compile_dir(served.root, quiet=1)
    served.save("docs/index.md", LESSON + "Mended")
    assert "rb-mistakes" not in served.shows("Mended")
    served.save("docs/index.md", LESSON + "So \\frac{1}{2}.")
    assert "rb-mistakes" not in served.shows("index.md:9: `\\frac{1}{2}` is outside maths")
    served.save("widgets/mine.py", GAME.format("Other words"))
    served.shows("Other words")
    served.save("build_scripts/helper.py", "HIGH = 8")
    served.shows("from 1 to 8")
    served.save("widgets/mine.py", "import os\nos._exit(1)")
    served.shows("index.md:2: the game `mine` ended Python itself")
    served.save("widgets/mine.py", "x = 1\ny = 1 / 0")
    served.shows("widgets/mine.py:2: y = 1 / 0")
    served.save("widgets/mine.py", GAME.format("Final words"))
    served.shows("Final words")

    # The server has seen later edits in both folders, so it has had its chance to see bytecode.
    changed = re.findall(r"File\w+Event\(src_path='(.*?)'", served.log())
    assert {Path(path).name for path in changed} == {"index.md", "mine.py", "helper.py"}


def test_a_game_in_a_new_folder_shows_with_no_other_edit(served):
    served.shows("bad TeX")
    served.save("docs/index.md", widget("lamp"))
    served.shows("there is no game `lamp`")
    (served.root / "widgets/lamp").mkdir()
    served.shows("widgets/lamp/ holds no game")
    for path, text in AS_FOLDER.items():
        served.save(path, text)
    served.shows("0 flicks")
    served.save("widgets/lamp/style.css", ".edited {}")
    served.shows(".edited {}")


def test_a_catalogue_in_a_new_folder_shows_with_no_other_edit(served):
    served.shows("bad TeX")
    (served.root / "languages").mkdir()
    for words in ("Have a go", "Take a shot"):
        served.save("languages/en.json", f'{{"parts.guess": "{words}"}}')
        served.shows(words)


def test_the_readers_python_is_tried_after_the_page_is_served(served):
    served.shows("bad TeX")
    served.save(
        "mkdocs.yml",
        (served.root / "mkdocs.yml").read_text().replace("slices: false", "slices: true"),
    )
    served.save(
        "widgets/mine.py", GAME.format("Too long").replace("'No'", "str(len(range(2**40)))")
    )
    served.save("docs/index.md", widget("mine"))
    page = served.shows("Too long")
    assert "rb-mistakes" not in page
    assert "data-slice" not in page
    eventually(lambda: "index.md:2: on the reader's Python" in served.log())
    served.save("docs/index.md", widget("mine") + "Saved again")
    assert "OverflowError" in served.shows("Saved again")


def test_a_long_build_shows_progress(render, monkeypatch, tmp_path):
    monkeypatch.setattr("mkdocs_riddlebook._publishing.pages.PROGRESS_SECONDS", -1)
    monkeypatch.setattr("mkdocs_riddlebook._workshop.client.NOTICE_SECONDS", 0.01)
    said = tmp_path / "said"
    slow = f"""
        import os, time
        def x():
            while not os.path.exists({str(said)!r}):  # Or until the build's time limit.
                time.sleep(0.01)
            return 1
    """

    def listen(record):
        if "still running" in record.getMessage():
            said.touch()
        return True

    monkeypatch.setattr(logging.getLogger("mkdocs.plugins.riddlebook"), "filters", [listen])
    rendered = render({"index.md": "{{ m.x }}", "two.md": "", "build_scripts/m.py": slow})
    assert rendered.ok, rendered.log
    assert "page 2 of 2" in rendered.log
    assert "still running `m.x`" in rendered.log


def test_a_dirty_build_keeps_the_cards_of_unchanged_lessons(tmp_path):
    write_site(tmp_path, {"index.md": "```lessons\n```", "a.md": "---\nsummary: Kept\n---\n"})
    assert mkdocs_build(tmp_path).ok
    (tmp_path / "site/index.html").unlink()
    assert "Kept" in mkdocs_build(tmp_path, "--dirty").article()
