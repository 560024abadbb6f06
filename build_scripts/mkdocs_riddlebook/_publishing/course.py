"""The course: each page that has a task, with its tasks."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from html import unescape

from mkdocs.structure.pages import Page as MkDocsPage

from mkdocs_riddlebook._rendering import search
from mkdocs_riddlebook._rendering.canvas import Canvas

# Its name holds no hash, which would change the host's script, or every page, with each lesson.
FILE = "course.json"
LONGEST_TITLE = 80

_FOLD_OR_KEY = re.compile(r'<details\b(?P<fold>[^<>]*)>|</details>| data-key="(?P<key>[^"]*)"')
_OPEN = re.compile(r"\sopen\b")
_QUOTED = re.compile(r'"[^"]*"')
_LANDMARK = re.compile(
    r"<h(?P<level>[1-6])\b[^<>]*>(?P<heading>.*?)</h(?P=level)>"
    r'|<div\s[^<>]*? data-key="(?P<key>[^"]*)"(?P<attributes>[^<>]*)>'
    r"(?=(?:(?:\s|<form\b[^<>]*>|<fieldset>)*"
    r'<(?P<tag>legend|p) class="rb-title"[^<>]*>(?P<title>.*?)</(?P=tag)>)?)',
    re.DOTALL,
)
_NOT_WORDS = re.compile(
    r'<a class="headerlink".*?</a>|<sup id="fnref.*?</sup>|<!--.*?-->', re.DOTALL
)
_PICTURE = re.compile(r'<img\s[^<>]*?\balt="([^"]*)"[^<>]*>')


@dataclass(frozen=True)
class Task:
    key: str
    edition: str
    kind: str  # Its block's: `widget`, `quiz`, `exercise` and so on.
    id: str  # Its element's.
    title: str  # Plain text, and unlike any other in its lesson.
    extra: bool  # It is out of sight, as in a hint, so its lesson is finished without it.
    levels: int  # Of a game that has them, or else 0.


@dataclass(frozen=True)
class Lesson:
    path: str
    url: str  # From the site's root.
    title: str
    tasks: list[Task]


@dataclass(frozen=True)
class Course:
    name: str
    lessons: list[Lesson]


def place_in(nav: Iterable[MkDocsPage]) -> Callable[[MkDocsPage], float]:
    """To sort pages by. Those that the nav leaves out come last."""
    places = {page.file.src_uri: at for at, page in reversed([*enumerate(nav)])}
    return lambda page: places.get(page.file.src_uri, float("inf"))


def read_course(
    name: str, pages: Iterable[tuple[MkDocsPage, Canvas]], nav: Iterable[MkDocsPage]
) -> Course:
    place = place_in(nav)
    lessons = (
        Lesson(canvas.page.path, page.url, title_of(page), [*_tasks(page, canvas)])
        for page, canvas in sorted(pages, key=lambda each: place(each[0]))
        if canvas.tasks
    )
    return Course(name, [lesson for lesson in lessons if lesson.tasks])


def title_of(page: MkDocsPage) -> str:
    return unescape(str(page.title))


def _tasks(page: MkDocsPage, canvas: Canvas) -> Iterator[Task]:
    """From the page's HTML, since only there has a title been through Markdown."""
    html, text = page.content or "", canvas.ask.locale.text
    in_sight = _in_sight(html, canvas.tasks)
    heading, titles = title_of(page), Counter[str]()
    for found in _LANDMARK.finditer(html):
        if found["level"]:
            heading = _plain(found["heading"]) or heading
        elif filed := canvas.tasks.get(key := unescape(found["key"])):
            sort = filed.kind if filed.kind in ("widget", "exercise", "strategy") else "question"
            title = _plain(found["title"] or "") or text(f"foot.{sort}", heading=_short(heading))
            title = _short(title)
            if " data-variants=" in found[0]:
                title = text("foot.varied", title=title)
            titles[title] += 1
            if titles[title] > 1:
                title = text("foot.namesake", title=title, n=titles[title])
            is_extra = filed.in_variant or key not in in_sight
            yield Task(key, filed.edition, filed.kind, filed.id, title, is_extra, filed.levels)


def _in_sight(html: str, tasks: Container[str]) -> set[str]:
    """Those in no hint or the like, and in no closed fold unless the page folds them all."""
    closed: list[bool] = []
    is_folded = {}
    for found in _FOLD_OR_KEY.finditer(search.for_index(html)):  # Search skips hints, too.
        if found["fold"] is not None:
            closed.append(not _OPEN.search(_QUOTED.sub("", found["fold"])))
        elif found["key"] is None:
            del closed[-1:]
        elif (key := unescape(found["key"])) in tasks:
            is_folded[key] = any(closed)
    return {key for key, folded in is_folded.items() if not folded} or set(is_folded)


def _plain(html: str) -> str:
    html = _PICTURE.sub(r"\1", _NOT_WORDS.sub("", search.for_index(html)))
    return " ".join(unescape(re.sub(r"<[^<>]*>", "", html.replace("<br", " <br"))).split())


def _short(title: str) -> str:
    if len(title) <= LONGEST_TITLE:
        return title
    start = title[:LONGEST_TITLE]
    words = start.rpartition(" ")[0]
    return (words if len(words) > LONGEST_TITLE / 2 else start[:-1]).rstrip(",;:.") + "…"
