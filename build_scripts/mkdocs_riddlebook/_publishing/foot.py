"""The place for a lesson's foot, with what the host's foot/ needs to fill it."""

import json
from itertools import pairwise, zip_longest

from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._publishing.cards import Card, CardList
from mkdocs_riddlebook._publishing.course import Course
from mkdocs_riddlebook._publishing.i18n import Languages
from riddlebook import tag

# Up to this many tasks are all listed. `FEW` in foot/tally.ts.
FEW = 3
# `Onward` in foot/onward.ts.
Onward = dict[str, str]


class Feet:
    def __init__(
        self, course: Course, lists: list[CardList], files: Files, languages: Languages
    ) -> None:
        self._tasks = {lesson.path: lesson.tasks for lesson in course.lessons}
        self._following = {this.path: after for this, after in pairwise(course.lessons)}
        self._files, self._languages = files, languages
        # A lesson that is in several lists follows the longest.
        self._on_cards = {
            card.file.src_uri: self._teaser(after, card.file) if after else _back(home, card.file)
            for home, cards in sorted(lists, key=lambda each: len(each.cards))
            for card, after in zip_longest(cards, cards[1:])
        }

    def of(self, page: MkDocsPage, *, theme_leads_on: bool) -> str:
        """Its empty parts hold the room that they will need, so that nothing jumps."""
        tasks = self._tasks.get(page.file.src_uri, [])
        onward = self._on_cards.get(page.file.src_uri) or self._in_course(page, theme_leads_on)
        needed = sum(not task.extra for task in tasks)
        if not needed and not onward:
            return ""
        rows = len(tasks) if len(tasks) <= FEW else 1
        summary = tag(
            "div",
            class_="rb-summary",
            style=f"--rows:{rows}",
            data_tasks=_json([[t.key, t.edition, t.id, t.title, t.extra, t.levels] for t in tasks]),
        )
        look = "rb-onward rb-teaser" if onward and "summary" in onward else "rb-onward"
        leads_on = tag("div", class_=look, data_onward=_json(onward))
        return str(tag("div", summary if needed else None, onward and leads_on, class_="rb-end"))

    def _in_course(self, page: MkDocsPage, theme_leads_on: bool) -> Onward | None:
        """With no card there is only a title to show, which the theme's footer may show already."""
        after = self._following.get(page.file.src_uri)
        file = after and self._files.get_file_from_path(after.path)
        if not after or not file:
            return None
        if theme_leads_on and page.next_page and page.next_page.file is file:
            return None
        return self._to(file, after.title, page.file)

    def _teaser(self, card: Card, here: File) -> Onward:
        words = self._to(card.file, card.title, here) | {"summary": card.summary}
        return words | ({"picture": card.picture.url_relative_to(here)} if card.picture else {})

    def _to(self, file: File, title: str, here: File) -> Onward:
        language = self._languages.of(file)
        foreign = {} if language == self._languages.of(here) else {"lang": language}
        return {"url": file.url_relative_to(here), "title": title, **foreign}


def _back(home: File, here: File) -> Onward:
    return {"url": home.url_relative_to(here)}


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)
