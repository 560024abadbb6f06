"""A French page has no word but those of the French catalogues and of its author."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from mkdocs_riddlebook._blocks import KINDS
from mkdocs_riddlebook._command.scorm.launcher import FILE as LAUNCHER
from mkdocs_riddlebook._site.languages.catalogues import SECTIONS, english, shipped
from riddlebook import parts
from support.editing import button, verdict
from support.french import GAMES, SITE, TOUT
from support.play import after, press, ready, settle, turns
from support.scorm import pack
from support.sites import write_site
from support.waiting import eventually
from support.wording import as_built, foreign, forms, french_words, listen, words_in

FORGETFUL = """
from riddlebook import View, parts, strings_of, tag

GAME_STRINGS = {"go": "Go on"}
text = strings_of(__name__)
GAME_STYLESHEET = '.fait::after { content: "Done"; }'

def start(options, deal):
    return False

def update(moved, move):
    return True

def view(moved, draft):
    if not moved:
        return View("Bonjour", controls=parts.button(text("go"), "oui"))
    picture = tag("svg", tag("text", "Un and deux"), role="img", aria_label="Picture")
    return View("Bonjour", picture=picture, notes=tag("p", "Un", class_="fait"), outcome="won")
"""
PLANTED = {
    "widgets/bonjour.py": FORGETFUL,
    "oubli.md": "# Bonjour\n\n```widget\nname: bonjour\n```\n",
}
FRENCH = {
    "site_name": "Accueil",
    "theme": {"name": "material", "font": False, "language": "fr"},
    "extra": {"generator": False},  # The theme's "Made with" is English in every language.
}
# Python's traceback is shown as Python writes it.
PYTHONS = re.compile(r"Traceback \(most recent call last\):")
# Spelt alike in both languages, or a name.
IN_BOTH = words_in(
    "code conversation date distribution exact minute minutes orange pause question solution",
    "version Martina Olivia",
)
ONLY_ENGLISH = {"the", "you", "your", "is", "are", "and", "of", "to", "it", "not", "this", "that"}


@pytest.fixture
def site(shared_site):
    return shared_site(SITE | PLANTED, **FRENCH)


@pytest.fixture
def heard(page):
    return listen(page)


def english_in(texts):
    return foreign([text for text in texts if not PYTHONS.match(text)], french_words(SITE))


def test_the_site_has_every_kind_of_block_and_part():
    source = "".join(SITE.values())
    assert [it for it in KINDS if not re.search(rf"(///|```)( |python )?{it}\b", source)] == []
    assert [name for name in parts.__all__ if f"parts.{name}(" not in TOUT] == []


def test_the_french_catalogue_is_no_copy_of_the_english():
    """Or it would make English words pass for French ones in the other tests."""
    french, copied = shipped("fr"), set()
    for key, entry in english(*SECTIONS).items():
        for form in forms(french.get(key, entry)) if ".words_" not in key else ():
            words = words_in(form)
            if words & ONLY_ENGLISH or words <= words_in(*forms(entry)):
                copied |= words
    assert sorted(copied - IN_BOTH) == []


@pytest.mark.parametrize("name", [name.removesuffix(".md") for name in SITE if ".md" in name])
def test_a_page_is_french_as_it_is_built(site, page, name):
    texts = as_built(page, site.html("index.html" if name == "index" else f"{name}/index.html"))
    assert "Rechercher" in texts
    assert english_in(texts) == {}


def test_english_is_found_in_a_catalogue_in_code_and_in_a_style(site, page, heard):
    assert english_in(as_built(page, site.html("oubli/index.html"))).keys() == {"Go on"}
    page.goto(f"{site.url}oubli/")
    press(ready(page.locator("[data-widget]")), "Go on")
    assert english_in(heard).keys() == {"Go on", "Un and deux", "Picture", "Done"}


def check(question):
    question.get_by_role("button", name="Vérifier").click()
    settle(question, "[data-result]")
    return question.get_attribute("data-result")


def type_in(question, *answers):
    for box, answer in zip(question.get_by_role("textbox").all(), answers, strict=True):
        box.fill(answer)
    return check(question)


def hand_in(page, name):
    tools = page.locator(".rb-tools")
    if tools.get_attribute("open") is None:
        tools.locator("> summary").click()
    tools.get_by_label("Ton nom").fill(name)
    with page.expect_download() as download:
        button(tools, "Exporter mon travail").click()
    return as_file("ada.json", download.value.path().read_bytes())


def as_file(name, content):
    return {"name": name, "mimeType": "", "buffer": content}


def answer_everything(page):
    for name, *answers in (
        ("nombre", "", "neuf", "2,25", "3", "9/4"),
        ("liste", "", "7", "1 ; 2", "7 ; -7"),
        ("mot", "", "hexagonne", "carré", "hexagone"),
        ("calcul", "(x", "(x+3)^2", "x", "x^2+6x+9"),
        ("mesure", "12", "12 kg", "12 s", "5 cm", "12 cm"),
        ("pair", "", "neuf", "3", "4"),
    ):
        results = [type_in(page.locator(f"#{name}"), answer) for answer in answers]
        assert (results[0], results[-2:]) == ("unmarked", ["wrong", "right"])
    gaps = page.locator("#trous")
    results = [type_in(gaps, *both) for both in (("", ""), ("3", ""), ("3", "5"), ("3", "4"))]
    assert results[-1] == "right"
    for name, *options in (("choix", "Neuf", "Sept"), ("plusieurs", "Deux", "Quatre", "Trois")):
        quiz = page.locator(f"#{name}")
        check(quiz)
        for option in options:
            quiz.get_by_label(option).check()
            check(quiz)
    assert type_in(page.locator("#double"), "1") == "wrong"
    page.locator("#double").get_by_text("Voir la réponse").click()
    button(page.locator("#double"), "Encore une").click()
    for name, target in (("ordre", ".rb-chip"), ("paires", ".rb-slot"), ("banque", ".rb-slot")):
        question = page.locator(f"#{name}")
        question.scroll_into_view_if_needed()
        question.locator(".rb-how .rb-ready").wait_for()
        check(question)
        for at in range(min(2, question.locator(target).count())):
            question.locator(".rb-chip").nth(-1 - at).click()
            question.locator(target).nth(at).click()
        assert check(question) != "unmarked"


def test_questions_the_foot_a_handout_and_the_mark_sheet_are_french(site, page, heard):
    page.goto(f"{site.url}questions/")
    early = hand_in(page, "")
    answer_everything(page)
    button(page, "Tout voir").click()
    handed_in, damaged = hand_in(page, "Ada"), as_file("vide.json", b"{")
    for file in (damaged, handed_in):
        with page.expect_file_chooser() as chooser:
            button(page, "Importer mon travail").click()
        chooser.value.set_files(file)
    expect(page.locator(".rb-tools")).to_contain_text("Rien de nouveau")
    button(page, "Effacer mon travail").click()
    page.get_by_role("alertdialog").wait_for()
    page.get_by_label("Imprimer avec les solutions").uncheck()
    page.emulate_media(media="print")
    page.locator(".rb-pupil-line").wait_for()
    page.emulate_media(media="screen")

    page.goto(site.url)
    page.get_by_text("Fait").last.wait_for()
    page.goto(f"{site.url}questions/?embed=")
    page.get_by_text("Choisir un bloc à intégrer").first.wait_for(state="attached")

    page.goto(f"{site.url}classe/")
    sheet = page.locator("[data-marks]")
    sheet.locator("input[type=file]").set_input_files([early, handed_in, damaged])
    sheet.get_by_role("table").get_by_role("button", name="Ada").wait_for()
    sheet.get_by_role("combobox", name="Leçon").select_option(label="Questions")
    with page.expect_download() as download:
        button(sheet, "Télécharger le CSV").click()
    heard.add(download.value.path().read_text("utf-8-sig"))
    sheet.get_by_role("table").get_by_role("button", name="Ada").click()
    sheet.get_by_text("Voir la question").first.click()
    button(sheet.frame_locator("iframe"), "Vérifier").wait_for()
    assert {"C’est juste\u202f!", "Retour à la classe"} <= heard
    assert english_in(heard) == {}


def run(block, source=None):
    box = block.get_by_role("textbox", name="Ton code Python")
    if not box.count():
        button(block, "Modifier et exécuter").click()
    if source:
        box.press("Control+a")
        box.press("Delete")
        block.page.keyboard.insert_text(source)
    block.get_by_role("button", name=re.compile("^(Exécuter|Vérifier|Tester)")).first.click()
    return block


def test_code_is_french_as_it_runs_asks_draws_fails_and_is_checked(site, page, heard):
    page.goto(f"{site.url}code/")
    box = run(page.locator("#saisie")).get_by_role("textbox", name="Ton nom ?")
    box.fill("Ada", timeout=120_000)
    box.press("Enter")
    assert "Terminé" in verdict(page.locator("#saisie"))
    for name, source, said in (
        ("tortue", None, "Terminé"),
        ("tortue", "from turtle import *\nforward('neuf')", "a besoin d’un nombre"),
        ("montrer", None, "Terminé"),
        ("erreur", None, "cet exemple"),
        ("erreur", "def f(): raise KeyError(1)\nf()", "ligne 1"),
        ("doubler", None, "Pas encore fini"),
        ("doubler", "def doubler(n): return n", "Pas tout à fait"),
        ("doubler", "def doubler(n): return n + n", "C’est juste"),
        ("somme", "print(input())", "Pas tout à fait"),
        ("trait", "from turtle import *\nforward(30)", "Pas tout à fait"),
        ("tactique", None, "Peux-tu"),
    ):
        block = run(page.locator(f"#{name}"), source)
        expect(block.get_by_role("status").first).to_contain_text(said, timeout=60_000)
        heard.discard(source)  # The reader's own words.
    button(page.locator("#doubler"), "Code de départ").click()
    assert english_in(heard) == {}


def guess(game, typed):
    game.get_by_role("textbox").first.fill(str(typed))
    after(game, lambda: game.page.keyboard.press("Enter"))


def test_games_and_parts_are_french_as_they_are_played(site, page, heard):
    page.goto(f"{site.url}jeux/")
    games = {name: page.locator(f"[data-widget={name}]") for name in GAMES}
    for name, game in games.items():
        game.scroll_into_view_if_needed()
        ready(game)
        match name:
            case "hot-cold":
                for typed in ("", "neuf", "2,5", 500, 50, 50, 25):
                    guess(game, typed)
            case "trench-coat":
                for turn in turns(game):
                    guess(game, turn)
                button(game, "Lancer un défi").click()
                button(game, "Revoir").click()
                button(game, "Suivant").wait_for()
            case "slide-cut":
                for _ in turns(game):
                    for key in ("Home", "ArrowRight"):
                        game.get_by_role("slider").press(key)
                    press(game, "Couper ici")
            case "larger-number":
                press(game, "Commencer")
                for _ in turns(game):
                    disagrees = "Le mien" in game.get_by_role("status").inner_text()
                    press(game, f"Le {'tien' if disagrees else 'mien'} est plus grand")
            case _:
                after(game, game.locator(".rb-controls button:enabled").first.click)

    page.goto(f"{site.url}pieces/")
    game = ready(page.locator("[data-widget=tout]"))
    for part in ("[data-place=Droite]", "[data-piece]", "[data-piece]"):
        game.locator(part).click()
    press(game, "Avancer")
    press(game, "Annuler")
    explorer = page.locator("[data-widget=droite]")
    explorer.scroll_into_view_if_needed()
    after(ready(explorer), explorer.get_by_role("switch").click)
    button(page.locator("#visite"), "Suivant").click()
    assert english_in(heard) == {}


def test_the_page_that_stands_in_offline_is_french(site, host_site, new_page):
    host, page = host_site(site.site), new_page(errors=True, service_workers="allow")
    page.goto(host.url)
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))
    host.unplug()
    page.goto(f"{host.url}classe/")
    expect(page.get_by_role("heading", level=1)).to_contain_text("connexion")
    assert english_in(as_built(page, page.content())) == {}


def test_a_platforms_launcher_is_french(tmp_path, host_site, page, heard):
    question = "# Bonjour\n\n/// question | Combien font un et un ?\n    answer: 2\n///\n"
    assert pack(write_site(tmp_path, {"index.md": question}, **FRENCH)) == 0
    shutil.unpack_archive(tmp_path / "package.zip", tmp_path / "package")
    page.goto(host_site(tmp_path / "package").url + LAUNCHER)
    expect(page.get_by_role("alert")).to_contain_text("introuvable")
    button(page.frame_locator("iframe"), "Vérifier").wait_for()
    assert english_in(heard) == {}
