/**
 * Keeps the words of a right-to-left page in order, whoever wrote them and whenever they arrive.
 * Only such a page gets this script. It adds no element, so no game's layout can be upset.
 */

import {
  type Marks,
  marksFor,
  OBJECT,
  readsRightToLeft,
  withLinesTurned,
  withMarks,
} from "./words/direction";

/** On a paragraph that reads against its surroundings. See right-to-left.css. */
const CONTRARY = "data-contrary";
/** What is shown exactly as it was written. An option with no value sends its text. */
const VERBATIM = `head, script, style, noscript, pre, code, kbd, samp, math, textarea,
  option:not([value]), [contenteditable], .cm-editor, .rb-math, .rb-pupil-code`;
const APART = `${VERBATIM}, bdi, [dir], svg, text, img, input, select, button`;
const OUTPUT = ".rb-output";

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
  isolate(pieces, marksFor(text, isRightToLeft));
}

function isolate(pieces: (Text | Element)[], marks: Marks): void {
  let at = 0;
  for (const piece of pieces) {
    if (piece instanceof Element) {
      const [before, after] = [marks.before.get(at), marks.after.get(at)];
      if (before) piece.before(mark(new Text(), before));
      if (after) piece.after(mark(new Text(), after));
      at += 1;
    } else {
      const written = unmarked(piece);
      if (!written && piece.data) piece.remove(); // One of the two above, from an earlier time.
      mark(piece, withMarks(written, marks, at));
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

/** A program's output is code, but a line of it may be a sentence. */
function arrangeOutput(output: Element): void {
  const texts = document.createTreeWalker(output, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode as Text;
    if (marked.get(node)?.shown !== node.data) mark(node, withLinesTurned(node.data));
  }
}

/** The elements within `node` that hold text of their own. */
function* holdersIn(node: Node): Generator<Element> {
  if (node instanceof Element && node.matches(OUTPUT)) yield node;
  if (!(node instanceof Element) || node.matches(VERBATIM)) return;
  if ([...node.childNodes].some((each) => each instanceof Text && each.data.trim())) yield node;
  for (const child of node.children) yield* holdersIn(child);
}

const observer = new MutationObserver((records) => {
  const holders = new Set<Element>();
  for (const { target, addedNodes } of records) {
    const holder = target instanceof Element ? target : target.parentElement;
    const output = holder?.closest(OUTPUT);
    if (output) holders.add(output);
    if (!holder?.isConnected || holder.closest(VERBATIM)) continue;
    holders.add(holder);
    for (const added of addedNodes) for (const each of holdersIn(added)) holders.add(each);
  }
  const present = [...holders].filter((each) => each.isConnected);
  for (const paragraph of new Set(present.map(paragraphOf))) {
    if (paragraph.matches(OUTPUT)) arrangeOutput(paragraph);
    else arrange(paragraph);
  }
  observer.takeRecords();
});
// A game's next frame takes the attribute away.
observer.observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: [CONTRARY],
});
