"""Works out from an exercise's code what its checks need, so that the page does only that."""

import builtins
import re
from collections.abc import Sequence

from mkdocs_riddlebook._site.sources import Sources
from mkdocs_riddlebook._workshop.jobs.names import borrowed, bound, has_star_import
from riddlebook._inner import AIDS, Plan

# With these, checks can reach the reader's names without spelling them.
_PEEKING = {"dir", "eval", "exec", "globals", "locals", "vars"}
_READS_OR_DRAWS = re.compile(r"(?m)^[^#\n]*(\b(input\(|sys\.stdin\b)|\b(import|from) .*\bturtle\b)")


def plan_for(starter: str, solution: str, checks: str, imported: Sequence[str]) -> Plan:
    """`imported` is the code of the site's modules that the three use."""
    wanted = borrowed(checks)
    starred = imported if any(map(has_star_import, (starter, solution, checks))) else ()
    aids = wanted & set(AIDS) - set().union(*map(bound, (starter, solution, *starred)))
    if not aids:
        return Plan()
    built_in = set(dir(builtins)) - _defined(starter) - _defined(solution)
    first_run = bool(wanted - aids - built_in or wanted & _PEEKING or "__main__" in checks)
    return Plan(sorted(aids), first_run, solution if "same_drawing" in aids else "")


def code_of(sources: Sources, modules: Sequence[str]) -> list[str]:
    paths = (path for path in sources.closure(modules) if path.endswith(".py"))
    return [sources.read(path).decode("utf-8-sig", "replace") for path in paths]


def reads_or_draws(source: str) -> bool:
    """By its look, since a starter may have gaps that are not Python."""
    return bool(_READS_OR_DRAWS.search(source))


def _defined(source: str) -> set[str]:
    """An exercise may ask for its own `max`. A variable called `sum` is only an accident."""
    return set(re.findall(r"(?m)^(?:def|class)\s+(\w+)", source))
