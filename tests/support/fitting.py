"""Finds text, in HTML or SVG, that a reader cannot read whole."""

MISFITS = r"""(root) => {
  const SLACK = 1.5, faults = new Set(), lines = [];
  const style = getComputedStyle, box = (element) => element.getBoundingClientRect();
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const around = (element) =>
    element === root ? [root] : [element, ...around(element.parentElement)];
  const isTooWide = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  // A line's box is taller than its letters.
  const inked = ({ left, right, top, bottom, height }) =>
    ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
  const isOutside = (a, b) =>
    isTooWide(a, b) || a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;
  const isPainted = ({ backgroundColor, borderLeftWidth }) =>
    backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(borderLeftWidth) > 0;
  const rects = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const words = node.data.trim(), holders = around(node.parentElement);
    if (!words || !isShown(holders[0])) continue;
    const clips = holders.filter((each) => style(each).overflowX !== "visible");
    if (clips.some((each) => box(each).width <= 2)) continue; // It is for screen readers.
    const painted = holders.filter((each) => isPainted(style(each)));
    for (const line of rects(node).map(inked)) {
      if (clips.some((each) => isOutside(line, box(each)))) faults.add(`clipped: ${words}`);
      else if ([...painted, root].some((each) => isOutside(line, box(each))))
        faults.add(`spills: ${words}`);
      for (const other of lines)
        if (
          Math.min(line.right, other.right) - Math.max(line.left, other.left) > SLACK &&
          Math.min(line.bottom, other.bottom) > Math.max(line.top, other.top)
        )
          faults.add(`overlaps: ${other.words} | ${words}`);
      lines.push({ ...line, words });
    }
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+(?:[.,\u202f\xa0][\d$%]+)*/gu))
      if (new Set(rects(node, index, index + word.length).map(({ top }) => top)).size > 1)
        faults.add(`broken: ${word}`);
  }

  // A menu has no text nodes on show. Left to itself, it is as wide as its longest entry.
  for (const menu of [...root.querySelectorAll("select")].filter(isShown)) {
    const free = menu.cloneNode(true);
    free.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none";
    menu.after(free);
    if (box(free).width > box(menu).width + SLACK)
      faults.add(`clipped: ${[...menu.options].map(({ text }) => text).join(", ")}`);
    free.remove();
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}"""


def misfits(block):
    """Each text in `block` that is clipped, spills from its box, overlaps another or is broken."""
    return block.evaluate(MISFITS)
