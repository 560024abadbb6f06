/**
 * Keeps the words of a right-to-left page in order, whoever wrote them and whenever they arrive.
 * Only such a page gets this script. It adds no element, so no game's layout can be upset.
 */

import { leftToRightStretches, OBJECT, readsRightToLeft } from "./words/direction";

/** On a paragraph that reads against its surroundings. See right-to-left.css. */
const CONTRARY = "data-contrary";
/** What is shown exactly as it was written. An option with no value sends its text. */
const VERBATIM = `head, script, style, noscript, pre, code, kbd, samp, math, textarea,
  option:not([value]), [contenteditable], .cm-editor, .rb-math, .rb-pupil-code`;
const APART = `${VERBATIM}, bdi, [dir], svg, text, img, input, select, button`;
const [ISOLATE, END_ISOLATE] = ["\u2066", "\u2069"];

const marked = new WeakMap<Text, { written: string; shown: string }>();

function isInLine(element: Element): boolean {
  return !element.matches(APART) && /^(inline|contents)$/.test(getComputedStyle(element).display);
}

function paragraphOf(element: Element): Element {
  return element.parentElement && isInLine(element) ? paragraphOf(element.parentElement) : element;
}

function piecesOf(parent: Element): (Text | Element)[] {
  return [...parent.childNodes].flatMap((node) => {
    if (node instanceof Element)
      return isInLine(node) && !node.matches("br") ? piecesOf(node) : node;
    return node instanceof Text ? node : [];
  });
}

function writtenIn(piece: Text | Element): string {
  if (piece instanceof Element) {
    const isObject = piece.matches(APART) || getComputedStyle(piece).display.startsWith("inline-");
    return isObject ? OBJECT : "\n";
  }
  // To a browser, a line's end in the source is a space.
  return unmarked(piece).replaceAll("\n", " ");
}

function arrange(paragraph: Element): void {
  const pieces = piecesOf(paragraph);
  const text = pieces.map(writtenIn).join("");
  const around = getComputedStyle(paragraph).direction === "rtl";
  const isChosen = paragraph.closest("[dir]:not(html, body)");
  const isEitherWay = /^\s*(\d*|\ufffc[\s\ufffc]*)\s*$/.test(text);
  const isRightToLeft = isChosen || isEitherWay ? around : readsRightToLeft(text);
  paragraph.toggleAttribute(CONTRARY, isRightToLeft !== around);
  isolate(pieces, isRightToLeft ? leftToRightStretches(text) : []);
}

function isolate(pieces: (Text | Element)[], stretches: [number, number][]): void {
  const [starts, ends] = [0, 1].map((side) => new Set(stretches.map((each) => each[side])));
  const before = (at: number) => (starts?.has(at) ? ISOLATE : "");
  const after = (at: number) => (ends?.has(at + 1) ? END_ISOLATE : "");
  let at = 0;
  for (const piece of pieces) {
    if (piece instanceof Element) {
      if (before(at)) piece.before(mark(new Text(), ISOLATE));
      if (after(at)) piece.after(mark(new Text(), END_ISOLATE));
      at += 1;
    } else {
      const written = unmarked(piece);
      if (!written && piece.data) piece.remove(); // One of the two above, from an earlier time.
      const from = at;
      const around = (unit: string, n: number) => before(from + n) + unit + after(from + n);
      mark(piece, stretches.length ? written.replace(/./gs, around) : written);
      at += written.length;
    }
  }
}

function unmarked(node: Text): string {
  const known = marked.get(node);
  return known?.shown === node.data ? known.written : node.data;
}

function mark(node: Text, shown: string): Text {
  if (shown !== node.data) {
    marked.set(node, { written: unmarked(node), shown });
    node.data = shown;
  }
  return node;
}

/** The elements within `node` that hold text of their own. */
function* holdersIn(node: Node): Generator<Element> {
  if (!(node instanceof Element) || node.matches(VERBATIM)) return;
  if ([...node.childNodes].some((each) => each instanceof Text && each.data.trim())) yield node;
  for (const child of node.children) yield* holdersIn(child);
}

const observer = new MutationObserver((records) => {
  const holders = new Set<Element>();
  for (const { target, addedNodes } of records) {
    const holder = target instanceof Element ? target : target.parentElement;
    if (!holder?.isConnected || holder.closest(VERBATIM)) continue;
    holders.add(holder);
    for (const added of addedNodes) for (const each of holdersIn(added)) holders.add(each);
  }
  const present = [...holders].filter((each) => each.isConnected);
  for (const paragraph of new Set(present.map(paragraphOf))) arrange(paragraph);
  observer.takeRecords();
});
// A game's next frame takes the attribute away.
observer.observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [CONTRARY],
});
