/** Marks several answers, in any order, against a key's members. */

import type { Locale } from "../words/locale";
import { hasDecimalComma } from "./language";
import type { Judge, Mark, TypedKey } from "./mark";
import { NAMED } from "./phrase";
import { type Doubt, splitDoubtfully, splitValues, splitWords } from "./splitting";
import type { Words } from "./text";

const TOO_FEW = "marking.too_few";
const COMMAS: Mark = { result: "unmarked", why: "marking.commas" };
const SEMICOLONS: Mark = { result: "unmarked", why: "marking.semicolons" };

export function markSeveral(
  typed: string,
  members: unknown[],
  kind: TypedKey["judge"],
  judge: Judge<unknown>,
  locale: Locale,
): Mark {
  const rows = new Map<string, Mark[]>();
  const row = (piece: string) => {
    const marks = rows.get(piece) ?? members.map((member) => judge.mark(piece, member, locale));
    rows.set(piece, marks);
    return marks;
  };
  const text = typed
    .replace(/\p{Cf}/gu, "")
    .replace(/[、，]/g, ",")
    .replace(/；/g, ";")
    .replace(/\s+/g, " ")
    .trim();
  const isMember = (words: string, exactly: boolean) => row(words).some(exactly ? isRight : isNear);
  const ways =
    kind === "text"
      ? splitWords(text, locale, members as Words[], isMember)
      : splitValues(text, locale);

  const hasDecimals = kind !== "text" && hasDecimalComma(locale.language);
  const unparted = hasDecimals ? SEMICOLONS : COMMAS;
  let best: Mark | undefined;
  for (const pieces of ways) {
    if (pieces.length === 0) continue;
    const mark = markPieces(pieces, members.length, row);
    if (mark.result === "right") {
      const isDoubtful = kind === "expression" && isPartedBySpace(pieces, text);
      return isDoubtful ? unparted : mark;
    }
    // A less likely way to cut it counts only if it makes good sense of every piece.
    const fits =
      mark.why === TOO_FEW || (pieces.length === members.length && pairUp(pieces.map(row), isNear));
    if (!best || (fits && (best.result === "wrong" || mark.why === TOO_FEW))) best = mark;
  }
  if (hasDecimals) {
    if (best?.why === TOO_FEW) return { ...best, why: "marking.too_few_semicolons" };
    const room = members.length - Math.min(...ways.map(({ length }) => length));
    const fits = best?.result === "wrong" ? isClose : isRight;
    const doubt = splitDoubtfully(text, room, locale).find(
      ({ pieces }) => pieces.length <= members.length && pairUp(pieces.map(row), fits),
    );
    // No number has two decimal marks, so one of these parts two answers.
    if (/\d,\d+,\d/.test(text) || (doubt && /\d\.\d+,\d|\d,\d+\.\d/.test(text))) return SEMICOLONS;
    if (doubt) return askHowMany(doubt);
  }
  if (best?.why === "marking.one_number") return unparted;
  return best ?? { result: "unmarked", why: `marking.type_${kind}` };
}

function askHowMany({ around }: Doubt): Mark {
  const values = { typed: around.join(""), first: around[0], second: around[2] };
  return { result: "unmarked", why: "marking.one_or_two", values };
}

/** In algebra, `2 √3` and `x -1` are each one expression too. `x=2 x=3` is not. */
function isPartedBySpace(pieces: string[], text: string): boolean {
  return pieces
    .slice(1)
    .some((piece, at) => !NAMED.test(piece) && text.includes(`${pieces[at]} ${piece}`));
}

function markPieces(pieces: string[], wanted: number, row: (piece: string) => Mark[]): Mark {
  // Far too many are not worth a judge's time.
  if (pieces.length > wanted + 2) return { result: "wrong", why: "marking.too_many" };
  const rows = pieces.map(row);
  if (pairUp(rows, isRight)) {
    return pieces.length === wanted ? { result: "right" } : { result: "unmarked", why: TOO_FEW };
  }
  if (rows.every((marks) => marks.some(isRight))) {
    return { result: "wrong", why: "marking.repeated" };
  }
  // A piece that is unmarked whatever it is held against could not be read.
  const unread = rows.find((marks) => marks.every(isUnmarked));
  const doubts = pairUp(rows, isNear) && rows.find((marks) => !marks.some(isRight));
  return (unread || doubts || []).find(isUnmarked) ?? { result: "wrong" };
}

/** Whether each piece can have a member of its own. With tolerances, the first fit may not do. */
function pairUp(rows: Mark[][], fits: (mark: Mark) => boolean): boolean {
  const holders = new Map<number, Mark[]>();
  const place = (marks: Mark[], tried: Set<number>): boolean =>
    marks.some((mark, member) => {
      if (!fits(mark) || tried.has(member)) return false;
      tried.add(member);
      const holder = holders.get(member);
      if (holder && !place(holder, tried)) return false;
      holders.set(member, marks);
      return true;
    });
  return rows.every((marks) => place(marks, new Set()));
}

const isRight = ({ result }: Mark) => result === "right";
const isUnmarked = ({ result }: Mark) => result === "unmarked";
/** Right but for its form or its digits. What cannot be read is near every member, and close to none. */
const isClose = (mark: Mark) =>
  isRight(mark) || /digits|decimal|places|terms|readings/.test(mark.why ?? "");
const isNear = ({ result }: Mark) => result !== "wrong";
