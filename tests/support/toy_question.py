"""A copy of the generator with one more kind of question: a claim that is true or false."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import mkdocs_riddlebook
from support.sites import Built

MODULE = '''
"""The `claim` block: the reader says whether its title is true."""

from mkdocs_riddlebook._blocks.questions.shell import Parts, Posed, question
from mkdocs_riddlebook._reading.syntax import Signs, Syntax
from mkdocs_riddlebook._workshop.references import value_of
from riddlebook import tag


def read(block):
    block.settings.require("holds", "module.name")
    return block.settings.name("holds"), block.body


def evaluate(name, ask):
    holds = bool(ask.run(name, value_of))
    return Posed(holds, is_checked=True, edition=[str(holds)], key=holds)


def render(holds, spot, form):
    box = tag("label", tag("input", type="checkbox"), "It is true", class_="rb-choice")
    return Parts("true" if holds else "false", entry=box)


SYNTAX = Syntax("claim", "slashes", ("holds",), signs=Signs(reference="holds"))
KINDS = [question(SYNTAX, read, evaluate, render)]
'''
LESSON = {
    "build_scripts/facts.py": "N = 91\nPRIME = all(N % d for d in range(2, N))\nODD = N % 2 == 1\n",
    "index.md": """
        /// claim | {{ facts.N }} is prime.
            holds: facts.PRIME

        It is $7 \\times 13$.
        ///

        /// claim | {{ facts.N }} is odd.
            holds: facts.ODD
        ///
    """,
}


def register(file, after, line):
    """The only edit to a file that exists."""
    text = file.read_text("utf-8")
    assert text.count(after) == 1
    file.write_text(text.replace(after, f"{after}\n{line}"), "utf-8")


def generator_with_claims(folder):
    """Returns the copy of the package, which lies in `folder`."""
    package = folder / "mkdocs_riddlebook"
    shutil.copytree(Path(mkdocs_riddlebook.__file__).parent, package)
    (package / "_blocks/questions/claim.py").write_text(MODULE, "utf-8")
    register(package / "_blocks/__init__.py", "_MODULES = [", '    "questions.claim",')
    return package


def build_with(package, root):
    paths = filter(None, [str(package.parent), os.environ.get("PYTHONPATH")])
    done = subprocess.run(
        [sys.executable, "-P", "-m", "mkdocs", "build"],
        cwd=root,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
        capture_output=True,
        text=True,
        check=False,
    )
    return Built(root, done.returncode == 0, done.stdout + done.stderr)
