"""A lesson in play: each move's time, memory, dragging, and going on to the next lesson."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Locator, Page, Playwright, Worker

from bench import sites
from bench.browser import new_profile, script
from bench.host import Host
from bench.report import Report, progress

DRAG_SECONDS = 5
# A quick reader's pause between moves. The last move's animation ends within it.
READER_MS = 500
# The browser's own measure leaves wasm memory out, so the worker is made to show it.
SHOW_WASM_MEMORY = b"""{
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        self.wasmMemory ??= instance.exports?.memory;
        return instance;
    };
}"""
# A display that is sold as 60 Hz may run a little under it.
FULL_RATE = 59
NEXT_LESSON = """async () => {
    const start = performance.now();
    document.querySelector(".md-nav a[href$='cut/']").click();
    while (!document.querySelector("[data-widget=slide-cut][data-state=ready]")) {
        await new Promise((resolve) => setTimeout(resolve));
    }
    return performance.now() - start;
}"""


def measure(playwright: Playwright, host: Host, scratch: Path, report: Report) -> None:
    progress("Playing 1,000 moves")
    sites.publish_ours(scratch, host.folder / "play", f"{host.url}play/")
    (served,) = host.folder.glob("play/assets/riddlebook/worker.*.js")
    served.write_bytes(SHOW_WASM_MEMORY + served.read_bytes())
    workers: list[Worker] = []
    host.isolated = True
    with new_profile(playwright) as profile:
        page = profile.new_page()
        page.on("worker", lambda worker: workers.append(worker))
        page.goto(f"{host.url}play/")
        game = _ready(page, "hot-cold")
        times = game.evaluate(script("moves.js"), [100, READER_MS])
        early = _memory(page)
        hurried = game.evaluate(script("moves.js"), [900, 0])
        late = _memory(page)
        next_lesson = page.evaluate(NEXT_LESSON)
        frames, pictures = _ready(page, "slide-cut").evaluate(script("drag.js"), DRAG_SECONDS)
    host.isolated = False

    slowest = quantiles(times, n=20)[-1]
    starts = sum("/riddlebook/" in worker.url for worker in workers)
    report.table(
        "In play",
        ["Measure", "Figure"],
        [
            ["Move, event to updated DOM", _latency(times)],
            ["The same with no pause between moves", _latency(hurried)],
            ["Dragging the cut", f"{frames:.1f} frames and {pictures:.1f} new pictures a second"],
            ["Next lesson, from the click to a ready game", f"{next_lesson:,.0f} ms"],
            ["Memory after 100 and 1,000 moves", f"{early / 1e6:.1f} and {late / 1e6:.1f} MB"],
        ],
    )
    report.at_most("Move, event to updated DOM, p95", slowest, 16, " ms")
    report.target("Dragging the cut", "60 frames a second", f"{frames:.1f}", met=frames > FULL_RATE)
    report.target("Next lesson", "no second start", f"{starts} in all", met=starts == 1)
    report.at_most("Memory after 1,000 moves, beside that after 100", late / early, 1.1, "×")


def _latency(times: list[float]) -> str:
    return f"median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms"


def _ready(page: Page, name: str) -> Locator:
    game = page.locator(f"[data-widget={name}][data-state=ready]")
    game.wait_for()
    return game


def _memory(page: Page) -> float:
    """The page's and its workers' heaps, wasm memory and DOM, after collecting garbage."""
    heaps = page.evaluate("performance.measureUserAgentSpecificMemory()")["bytes"]
    (worker,) = (each for each in page.workers if "/riddlebook/" in each.url)
    return float(heaps + worker.evaluate("wasmMemory.buffer.byteLength"))
