"""The `riddlebook` command."""

import argparse
import shlex
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from mkdocs_riddlebook._command.new_site import write_starter
from mkdocs_riddlebook._command.requirement import DISTRIBUTION
from mkdocs_riddlebook._mistakes import Mistake


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="riddlebook",
        description="Lessons that readers play, written in Markdown and plain Python.",
        epilog="Inside a site, `mkdocs serve` shows it and `mkdocs build` writes it to site/.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version(DISTRIBUTION)}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    new = commands.add_parser(
        "new",
        help="start a site",
        description="Write a small site with one lesson, its game, a test and a GitHub Pages "
        "workflow. If any of its files exists already, nothing is written.",
    )
    new.add_argument("folder", metavar="DIR", type=Path, help="where to write it; may be new")
    new.set_defaults(act=_new)
    scorm = commands.add_parser(
        "scorm",
        help="pack a site for a learning platform",
        description="Build the site in this folder, and write it as a SCORM 1.2 package for "
        "Moodle, Canvas and the like. The folder site/ is left alone.",
    )
    scorm.add_argument(
        "--output", metavar="FILE", type=Path, required=True, help="the zip file to write"
    )
    scorm.add_argument(
        "--lesson", metavar="PAGE", help="pack this page alone, such as lessons/take-away.md"
    )
    scorm.add_argument(
        "--language", metavar="LOCALE", help="of a site in several languages, pack this one"
    )
    scorm.set_defaults(act=_scorm)
    strings = commands.add_parser(
        "strings",
        help="write a catalogue to translate",
        description="Write languages/TAG.json, with every string of the interface and of this "
        "site's games. If the file exists, only what it lacks is added.",
    )
    strings.add_argument("tag", metavar="TAG", help="as in theme.language, such as pl or pt-BR")
    strings.set_defaults(act=_strings)
    chosen = parser.parse_args(arguments)

    try:
        chosen.act(chosen)
    except Mistake as mistake:
        print(f"riddlebook: {mistake}", file=sys.stderr)
        return 1
    return 0


def _new(chosen: argparse.Namespace) -> None:
    write_starter(chosen.folder)
    print("Your site is ready. To see it:\n")
    if chosen.folder != Path():
        print(f"    cd {_quoted(str(chosen.folder))}")
    print("    mkdocs serve --livereload\n\nIts README.md says what to change first.")


def _scorm(chosen: argparse.Namespace) -> None:
    # Imported here, so that the other commands do not wait for MkDocs.
    from mkdocs_riddlebook._command.scorm.package import write_package

    print(write_package(Path.cwd(), chosen.output, chosen.lesson, chosen.language))


def _strings(chosen: argparse.Namespace) -> None:
    from mkdocs_riddlebook._command.catalogue import write_catalogue

    print(write_catalogue(Path.cwd(), chosen.tag))


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return f'"{word}"' if " " in word else word
    return shlex.quote(word)
