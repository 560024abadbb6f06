"""`mkdocs build` on many lessons, beside plain Material on the same prose."""

import math
import shutil
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

from bench import sites
from bench.report import Report, progress, spread

PLAIN, WARM, COLD = KINDS = ("Plain Material", "riddlebook, cached", "riddlebook, no cache")
CACHES = (("cached", WARM), ("no cache", COLD))
UNIT = 25
FORMULAS = (
    r"\frac{N}{2} + 1",
    r"2^{k} - 1 \ge N",
    r"\lceil \log_2 (N + 1) \rceil",
    r"\sum_{i=1}^{N} i",
    r"\sqrt{N + x^2}",
    r"\binom{N}{2}",
    r"p = \frac{1}{N}",
    r"\int_0^{N} x \, dx",
    r"a_{N} \le b_{N}",
    r"\left( \frac{N - 1}{N} \right)^k",
)
PARAGRAPH = (
    "Each guess splits the numbers that are *left* in two, and the clue says which part holds "
    "the secret. A **careful** player keeps the parts even, and so arrives at ${}$ in the end."
)
QUIZ = "- [ ] The lowest\n- [x] The middle of the {}\n\nThe middle leaves at most half.\n"


def lesson(number: int, *, ours: bool) -> str:
    """No two lessons share a formula, a quiz or a round's options."""
    high = 100 + number
    prose = [PARAGRAPH.format(formula.replace("N", str(high))) for formula in FORMULAS]
    question, quiz = "Where do you start?", QUIZ.format(high)
    parts = [f"# Lesson {number}", *prose[:5], "## Play", *prose[5:], "## Check"]
    if ours:
        parts += f"```widget\nname: hot-cold\nhigh: {high}\n```", f"/// quiz | {question}"
        return "\n\n".join([*parts, f"{quiz}///\n"])
    return "\n\n".join([*parts, question, quiz])


def time_builds(
    scratch: Path, lessons: int, runs: int, *, pruned: bool = False
) -> dict[str, list[float]]:
    """Unless the menu is `pruned`, the theme's time grows with the square of the pages."""
    progress(f"Building {lessons:,} lessons")
    names = [f"unit-{n // UNIT}/" * pruned + f"lesson-{n}.md" for n in range(lessons)]
    plain, ours = (
        sites.write(
            scratch / f"{lessons}-{pruned}-{ours}",
            {name: lesson(number, ours=ours) for number, name in enumerate(names)},
            ours=ours,
            features=["navigation.prune"] * pruned,
        )
        for ours in (False, True)
    )
    seconds = defaultdict(list)
    for _ in range(runs):
        shutil.rmtree(ours / ".cache", ignore_errors=True)
        for kind, root in ((PLAIN, plain), (COLD, ours), (WARM, ours)):
            start = perf_counter()
            sites.build(root, root / "site")
            seconds[kind].append(perf_counter() - start)
            shutil.rmtree(root / "site")
    return seconds


def measure(scratch: Path, runs: int, report: Report) -> None:
    seconds = time_builds(scratch, 100, runs)
    _tabulate("Build, in seconds", {100: seconds}, report)
    for words, kind in CACHES:
        ratio = median(seconds[kind]) / median(seconds[PLAIN])
        report.at_most(f"Build of 100 lessons, {words}, beside plain Material", ratio, 2, "×")


def measure_scale(scratch: Path, runs: int, report: Report) -> None:
    seconds = {
        100: time_builds(scratch, 100, runs, pruned=True),
        1000: time_builds(scratch, 1000, (runs + 1) // 2, pruned=True),
    }
    _tabulate("Build with `navigation.prune`, in seconds", seconds, report)
    for words, kind in CACHES:
        small, large = (median(each[kind]) - median(each[PLAIN]) for each in seconds.values())
        # Noise can make a share vanish, and then there is no ratio to trust.
        ratio = large / small if min(small, large) > 0 else math.nan
        report.at_most(f"Our share at 1,000 lessons, {words}, beside 100", ratio, 12, "×")


def _tabulate(title: str, seconds: dict[int, dict[str, list[float]]], report: Report) -> None:
    rows = [[f"{n:,}", *(spread(each[kind], 2) for kind in KINDS)] for n, each in seconds.items()]
    report.table(title, ["Lessons", *KINDS], rows)
