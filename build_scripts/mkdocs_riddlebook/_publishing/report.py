"""Tells the author what the build found: in the log, and on each page under `mkdocs serve`."""

import logging
from collections.abc import Sequence

from mkdocs.exceptions import PluginError

from mkdocs_riddlebook._mistakes import Entry, Findings, counted
from mkdocs_riddlebook._publishing import material
from riddlebook import Element, tag

log = logging.getLogger("mkdocs.plugins.riddlebook")
MOST_NOTES_SHOWN = 100


def report(findings: Findings, *, serving: bool) -> None:
    """Mistakes end a build, but not a server."""
    findings.sort()
    for note in findings.notes:  # Not as warnings, which `--strict` makes into failures.
        log.info("riddlebook note: %s", note)
    if not findings.mistakes:
        log.info("riddlebook: %s", findings.summary())
        return
    heading = f"riddlebook found {counted(len(findings.mistakes), 'mistake')}:"
    listed = "\n".join([heading, *map(str, findings.mistakes)])
    if not serving:
        raise PluginError(listed)
    log.error("%s", listed)


def banner(findings: Findings, path: str) -> str:
    """It heads every page. Notes lie open only on a page that has one."""
    shown = []
    if mistakes := findings.mistakes:
        heading = tag("p", tag("b", "This site would not build."))
        shown.append(tag("div", heading, _listed(mistakes), class_="rb-mistakes", role="alert"))
    if notes := findings.notes:
        here_first = sorted(notes, key=lambda note: note.path != path)[:MOST_NOTES_SHOWN]
        summary = (
            f"{counted(len(notes), 'note')} on what may be a slip. Notes do not stop the build."
        )
        look, here = f"rb-build-notes {material.WARNING_CLASS}", here_first[0].path == path
        parts = tag("summary", summary), _listed(here_first)
        shown.append(tag("details", parts, class_=look, open=here))
    return "".join(map(str, shown))


def _listed(entries: Sequence[Entry]) -> Element:
    return tag("ul", [tag("li", tag("pre", str(each))) for each in entries])
