"""Which script carries which of the interface's strings."""

import json
import re

import pytest

from mkdocs_riddlebook._mistakes import Findings
from mkdocs_riddlebook._publishing import strings
from mkdocs_riddlebook._site.sources import Sources
from riddlebook._inner import IN_SCRIPTS, Locale, section
from support.node import HOST
from support.sites import build_site, write_site

OWN = {"page.unmarked_empty": "Rhif, os gwelwch yn dda.", "page.right": "Cywir!"}
OWN |= {
    f"{name}.{next(iter(section(name)))}": f"Ein {name}" for name in IN_SCRIPTS if section(name)
}


@pytest.fixture(scope="module")
def carried(tmp_path_factory):
    """The strings of each script, by its name."""
    root = write_site(tmp_path_factory.mktemp("site"), {"index.md": "Hi"}, {"strings": OWN})
    built = build_site(root)
    assert built.ok, built.log
    found = {}
    for script in [*built.site.glob("assets/riddlebook/*.js"), *built.site.glob("*.js")]:
        source = script.read_text("utf-8")
        if start := re.search(r'(?m)^export const strings=|"strings":|^\}\)\((?=\{"\w+\.)', source):
            words, _ = json.JSONDecoder().raw_decode(source, start.end())
            found[script.name.partition(".")[0].removeprefix("riddlebook-")] = words
    return found


def test_a_lazy_script_carries_its_section_with_the_sites_overrides(carried):
    for key, words in OWN.items():
        name = key.partition(".")[0]
        script = {"page.right": "host", "page.unmarked_empty": "marking"}.get(key, name)
        assert carried[script][key] == words
    assert {key.partition(".")[0] for key in carried["host"]} == {"page", "code"}


def test_the_host_carries_no_string_that_only_python_or_a_marker_shows(carried):
    assert "page.failed_network" in carried["host"]
    assert not carried["host"].keys() & {"page.show_answer", "code.score", "page.unmarked_empty"}


def test_every_string_that_the_source_asks_for_is_carried(carried):
    source = "".join(file.read_text("utf-8") for file in HOST.glob("src/**/*.ts"))
    asked = {f"page.{key}" for key in re.findall(r'(?<!desk\.)\btext\(\s*"(\w+)"', source)}
    asked |= set(re.findall(rf'"((?:page|code|{"|".join(IN_SCRIPTS)})\.\w+)"', source))
    assert len(asked) > 50
    assert asked <= set().union(*carried.values())


@pytest.mark.parametrize("name", [name for name in ("gaps", *IN_SCRIPTS) if section(name)])
def test_a_game_named_as_a_section_of_questions_keeps_its_overrides_to_itself(tmp_path, name):
    key, ours = next(iter(section(name).items()))
    game = f"GAME_STRINGS = {{{key!r}: 'You have {{coins}}.'}}"
    sources = Sources(write_site(tmp_path, {f"widgets/{name}.py": game}))
    overrides = {f"{name}.{key}": "{coins} left"}
    locale = strings.locale_of("en", overrides, sources, findings := Findings())
    assert findings.mistakes == []
    assert locale.of_game(f"widgets.{name}", key, "You have {coins}.") == "{coins} left"
    assert locale.entry(f"{name}.{key}") == ours
    assert Locale(overrides).entry(f"{name}.{key}") == "{coins} left"
