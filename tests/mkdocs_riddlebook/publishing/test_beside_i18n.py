"""One site in several languages, with mkdocs-static-i18n."""

import json
import re
from textwrap import dedent

import mkdocs.utils
import pytest

from support.i18n import host_of, in_languages
from support.scorm import pack, unzipped
from support.sites import build_site, digests, write_site

HOME = "# {}\n\n```lessons\nfolder: lessons\n```\n\n[Link](lessons/a.md)\n\n```marks\n```"
CODE = {"build_scripts/n.py": "BIG = 12345.5"}


def lesson(title, answer="2"):
    return dedent(f"""\
        ---
        summary: About {title}
        minutes: 5
        ---
        # {title}

        It is {{{{ n.BIG }}}}, or $x + {len(title)}$.

        /// question | {title}?
            answer: {answer}
        ///
        """)


SUFFIXED = {
    **CODE,
    "index.md": HOME.format("Home"),
    "index.fr.md": HOME.format("Accueil"),
    "lessons/a.md": lesson("Apples"),
    "lessons/a.fr.md": lesson("Les pommes", "0.5"),
    "lessons/b.md": lesson("Boats", "1,375") + "\nSo \\frac{1}{2}.",
}
IN_FOLDERS = {
    (f"{'fr' if '.fr.' in name else 'en'}/" if ".md" in name else "")
    + name.replace(".fr", ""): text
    for name, text in SUFFIXED.items()
}


@pytest.fixture(autouse=True)
def _cleaning_restored(monkeypatch):
    """i18n switches it off, and leaves it so if a later language fails."""
    monkeypatch.setattr(mkdocs.utils, "clean_directory", mkdocs.utils.clean_directory)


def language(built, page):
    return host_of(built, page)["language"]["tag"]


def course(built):
    return json.loads((built.site / "assets/riddlebook/course.json").read_bytes())


@pytest.mark.parametrize(
    ("files", "settings"),
    [
        (SUFFIXED, {}),
        (SUFFIXED, {"ours_first": False, "reconfigure_material": False}),
        (IN_FOLDERS, {"docs_structure": "folder"}),
    ],
    ids=["suffixes", "the theme left alone", "folders"],
)
def test_each_page_is_in_the_language_of_its_source(tmp_path, files, settings):
    plugins = in_languages("en", "fr", **settings)
    built = build_site(write_site(tmp_path, files, plugins=plugins), strict=True)
    english, french, fallback = (
        f"{at}/index.html" for at in ("lessons/a", "fr/lessons/a", "fr/lessons/b")
    )
    assert [language(built, page) for page in (english, french, fallback)] == ["en", "fr", "en"]
    assert all(word in built.article(french) for word in ("12345,5", "Vérifier"))
    assert all(word in built.article(fallback) for word in ("12345.5", "Check"))
    for page, said in (english, "en"), (french, "fr"), (fallback, "en"):
        html = built.html(page)
        assert re.findall(r'<(?:html|article) lang="(\w+)"', html)[-1] == said
        assert len(re.findall(r'href="[^"]*riddlebook/host\.\w+\.css', html)) == 1

    home = built.article("fr/index.html")
    assert '<a href="lessons/a/" class="rb-title">Les pommes' in home
    assert '<a href="lessons/b/" class="rb-title" lang="en">Boats' in home
    assert "Apples" not in home
    onward = re.search(r'data-onward="([^"]*)"', built.article(french))[1]
    assert "../b/" in onward
    assert "lang" in onward

    assert len(built.notes) == 1
    assert built.log.count("riddlebook: checked 3 values") == 1
    listed = [(each["url"], each["language"], each["shared"]) for each in course(built)["lessons"]]
    assert listed == [
        ("lessons/a/", "en", "lessons/a.md"),
        ("lessons/b/", "en", "lessons/b.md"),
        ("fr/lessons/a/", "fr", "lessons/a.md"),
    ]
    found = {
        each["location"]: each["text"]
        for each in json.loads((built.site / "search/search_index.json").read_bytes())["docs"]
    }
    assert "345,5" in found["fr/lessons/a/"]
    assert "12345.5" in found["lessons/a/"]


def test_keys_are_those_of_the_same_files_on_a_site_in_one_language(build):
    def keys(built):
        tasks = (task for each in course(built)["lessons"] for task in each["tasks"])
        return {(task["key"], task["edition"]) for task in tasks}

    files = SUFFIXED | {"lessons/a.fr.md": lesson("Les pommes", "1,375")}
    assert keys(build(files, plugins=in_languages("en", "fr"))) == keys(build(files))


def test_a_sheet_in_one_language_has_the_keys_of_all(build):
    files = SUFFIXED | {"index.md": "# Home"}
    built = build(files, plugins=in_languages("en", "fr", "de"))
    assert all((built.site / each["keys"]).is_file() for each in course(built)["lessons"])
    for tag, each in course(built)["languages"].items():
        assert json.loads((built.site / each["site"]).read_bytes())["language"]["tag"] == tag


def test_the_default_may_be_french_and_a_language_regional(build):
    files = {**CODE, "index.md": lesson("Pommes"), "b.md": lesson("Bateaux")}
    files |= {"index.en.md": lesson("Apples"), "index.pt-BR.md": "\ufeff" + lesson("Maçãs")}
    built = build(
        files,
        plugins=in_languages("fr", "en", "pt-BR"),
        use_directory_urls=False,
        site_url="https://school.example/maths/",
    )
    pages = {
        "index.html": "fr",
        "en/index.html": "en",
        "en/b.html": "fr",
        "pt-BR/index.html": "pt-BR",
    }
    assert {page: language(built, page) for page in pages} == pages
    assert "12345,5" in built.article("pt-BR/index.html")
    hosts = [host_of(built, page) for page in pages]
    assert len({host["stamp"] for host in hosts}) == 3
    assert len({host.get("deploy", host["stamp"]) for host in hosts}) == 1


def test_a_page_with_no_translation_keeps_its_direction(build):
    built = build(SUFFIXED | {"index.ar.md": "# مرحبا"}, plugins=in_languages("en", "ar"))
    assert '<body dir="rtl"' in built.html("ar/index.html")
    assert '<body dir="ltr"' in built.html("ar/lessons/a/index.html")


def test_building_only_french_does_not_take_an_english_source_for_french(build):
    files = {name: text for name, text in SUFFIXED.items() if name != "lessons/a.md"}
    built = build(files, plugins=in_languages("en", "fr", build_only_locale="fr"))
    assert [language(built, f"lessons/{name}/index.html") for name in "ab"] == ["fr", "en"]
    assert len(built.notes) == 1


def test_a_file_is_mended_in_each_language_as_on_any_site(build):
    files = SUFFIXED | {"lessons/a.fr.md": lesson("Été").replace("\n", "\r\n").encode("utf-16")}
    built = build(files, plugins=in_languages("en", "fr"))
    assert "Été?" in built.article("fr/lessons/a/index.html")


def test_all_languages_mistakes_are_listed_once_and_the_last_site_stays(tmp_path):
    plugins = in_languages("en", "fr", "de")
    good = digests(build_site(write_site(tmp_path, SUFFIXED, plugins=plugins)).site)
    faulty = {
        name: lesson("X").replace("BIG", "BAG") for name in ("lessons/a.fr.md", "lessons/b.md")
    }
    failed = build_site(write_site(tmp_path, faulty, plugins=plugins))
    assert not failed.ok
    assert failed.log.count("riddlebook found 2 mistakes") == 1
    assert [each.split(": ")[0] for each in failed.mistakes] == [
        "lessons/a.fr.md:7",
        "lessons/b.md:7",
    ]
    assert digests(failed.site) == good

    warned = {"lessons/b.md": lesson("B"), "lessons/a.fr.md": "{{ n.BAG }} [Gone](gone.md)"}
    refused = build_site(write_site(tmp_path, warned, plugins=plugins), strict=True)
    assert not refused.ok
    assert len(refused.mistakes) == 1
    assert digests(refused.site) == good


def test_a_second_build_adds_nothing_to_the_cache(tmp_path):
    def cached():
        return {file: file.stat().st_mtime_ns for file in tmp_path.glob(".cache/riddlebook/*")}

    game = "\n```widget\nname: hot-cold\n```"
    files = SUFFIXED | {name: SUFFIXED[name] + game for name in ("lessons/a.md", "lessons/a.fr.md")}
    first = digests(build_site(write_site(tmp_path, files, plugins=in_languages("en", "fr"))).site)
    before = cached()
    assert digests(build_site(tmp_path).site) == first
    assert cached() == before


@pytest.mark.parametrize(
    ("arguments", "tag", "pages", "tasks"),
    [
        ([], "en", ["index.html", "lessons/a.html", "lessons/b.html"], ["a.md", "b.md"]),
        (
            ["--language", "fr"],
            "fr",
            ["fr/index.html", "fr/lessons/a.html", "fr/lessons/b.html"],
            ["a.fr.md", "b.md"],
        ),
        (["--lesson", "a.fr.md"], "fr", ["fr/lessons/a.html"], ["a.fr.md"]),
        (["--lesson", "a", "--language", "fr"], "fr", ["fr/lessons/a.html"], ["a.fr.md"]),
    ],
)
def test_a_package_is_in_one_language(tmp_path, arguments, tag, pages, tasks):
    assert pack(write_site(tmp_path, SUFFIXED, plugins=in_languages("en", "fr")), *arguments) == 0
    files = unzipped(tmp_path / "package.zip")
    launcher = files.pop("riddlebook-launcher.html").decode()
    settings = json.loads(re.search(r'id="settings">(.*?)</script>', launcher)[1])
    assert (settings["language"]["tag"], settings["pages"]) == (tag, pages)
    assert [re.search(r"/(.*)#", task["key"])[1] for task in settings["tasks"]] == tasks
    assert sorted(name for name in files if name.endswith(".html")) == pages
    assert b"md-select" not in files[pages[0]]  # The theme's switch of language.


def test_a_package_in_a_language_that_the_site_lacks_is_refused(tmp_path, capsys):
    root = write_site(tmp_path, SUFFIXED, plugins=in_languages("en", "fr"))
    assert pack(root, "--language", "de") == 1
    assert "not in `de`; choose from en, fr" in capsys.readouterr().err
