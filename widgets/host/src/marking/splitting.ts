/** The ways in which one box may hold several answers. */

import type { Locale } from "../words/locale";
import { hasDecimalComma } from "./language";
import { NAMED } from "./phrase";
import type { Words } from "./text";
import { pattern } from "./vocabulary";

const BREAK = "(?: ?[;,])? <joining> | ?[;&] ?| ?, | ,";
const COMMA = String.raw`,(?!0\d)`;
// `2 -2` and `x=2 x=3` are two answers each, but `x - 2`, `2 cm` and `x + 2` are one.
const SPACE = String.raw`([^-−+*/^×÷·=≈~±$£€ ]) (?=[-−+±]?[$£€]?[\d.√(¼-¾]|[a-z] ?=)(?!0\d\d)`;
// In `2 out of 3` and `2 times 3`, the words are no label of the first number.
const LINKED = /^[\d.]+(?: [a-z]+)+ [\d.]+$/i;
// Before `1 200` and `1 1/2`, whose spaces may lie within a number.
const NO_GROUP = String.raw`(?!\d (?:\d{3}(?!\d)|\d+/|[¼-¾]))`;
const MOST_DOUBTS = 7;

/** Lists of pieces, the likeliest first. `1,200` and `1 1/2` may each be one number or two. */
export function splitValues(typed: string, locale: Locale): string[][] {
  const signed = typed
    .replace(pattern(String.raw`<either>|\+ ?/ ?[-−]`, locale), "±")
    .replace(/(^|[=,;] ?)\+[-−]/g, "$1±");
  const list = unwrapped(signed.replace(/([^.])\.$/, "$1"));
  const ways = hasDecimalComma(locale.language)
    ? keepingNumbers(list, locale)
    : anyWay(typed, cut(list, pattern(BREAK, locale)));
  const asTyped = ways.map((way) => way.flatMap(bothSigns));
  // Within an answer, `+-` may add a negative, or be a keyboard's ±.
  const either = signed.replace(/\+[-−]/g, "±");
  return either === signed ? asTyped : [...asTyped, ...splitValues(either, locale)];
}

function anyWay(typed: string, pieces: string[]): string[][] {
  const by = (...marks: RegExp[]) => cutEach(pieces, marks, LINKED);
  const [comma, space] = [new RegExp(COMMA), new RegExp(SPACE, "i")];
  const sureComma = new RegExp(String.raw`${COMMA}(?!\d{3}(?!\d))`);
  const sureSpace = new RegExp(NO_GROUP + SPACE, "i");
  // Whoever puts semicolons between answers keeps commas for numbers, and likewise with spaces.
  const ways = typed.includes(";")
    ? [pieces, by(sureSpace)]
    : [by(sureComma, sureSpace), pieces, by(sureComma), by(comma), by(sureSpace)];
  if (!/[;,] /.test(typed)) ways.push(by(space), by(/ (?!0\d)/));
  return ways;
}

/** For a language whose decimal mark is the comma. No way cuts what could be one number. */
function keepingNumbers(list: string, locale: Locale): string[][] {
  // A joining word may be one letter, as the Spanish `y` is, but in `x + y + 1` it joins nothing.
  const closed = list
    .replace(/([-−+*/=]) ([a-z]) /g, "$1$2 ")
    .replace(/( [a-z]) (?=[*/=^]|[-−+] )/g, "$1");
  const pieces = cut(closed, pattern(BREAK, locale));
  const by = (...marks: RegExp[]) => cutEach(pieces, marks, /^[\d.,]+(?: \p{L}+)+ [\d.,]+$/u);
  const comma = /,(?!\d)|(?<=[^-−+±*/^=≈~\d ]),/;
  // No group follows one or two decimals, or four digits.
  const space = new RegExp(String.raw`(?:(?<=[.,]\d?|\d{3})|${NO_GROUP})${SPACE}`, "i");
  const ways = list.includes(";")
    ? [pieces, by(comma, space)]
    : [by(comma, space), by(comma), pieces];
  return / [a-z] /i.test(closed) ? [...ways, cut(list, /;|, /)] : ways;
}

export interface Doubt {
  pieces: string[];
  /** The first mark that it takes otherwise, with the digits on each side. */
  around: [before: string, mark: string, after: string];
}

/**
 * Where the comma is the decimal mark, `2,3` and `1 200` may yet be two answers, and `1, 5` one.
 * At most `room` more answers are looked for.
 */
export function splitDoubtfully(typed: string, room: number, locale: Locale): Doubt[] {
  const instead = (mark: RegExp, other: string, most: number) =>
    choices([...typed.matchAll(mark)], most).flatMap((chosen) => {
      const { index, 0: found } = chosen[0] as RegExpExecArray;
      const around: Doubt["around"] = [
        /\d+$/.exec(typed.slice(0, index))?.[0] ?? "",
        found,
        /^\d+|./.exec(typed.slice(index + found.length))?.[0] ?? "",
      ];
      const text = typed.replace(mark, (each, at) =>
        chosen.some((place) => place.index === at) ? other : each,
      );
      return splitValues(text, locale).map((pieces) => ({ pieces, around }));
    });
  return [
    ...instead(/(?<=\d)[, ](?=[\d¼-¾])(?!0\d)/g, "; ", room),
    ...instead(/(?<=\d)(?: ?, | ,)(?=\d)/g, ",", MOST_DOUBTS),
  ];
}

/** Each choice of up to `most` places. Of very many places, only all of a kind are tried. */
function choices(places: RegExpExecArray[], most: number): RegExpExecArray[][] {
  const all =
    places.length > MOST_DOUBTS
      ? [places, ...[",", " "].map((mark) => places.filter(([found]) => found === mark))]
      : Array.from({ length: 2 ** places.length }, (_, n) =>
          places.filter((_, at) => (n >> at) & 1),
        );
  return all.filter(({ length }) => length > 0 && length <= most);
}

/** As `splitValues`. A member may itself hold any separator, so `isMember` joins words up again. */
export function splitWords(
  typed: string,
  locale: Locale,
  members: Words[],
  isMember: (words: string, exactly: boolean) => boolean,
): string[][] {
  const longest = Math.max(...members.map(({ text }) => text.split(/[,; ]+/).length));
  return [...new Set([unwrapped(typed), typed])].flatMap((list) => {
    // Words are at the even places, and what parts them at the odd ones.
    const bits = list.split(pattern(`(${BREAK}|[, ])`, locale));
    const knitted: string[] = [];
    for (let at = 0; at < bits.length && knitted.length <= 2 * members.length; at += 2) {
      const runs: string[] = [];
      for (let end = at + 1; end <= bits.length && runs.length <= longest; end += 2) {
        runs.push(bits.slice(at, end).join(""));
      }
      let more = runs.findLastIndex((run) => isMember(run, true));
      if (more < 0) more = runs.findLastIndex((run) => isMember(run, false));
      const run = runs[Math.max(more, 0)] ?? "";
      if (/[^.]/.test(run)) knitted.push(run);
      at += 2 * Math.max(more, 0);
    }
    const plainly = [`${BREAK}|,`, "[;,]", ";", "/"].map((mark) =>
      cut(list, pattern(mark, locale)),
    );
    return [...plainly, knitted];
  });
}

function cutEach(pieces: string[], marks: RegExp[], uncut: RegExp): string[] {
  return marks.reduce(
    (all, mark) => all.flatMap((piece) => (uncut.test(piece) ? piece : cut(piece, mark))),
    pieces,
  );
}

/** `text` cut at each `mark` outside brackets. What the mark's first group holds is kept. */
function cut(text: string, mark: RegExp): string[] {
  if (!mark.test(text)) return [text];
  const pieces: string[] = [];
  let from = 0;
  for (const found of masked(text).matchAll(new RegExp(mark, "gi"))) {
    pieces.push(text.slice(from, found.index + (found[1]?.length ?? 0)));
    from = found.index + found[0].length;
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** `text` with all that is inside brackets blanked out. */
function masked(text: string): string {
  let depth = 0;
  return text.replace(/./gs, (each) => {
    if (")]}".includes(each) && depth > 0) depth--;
    const shown = depth > 0 ? "_" : each;
    if ("([{".includes(each)) depth++;
    return shown;
  });
}

/** The inside of `{2, -2}` or `x ∈ {2, -2}`, but all of `(1, 2), (3, 4)`. */
function unwrapped(text: string): string {
  const set = text.replace("∈", "=").replace(NAMED, "");
  return /^[([{]_+[)\]}]$/.test(masked(set)) ? set.slice(1, -1).trim() : text;
}

function bothSigns(piece: string): string[] {
  const [before = "", after, ...others] = piece.split("±");
  if (after === undefined || others.length > 0) return [piece];
  return [before + (/(^|[=(]) ?$/.test(before) ? "" : "+") + after, `${before}-${after}`];
}
