"""Bytes and time from navigation to the first answered move, and where they go."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Playwright

from bench import sites
from bench.browser import new_profile, script
from bench.host import SCHOOL_LINE, Host
from bench.report import Report, progress, spread
from bench.sites import CONTROL, OURS, STOCK

COLD, WARM, SLOW = KINDS = ("Cold", "Warm", "10 Mbit/s")
# Long enough for any contestant to finish writing its caches.
LINGER_MS = 1500
PARTS = {
    r"/python\.\w+\.wasm": "Interpreter (wasm)",
    r"/core\.": "Standard library (core, bytecode)",
    r"/worker\.": "Pyodide's JavaScript, with our worker",
    r"/riddlebook\.\w+\.zip": "Our Python, with every stock game",
    r"/riddlebook[/-]": "Our script and styles",
    r"": "Theme, search and the page",
}
# Each step ends at the `performance.mark` of that name.
STEPS = {
    "fetching": "Page and theme, until the download starts",
    "fetched": "Fetching, unpacking and compiling the runtime",
    "interpreter": "Starting the interpreter and its library",
    "answered": "Our Python: imports, the deal and the move",
}
MARKS = """() => performance.getEntriesByType("mark").map(
    ({ name, startTime }) => [name.replace("riddlebook:", ""), performance.timeOrigin + startTime]
)"""

Visits = Mapping[tuple[str, str], Sequence["Visit"]]


@dataclass(frozen=True)
class Visit:
    """`times` are milliseconds since navigation began; `sent` is each file and its bytes."""

    times: dict[str, float]
    sent: list[tuple[str, int]]


def visit(profile: BrowserContext, host: Host, url: str, linger_ms: int = 0) -> Visit:
    with profile.new_page() as page:
        page.add_init_script(script("first-move.js"))
        page.add_init_script("firstMove.then((times) => console.debug('answered'))")
        page.wait_for_timeout(200)
        host.sent.clear()
        with page.expect_console_message(lambda message: message.text == "answered"):
            page.goto(url, wait_until="commit")
        sent, times = list(host.sent), page.evaluate("firstMove")
        origin = page.evaluate("performance.timeOrigin")
        marks = page.evaluate(MARKS)
        for worker in page.workers:
            marks += worker.evaluate(MARKS)
        page.wait_for_timeout(linger_ms)
        page.evaluate("localStorage.clear()")  # Or the next visit would resume this round.
    return Visit({name: time - origin for name, time in marks} | times, sent)


def measure(playwright: Playwright, host: Host, scratch: Path, runs: int, report: Report) -> None:
    contestants = sites.publish_all(scratch, host.folder, host.url)
    with new_profile(playwright) as profile:
        for url in contestants.values():
            visit(profile, host, url)  # The host gzips each file the first time.
    visits: dict[tuple[str, str], list[Visit]] = defaultdict(list)
    # They take turns, so that a busy moment on the machine does not fall on one alone.
    for run in range(runs):
        progress(f"First move: run {run + 1} of {runs}")
        for name, url in contestants.items():
            with new_profile(playwright) as profile:
                visits[name, COLD].append(visit(profile, host, url, LINGER_MS))
                visits[name, WARM].append(visit(profile, host, url))
            if run % 2 == 0:  # The line sets these times, so they vary less.
                host.line = SCHOOL_LINE
                with new_profile(playwright) as profile:
                    visits[name, SLOW].append(visit(profile, host, url))
                host.line = None
    _compare(list(contestants), visits, report)
    _account(visits, report)


def _compare(names: Sequence[str], visits: Visits, report: Report) -> None:
    def times(name: str, kind: str, event: str = "answered") -> list[float]:
        return [each.times[event] for each in visits[name, kind]]

    def ratio(other: str, kind: str, event: str = "answered") -> float:
        return median(times(OURS, kind, event)) / median(times(other, kind, event))

    def weight(name: str) -> float:
        return median(sum(size for _, size in each.sent) for each in visits[name, COLD])

    report.table(
        "First answered move, in ms",
        ["System", "kB, gzip", *KINDS],
        [
            [name, f"{weight(name) / 1e3:,.0f}", *(spread(times(name, kind)) for kind in KINDS)]
            for name in names
        ],
    )
    report.table(
        "Text and first frame painted, in ms",
        ["System", *KINDS],
        [
            [name, *(spread(times(name, kind, "painted")) for kind in KINDS)]
            for name in (OURS, CONTROL)
        ],
    )
    report.at_most("First visit, to the first answered move", weight(OURS) / 1e6, 5.3, " MB")
    for words, kind, limit in (
        ("cold", COLD, 0.4),
        ("warm", WARM, 0.4),
        ("warm (stretch)", WARM, 0.25),
        ("at 10 Mbit/s", SLOW, 0.65),
    ):
        report.at_most(f"First move {words}, beside stock Pyodide", ratio(STOCK, kind), limit, "×")
    painted = ratio(CONTROL, COLD, "painted")
    report.at_most("Text and first frame painted, beside the JavaScript page", painted, 1.2, "×")


def _account(visits: Visits, report: Report) -> None:
    sizes: Counter[str] = Counter()
    for file, size in visits[OURS, COLD][0].sent:
        sizes[next(part for pattern, part in PARTS.items() if re.search(pattern, file))] += size
    report.table(
        "Where the bytes go",
        ["Part", "kB, gzip"],
        [[part, f"{size / 1e3:,.0f}"] for part, size in sizes.most_common()],
    )

    def step(kind: str, start: str, end: str) -> str:
        times = [each.times for each in visits[OURS, kind]]
        return f"{median(each[end] - each.get(start, 0) for each in times):,.0f}"

    report.table(
        "Where the time goes, in ms",
        ["Step", *KINDS],
        [
            [STEPS[end], *(step(kind, start, end) for kind in KINDS)]
            for start, end in pairwise(["navigation", *STEPS])
        ],
    )
