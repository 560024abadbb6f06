/** Lets the keyboard reach, and so scroll, whatever is too wide for the page. */

const WIDE = ".rb-math:not(.rb-short), .md-typeset pre > code, .md-typeset__scrollwrap, .rb-output";

export function watchWideParts(signal: AbortSignal): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth + 1) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  // By the next frame the theme has wrapped its tables.
  requestAnimationFrame(() => {
    for (const element of document.querySelectorAll(WIDE)) observer.observe(element);
  });
  signal.addEventListener("abort", () => observer.disconnect());
}
