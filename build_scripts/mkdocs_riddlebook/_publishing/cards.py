"""Lesson cards. A lesson is any page with a `summary` in its front matter."""

import json
import posixpath
import re
from dataclasses import dataclass
from typing import NamedTuple

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._blocks.lessons import CardLists, placeholder
from mkdocs_riddlebook._mistakes import Mistake
from mkdocs_riddlebook._publishing.course import Course, Task, title_of
from mkdocs_riddlebook._publishing.i18n import is_within
from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.canvas import Canvas
from riddlebook import Element, tag
from riddlebook._inner import Locale, suggest

_EMPTY_LIST = re.compile(r"<ul\s[^<>]*>\s*<!--rb-cards \S* -->\s*</ul>")
_PICTURE = re.compile(r"\.(svg|png|jpe?g|gif|webp|avif)$", re.IGNORECASE)


@dataclass
class Card:
    file: File
    title: str
    summary: str
    language: str
    audience: str
    minutes: float | None
    picture: File | None
    order: float
    tasks: list[Task]


class CardList(NamedTuple):
    home: File
    cards: list[Card]


def fill_in_cards(
    rendered: list[tuple[MkDocsPage, Canvas]], files: Files, course: Course
) -> list[CardList]:
    tasks = {lesson.path: lesson.tasks for lesson in course.lessons}
    cards: dict[str, Card] = {}
    lists = []
    for home, canvas in rendered:
        for line, folder in canvas.ask.memory(CardLists).items():
            if placeholder(folder) not in (home.content or ""):
                continue  # See `without_cards`.
            lessons = [
                (lesson, state)
                for lesson, state in rendered
                if lesson.meta.get("summary")
                and is_within(lesson.file, folder, home.file)
                and lesson is not home
            ]
            if not lessons:
                where = f"in `{folder}`" if folder else "on this site"
                message = f"no page {where} has a `summary` in its front matter; add one"
                canvas.page.report(Mistake(message), line)
            for lesson, state in lessons:
                if (path := state.page.path) not in cards:
                    cards[path] = _read(lesson, state, files, tasks.get(path, []))
            listed = sorted((cards[state.page.path] for _, state in lessons), key=lambda c: c.order)
            html = "".join(str(_draw(card, home.file, canvas.ask.locale)) for card in listed)
            home.content = (home.content or "").replace(placeholder(folder), search.unlisted(html))
            lists.append(CardList(home.file, listed))
    return lists


def without_cards(html: str) -> str:
    """For a page that is published with no others."""
    return _EMPTY_LIST.sub("", html)


def _read(lesson: MkDocsPage, canvas: Canvas, files: Files, tasks: list[Task]) -> Card:
    meta, page = lesson.meta, canvas.page
    at = page.front_matter_line

    def words(key: str) -> str:
        return str(meta.get(key) or "")

    def number(key: str) -> float | None:
        value = meta.get(key)
        if value is not None and not re.fullmatch(r"-?\d+(\.\d+)?", str(value)):
            page.report(Mistake(f"`{key}` is {value!r}; give a number"), at(key))
            return None
        return None if value is None else float(value)

    picture = None
    if wanted := meta.get("picture"):
        near = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), str(wanted)))
        picture = files.get_file_from_path(near) or files.get_file_from_path(
            str(wanted).lstrip("/")
        )
        if not picture:
            here = posixpath.dirname(page.path) or "."
            own = (f.src_uri for f in files.media_files() if f.src_dir == lesson.file.src_dir)
            known = [posixpath.relpath(path, here) for path in own if _PICTURE.search(path)]
            fix = suggest(str(wanted), known, "add the file")
            page.report(Mistake(f"there is no picture `{wanted}`; {fix}"), at("picture"))
    minutes, order = number("minutes"), number("order")
    return Card(
        lesson.file,
        title_of(lesson),
        words("summary"),
        canvas.ask.locale.language.tag,
        words("audience"),
        minutes,
        picture,
        float("inf") if order is None else order,
        tasks,
    )


def _draw(card: Card, home: File, locale: Locale) -> Element:
    lang = None if card.language == locale.language.tag else card.language
    facts = [tag("span", card.audience, lang=lang)] if card.audience else []
    if card.minutes:
        facts.append(tag("span", locale.text("page.minutes", n=round(card.minutes))))
    picture = tag("img", src=card.picture.url_relative_to(home), alt="") if card.picture else None
    extras = [task.key for task in card.tasks if task.extra]
    levels = {task.key: task.levels for task in card.tasks if task.levels}
    meter = tag("progress", value=0, max=max(1, len(card.tasks) - len(extras)), aria_hidden=True)
    return tag(
        "li",
        picture,
        tag("a", card.title, href=card.file.url_relative_to(home), class_="rb-title", lang=lang),
        tag("p", card.summary, lang=lang),
        tag("p", facts, class_="rb-facts"),
        tag("p", meter, tag("span"), class_="rb-progress", hidden=True),
        tag("p", class_="rb-left", hidden=True),
        class_="rb-block rb-card",
        data_lesson=json.dumps({task.key: task.edition for task in card.tasks}),
        data_extras=json.dumps(extras) if extras else None,
        data_levels=json.dumps(levels) if levels else None,
    )
