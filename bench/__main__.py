"""Runs the benchmark, and prints its tables as Markdown."""

import argparse
import os
import platform
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Playwright, sync_playwright

from bench import builds, play, start
from bench.browser import new_profile
from bench.host import hosting
from bench.report import Report

PARTS = ("start", "play", "build", "scale")
MANUAL = Path(__file__).parents[1] / "docs" / "performance.md"
BEGIN, END = "<!-- make bench ARGS=--write: begin -->", "<!-- end -->"


def machine(playwright: Playwright) -> str:
    with new_profile(playwright) as profile:
        version = profile.new_cdp_session(profile.pages[0]).send("Browser.getVersion")["product"]
    return (
        f"Measured on {date.today()}: {os.cpu_count()} cores, {platform.system()} "
        f"{platform.machine()}, Chromium {version.partition('/')[2]}, "
        f"Python {platform.python_version()}. Times are medians, with their range."
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench", description=__doc__)
    parser.add_argument(
        "--only",
        nargs="+",
        choices=PARTS,
        default=PARTS,
        help="start: the first move; play: latency and memory; build: 100 lessons; scale: 1,000",
    )
    parser.add_argument("--runs", type=int, default=7, help="runs to each median (default: 7)")
    parser.add_argument("--write", action="store_true", help="put the tables in the manual too")
    given = parser.parse_args()
    if given.runs < 1:
        parser.error("--runs must be at least 1")
    if given.write and set(given.only) != set(PARTS):
        parser.error("--write replaces all the manual's figures; leave out --only")

    report = Report()
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        with sync_playwright() as playwright, hosting(scratch / "served") as host:
            heading = machine(playwright)
            if "start" in given.only:
                start.measure(playwright, host, scratch, given.runs, report)
            if "play" in given.only:
                play.measure(playwright, host, scratch, report)
        if "build" in given.only:
            builds.measure(scratch, given.runs, report)
        if "scale" in given.only:
            builds.measure_scale(scratch, given.runs, report)
    figures = f"{heading}\n\n{report}"
    print(figures)
    if given.write:
        before, _, rest = MANUAL.read_text("utf-8").partition(BEGIN)
        after = rest.partition(END)[2]
        MANUAL.write_text(f"{before}{BEGIN}\n\n{figures}\n\n{END}{after}", "utf-8")


if __name__ == "__main__":
    main()
