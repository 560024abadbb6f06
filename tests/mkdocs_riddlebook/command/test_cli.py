import base64
import csv
import hashlib
import json
import sys
import zipfile
from functools import cache, partial
from importlib import metadata
from pathlib import Path

import pytest
import yaml

from mkdocs_riddlebook._command import requirement
from mkdocs_riddlebook._command.cli import main
from support import tools
from support.processes import mkdocs_build
from support.rendering import render_site
from support.sites import ROOT, build_site, contents, run_build

COMMIT = "0123456789abcdef0123456789abcdef01234567"


def requirements(site):
    lines = (site / "requirements.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


@pytest.fixture(scope="module", autouse=True)
def _zip_the_same_files_once():
    archive = requirement.archive
    zipped = cache(lambda files: archive(dict(files)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(requirement, "archive", lambda files: zipped(tuple(files.items())))
        yield


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "new" / "école du lundi"
    assert main(["new", str(folder)]) == 0
    return folder


@pytest.fixture
def installed_from(monkeypatch):
    def installed_from(origin):
        read = metadata.PathDistribution.read_text
        written = origin and json.dumps(origin)
        monkeypatch.setattr(
            metadata.PathDistribution,
            "read_text",
            lambda self, name: written if name == "direct_url.json" else read(self, name),
        )

    return installed_from


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["--version"], 0, f"riddlebook {metadata.version('mkdocs-riddlebook')}\n"),
        (["--help"], 0, "mkdocs serve"),
        (["new", "--help"], 0, "DIR"),
        ([], 2, "COMMAND"),
        (["new"], 2, "DIR"),
        (["serve"], 2, "new"),
    ],
)
def test_the_command_explains_itself(capsys, arguments, code, said):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    assert stopped.value.code == code
    assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "command",
    [mkdocs_build, partial(run_build, program="properdocs")],
    ids=["mkdocs", "properdocs"],
)
def test_the_starter_builds_and_shows_every_kind_of_question(site, command):
    built = command(site, "--strict")
    assert 'href="lessons/take-away/"' in built.article()
    assert 'data-widget="take-away"' in built.article("lessons/take-away/index.html")
    pages = built.article("lessons/take-away/index.html") + built.article(
        "more-questions/index.html"
    )
    assert "data-marks" in built.article("teachers/index.html")
    for kind in ("question", "quiz", "order", "match", "gaps"):
        assert f'data-ask="{kind}"' in pages
    assert "1 figure, 0 code blocks, 1 game, 20 variants; 7 unchecked keys; 0 notes" in built.log


def test_the_starters_own_tests_pass(site):
    assert "2 passed" in tools.run(sys.executable, "-P", "-m", "pytest", cwd=site)


def test_the_readmes_first_experiments_go_as_it_says(site):
    numbers = site / "build_scripts/stones.py"
    source = numbers.read_text()
    numbers.write_text(source.replace("PILE = 14", "PILE = 18"))
    assert "Here are 18 stones" in render_site(site).article("lessons/take-away/index.html")
    numbers.write_text(source.replace("PILE = 14", "PILE = 12"))
    (mistake,) = render_site(site).mistakes
    assert "not won by its hint" in mistake


def test_the_starter_turns_french_as_its_readme_says(site):
    settings = (site / "mkdocs.yml").read_text("utf-8").replace("language: en", "language: fr")
    (site / "mkdocs.yml").write_text(settings + "extra: {generator: false}\n", "utf-8")
    (site / "site_src/lessons").rename(site / "site_src/leçons")
    built = build_site(site, strict=True)
    assert built.ok, built.log
    html = (built.site / "leçons/take-away/index.html").read_text("utf-8")
    assert [words for words in ("Prendre 1", "Vérifier", "Leçons") if words not in html] == []
    assert "Made with" not in html


def test_git_takes_the_sources_and_leaves_what_a_build_makes(site):
    sources = {name for name, content in contents(site).items() if content}
    assert {".gitignore", ".github/workflows/publish.yml", "README.md"} <= sources
    assert build_site(site).ok
    tools.run("git", "init", cwd=site)
    listed = tools.run("git", "ls-files", "--others", "--exclude-standard", cwd=site)
    assert set(listed.splitlines()) == sources


def test_it_fills_a_folder_that_holds_other_files(tmp_path, monkeypatch, capsys):
    (tmp_path / "widgets").mkdir()
    (tmp_path / "widgets/mine.py").write_text("mine")
    monkeypatch.chdir(tmp_path)
    assert main(["new", "."]) == 0
    assert (tmp_path / "widgets/mine.py").read_text() == "mine"
    assert (tmp_path / "widgets/take_away.py").exists()
    assert "cd " not in capsys.readouterr().out


@pytest.mark.parametrize("name", ["widgets/take_away.py", "README.md", "tests", "wheels"])
def test_it_writes_nothing_if_a_file_is_in_the_way(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    assert main(["new", str(tmp_path)]) == 1
    assert contents(tmp_path) == before
    assert f"{tmp_path / name} already exists, so nothing was written" in capsys.readouterr().err


def test_it_refuses_a_file_as_the_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["new", str(tmp_path / "notes")]) == 1
    assert contents(tmp_path) == {"notes": b"mine"}
    assert "choose a new folder" in capsys.readouterr().err


def test_it_does_not_write_through_a_dangling_link(tmp_path):
    (tmp_path / "mkdocs.yml").symlink_to(tmp_path / "elsewhere")
    assert main(["new", str(tmp_path)]) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["mkdocs.yml"]


def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch, capsys):
    real_open = Path.open

    def open_until_full(path, mode="r", *arguments, **options):
        if mode == "xb" and path.name == "take_away.py":
            raise OSError(28, "No space left on device", str(path))
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    assert main(["new", str(tmp_path / "a" / "b")]) == 1
    assert contents(tmp_path) == {}
    assert "No space left on device" in capsys.readouterr().err


def from_git(url):
    return {"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}}


def test_a_public_git_install_is_pinned_to_its_commit(tmp_path, installed_from):
    installed_from(from_git("https://github.com/school/riddlebook.git"))
    assert main(["new", str(tmp_path)]) == 0
    pinned = f"mkdocs-riddlebook @ git+https://github.com/school/riddlebook.git@{COMMIT}"
    assert requirements(tmp_path) == [pinned, "pytest"]
    assert not (tmp_path / "wheels").exists()


@pytest.mark.parametrize(
    "origin",
    [
        None,
        {"url": "file:///home/hush/riddlebook.whl", "archive_info": {}},
        from_git("file:///home/hush/riddlebook"),
        from_git("https://me:hush@github.com/school/riddlebook"),
        from_git("https://github.com/school/riddlebook?token=hush"),
        from_git("ssh://git@github.com/hush/riddlebook"),
        from_git("https://git.hush.example/school/riddlebook"),
    ],
)
def test_any_other_install_travels_as_a_wheel(tmp_path, installed_from, origin):
    installed_from(origin)
    assert main(["new", str(tmp_path)]) == 0
    (wheel,) = (tmp_path / "wheels").iterdir()
    assert requirements(tmp_path) == [f"./wheels/{wheel.name}", "pytest"]
    with zipfile.ZipFile(wheel) as zipped:
        assert not any(name.endswith(("direct_url.json", ".pth")) for name in zipped.namelist())


def test_the_sites_wheel_is_whole_and_names_no_path_of_this_machine(site):
    (wheel,) = (site / "wheels").iterdir()
    with zipfile.ZipFile(wheel) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist()}
    (record,) = (name for name in files if name.endswith(".dist-info/RECORD"))
    rows = {name: summed for name, summed, _ in csv.reader(files[record].decode().splitlines())}
    assert set(rows) == set(files)
    for name in rows.keys() - {record}:
        summed = base64.urlsafe_b64decode(rows[name].removeprefix("sha256=") + "=")
        assert summed == hashlib.sha256(files[name]).digest()
        assert f"{ROOT}/".encode() not in files[name]
    assert "mkdocs_riddlebook/_runtime/python.wasm.gz" in files


def test_both_workflows_build_for_the_address_that_pages_gives(site):
    for root in (site, ROOT):
        workflow = yaml.safe_load((root / ".github/workflows/publish.yml").read_text())
        steps = workflow["jobs"]["build"]["steps"]
        (python,) = (step["with"] for step in steps if "setup-python" in step.get("uses", ""))
        assert python["python-version"] == tools.BROWSER.python
        assert "pages.outputs.base_url" in steps[-2]["env"]["SITE_URL"]
        assert "!ENV [SITE_URL" in (root / "mkdocs.yml").read_text()
