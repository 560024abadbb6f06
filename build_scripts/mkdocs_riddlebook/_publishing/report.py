"""Tells the author what the build found: in the log, and on each page under `mkdocs serve`."""

import logging
from collections.abc import Sequence
from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File

from mkdocs_riddlebook._mistakes import Entry, Findings, counted
from mkdocs_riddlebook._publishing import material
from mkdocs_riddlebook._publishing.versions import Versions
from riddlebook import Element, tag

log = logging.getLogger("mkdocs.plugins.riddlebook")
MOST_NOTES_SHOWN = 100
_BANNER_TO_COME = "<template data-rb-banner></template>"


class Report:
    """One for all of a site's languages."""

    def __init__(self, versions: Versions, *, serving: bool) -> None:
        self._versions, self._serving = versions, serving
        self._told: Findings | None = None
        self._waiting: list[File] = []  # Pages that were written before all was known.

    def tell(self) -> None:
        """Only the first call does anything. Mistakes end a build, but not a server."""
        if self._told:
            return
        self._told = self._versions.findings()
        for file in self._waiting:
            if (path := Path(file.abs_dest_path)).is_file():
                banner = _banner(self._told, file.src_uri).encode()
                path.write_bytes(path.read_bytes().replace(_BANNER_TO_COME.encode(), banner))
        _log(self._told, ends_build=not self._serving)

    def tell_early(self) -> None:
        """Something else has ended the build, perhaps because of a mistake."""
        if (findings := self._versions.findings()).mistakes:
            _log(findings, ends_build=False)

    def banner(self, file: File) -> str:
        if self._told:
            return _banner(self._told, file.src_uri)
        self._waiting.append(file)
        return _BANNER_TO_COME


def _log(findings: Findings, *, ends_build: bool) -> None:
    for note in findings.notes:  # Not as warnings, which `--strict` makes into failures.
        log.info("riddlebook note: %s", note)
    if not findings.mistakes:
        log.info("riddlebook: %s", findings.summary())
        return
    heading = f"riddlebook found {counted(len(findings.mistakes), 'mistake')}:"
    listed = "\n".join([heading, *map(str, findings.mistakes)])
    if ends_build:
        raise PluginError(listed)
    log.error("%s", listed)


def _banner(findings: Findings, path: str) -> str:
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
