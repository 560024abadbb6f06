"""The `precompile` extra, installed for real."""

import os
import re
import sys

from support import tools
from support.sites import Built, write_site
from support.wheels import bundles, game_that_says, wheel

DICE = {"dice/__init__.py": "SIDES = 6\n", "dice/template.py": "def {name}():"}


def test_the_precompile_extra_gives_the_same_bytecode_on_every_build(tmp_path):
    python = tools.program(tools.precompiling_venv(), "python")

    def build(name, **environment):
        site = game_that_says("import roman_numerals", "roman_numerals.RomanNumeral(4)")
        root = write_site(tmp_path / name, site, {"packages": ["roman-numerals"]})
        environment = {**os.environ, "PYTHONPATH": tools.OUR_SOURCE, **environment}
        log = tools.run(python, "-m", "mkdocs", "build", "--strict", cwd=root, env=environment)
        return Built(root, True, log)

    first, again = build("first"), build("first")
    elsewhere = build("elsewhere", PYTHONOPTIMIZE="1", PYTHONHASHSEED="7")
    assert "as bytecode" in first.log
    assert ["precompiling" in each.log for each in (first, again, elsewhere)] == [True, False, True]
    files = bundles(first)["roman-numerals"]
    assert "roman_numerals/__init__.pyc" in files
    assert not any(path.endswith(".py") for path in files)
    assert bundles(elsewhere) == bundles(first)
    assert {path.name for path in first.site.glob("assets/riddlebook/package-*")} == {
        path.name for path in elsewhere.site.glob("assets/riddlebook/package-*")
    }


def test_a_package_that_will_not_compile_ships_as_source(build, monkeypatch):
    pyodide = tools.program(tools.precompiling_venv(), "pyodide")
    monkeypatch.setitem(sys.modules, "pyodide_build", None)
    monkeypatch.setenv("PATH", str(pyodide.parent), prepend=os.pathsep)
    files = wheel("dice", DICE) | wheel("cup", {"cup.py": ""})
    built = build({"index.md": "Hello."} | files, {"packages": [*files]}, strict=True)
    assert "dice/__init__.py" in bundles(built)["dice"]
    assert "cup.pyc" in bundles(built)["cup"]
    assert re.search("dice .* as source, because `pyodide py-compile` failed: .*Syntax", built.log)
