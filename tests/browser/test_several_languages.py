"""A site in English and French: moving between them, offline, and one mark sheet for both."""

import csv
import io
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from support.hosts import hosting
from support.i18n import in_languages
from support.play import ready, settle, wait_for_instant_navigation
from support.waiting import eventually

QUESTIONS = """
# {title}

/// question | {title}: 9/8?
    answer: 9/8
///

/// question | {title}: 50 x 50?
    answer: 2500
///

/// question | {title}: < 2?
    id: small
    mark: small.is_small
    answer: 1
///
"""
SMALL = """
from riddlebook import whole_number

def is_small(typed):
    return whole_number(typed) in (1, None)
"""
GAME = "# {}\n\n[Sums](sums.md) [Only English](only.md)\n\n```widget\nname: hot-cold\n```"
SITE = {
    "index.md": GAME.format("Home"),
    "index.fr.md": GAME.format("Accueil"),
    "sums.md": QUESTIONS.format(title="Sums"),
    "sums.fr.md": QUESTIONS.format(title="Calculs"),
    "only.md": "# Only\n\n[Home](index.md)\n\n/// question | Ten squared?\n    answer: 100\n///",
    "marks.md": "# Marks\n\n```marks\n```",
    "marks.fr.md": "# Résultats\n\n```marks\n```",
    "widgets/small.py": SMALL,
}
PLUGINS = in_languages("en", "fr")
IS_KEPT = """async () => navigator.serviceWorker.controller !== null
    && Boolean(await caches.match(location.href, { ignoreVary: true }))"""


def answer(question, typed):
    question.get_by_role("textbox").fill(typed)
    question.get_by_role("textbox").press("Enter")
    settle(question, "[data-result]")
    return question.get_attribute("data-result")


def guess_fifty(page):
    game = ready(page.locator("[data-widget]"))
    game.get_by_role("textbox").fill("50")
    game.get_by_role("textbox").press("Enter")
    return game.get_by_role("status")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def test_each_language_gets_its_own_host_and_both_work_offline(build, new_page, tmp_path):
    page = new_page(errors=True, service_workers="allow")
    with hosting(tmp_path / "served") as host:
        host.headers["Cache-Control"] = "no-store"
        root = f"{host.url}school/"
        theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
        built = build(SITE, plugins=PLUGINS, site_url=root, theme=theme)
        assert built.ok, built.log
        shutil.copytree(built.site, host.folder / "school")
        for address in root, f"{root}fr/":
            page.goto(address)
            ready(page.locator("[data-widget]"))
            eventually(lambda: page.evaluate(IS_KEPT))

        loads = []
        page.on("load", lambda _: loads.append(page.url))
        wait_for_instant_navigation(page)
        with page.expect_event("load"):
            page.locator("article").get_by_role("link", name="Only English").click()
        assert answer(page.locator("[data-ask]"), "a hundred and") == "unmarked"
        expect(page.locator("[data-ask]").get_by_role("status")).to_contain_text("number")
        eventually(lambda: page.evaluate(IS_KEPT))
        assert loads == [f"{root}fr/only/"]

        host.unplug()
        for address, words in (root, "higher|lower|found"), (f"{root}fr/", "[Pp]lus|trouvé"):
            page.goto(address)
            expect(guess_fifty(page)).to_contain_text(re.compile(words))
        page.locator("[data-md-component=search-query]").press_sequentially("Calculs")
        expect(page.locator(".md-search-result__link").first).to_have_attribute(
            "href", re.compile("/school/fr/sums/")
        )
        for address, lang, words in (
            ("marks/", "en", "connection"),
            ("fr/marks/", "fr", "connexion"),
        ):
            page.goto(root + address)
            expect(page.locator(f"html[lang={lang}] h1")).to_contain_text(words)
            expect(page.get_by_role("listitem")).to_have_count(3)


def test_one_sheet_marks_each_answer_in_the_language_that_it_was_typed_in(shared_site, new_page):
    site = shared_site(SITE, plugins=PLUGINS)
    files = []
    for folder, name, export, results in [
        ("", "Ann", "Export progress", ["right", "right", "wrong"]),
        ("fr/", "Émile", "Exporter", ["right", "wrong", "right"]),
    ]:
        page = new_page(errors=True)  # The theme looks for a sitemap beside each translation.
        page.goto(f"{site.url}{folder}sums/")
        typed = ["1,125" if folder else "1.125", "2,500", "1,250"]
        assert list(map(answer, page.locator("[data-ask]").all(), typed)) == results
        page.locator(".rb-tools > summary").click()
        page.locator(".rb-tools").get_by_role("textbox").fill(name)
        file, content = downloaded(page, export)
        files.append({"name": file, "mimeType": "", "buffer": content})

    # Émile's browser takes Ann's English work, on a French page.
    page.locator(".rb-tools input[type=file]").set_input_files(files[0])
    page.get_by_role("alertdialog").get_by_role("button", name="Ne garder que le fichier").click()
    expect(page.locator(".rb-tools").get_by_role("textbox")).to_have_value("Ann")
    page.goto(f"{site.url}sums/")
    expect(page.locator("[data-ask][data-result=right]")).to_have_count(2)

    page = new_page(errors=True)
    for folder, delimiter, first, tried, typed in [
        ("", ",", "Solved first time", "Tried", ["'2,500", "'2,500 (Français)"]),
        ("fr/", ";", "Réussi du premier coup", "Essayé", ["'2,500 (English)", "'2,500"]),
    ]:
        page.goto(f"{site.url}{folder}marks/")
        page.locator("[data-marks] input[type=file]").set_input_files(files)
        expect(page.locator(".rb-marks-table tbody tr")).to_have_count(2, timeout=120_000)
        expect(page.locator("[data-noted]")).to_have_count(0)
        _, content = downloaded(page, "CSV")
        lines = io.StringIO(content.decode("utf-8-sig"), newline="")
        _, ann, emile = (row[-9:] for row in csv.reader(lines, delimiter=delimiter, strict=True))
        assert (ann[::3], emile[::3]) == ([first, first, tried], [first, tried, first])
        assert [ann[5], emile[5]] == typed

    page.get_by_role("button", name="Ann").click()
    expect(page.locator(".rb-marks-pupil > p").first).to_contain_text(re.compile(r"\d \S+ 20\d\d"))
    page.locator(".rb-pupil-block > button").nth(1).click()
    frame = page.frame_locator(".rb-pupil-block iframe")
    expect(frame.locator("html[lang=en] [data-ask][data-result=right] input")).to_have_value(
        "2,500"
    )
