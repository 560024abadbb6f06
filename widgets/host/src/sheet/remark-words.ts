/** Puts a saved answer in words that a teacher can read, and that can be counted over a class. */

import type { GapKey } from "../marking/gaps";
import { LONGEST } from "../marking/mark";
import type { QuestionKind, Verdict } from "../questions/kind";
import { readsRightToLeft } from "../words/direction";
import type { Locale } from "../words/locale";
import { cutAt } from "./cut";
import type { Version } from "./remark-keys";

/** No question has so many places, but a file may. */
const MOST_VALUES = 200;

const arrowBetween = (words: string[]) => (readsRightToLeft(words.join(" ")) ? " ← " : " → ");

/** `alike` is the same for every pupil who made this mistake, however they spelled it. */
export type Wrong = [alike: string, words: string];

export class Wording {
  constructor(
    private readonly kind: QuestionKind,
    private readonly versions: Version[],
    private readonly locale: Locale,
  ) {}

  /** As it was given, or empty if it is blank. */
  whole(answer: object, version: Version): string {
    const values = this.values(answer, version);
    if (!values.some(Boolean)) return "";
    const said = values.map((value, at) => {
      const words = value || this.locale.text("sheet.answer_blank");
      return version.places ? this.placed(words, version, at) : words;
    });
    return this.asked(said.join(this.kind.name === "order" ? arrowBetween(said) : "; "), version);
  }

  /** Of pairs and gaps, each wrong one stands alone, since whole answers are seldom alike. */
  wrong(answer: object, version: Version, { slip, parts }: Verdict): Wrong[] {
    const written = slip === undefined ? undefined : version.slips?.[slip];
    if (written && this.versions.length > 1) {
      // Its name may be one from the author's code, such as `it.middle`.
      const example = this.whole(answer, version);
      return [[`\n${slip}`, this.locale.text("sheet.answer_slip", { slip: written, example })]];
    }
    const values = this.values(answer, version);
    const isInParts = parts && values.length > 1 && this.kind.name !== "order";
    if (!isInParts) return [this.usual(this.whole(answer, version), version)];
    return values.flatMap((value, at) => {
      if (parts[at] !== "wrong") return [];
      return [this.usual(this.asked(this.placed(value, version, at), version), version)];
    });
  }

  private values(answer: object, { key, names }: Version): string[] {
    const saved = this.kind.values(answer).slice(0, MOST_VALUES);
    if (this.kind.name === "gaps") {
      return (key as GapKey[]).map(({ box }, at) => shortened(saved[box ?? at] ?? ""));
    }
    if (!names) return saved.map(shortened);
    const unknown = this.locale.text("sheet.answer_unknown");
    const nameOf = (value: string) => (Object.hasOwn(names, value) && names[value]) || unknown;
    const said = saved.map((value) => value && nameOf(value));
    // Options are saved under their hashes, whose order means nothing to a reader.
    return this.kind.name === "quiz" ? said.sort() : said;
  }

  private placed(answer: string, { places }: Version, at: number): string {
    const place = places?.[at];
    return place === undefined
      ? this.locale.text("sheet.answer_gap", { n: at + 1, answer })
      : `${place}${arrowBetween([place, answer])}${answer}`;
  }

  /** An answer to one variant means nothing without its question. */
  private asked(answer: string, version: Version): string {
    const { versions, locale } = this;
    if (versions.length === 1) return answer;
    const { asks = "" } = version;
    return versions.some((other) => other !== version && other.asks === version.asks)
      ? locale.text("sheet.answer_variant", { answer, n: versions.indexOf(version) + 1 })
      : locale.text("sheet.answer_asked", { answer, asks });
  }

  /** "Paris" and " paris" are one answer, as are "x+1" and "x + 1", but not "1 mm" and "1 Mm". */
  private usual(words: string, { key, names }: Version): Wrong {
    if (names) return [words, words];
    const spaced = words.replace(/\s+/g, " ");
    const tight = spaced.replace(/ ?([-+*/=^,;()]) ?/g, "$1");
    const keys = [key].flat() as (Partial<GapKey> | null)[];
    const isCaseless = keys.every((each) => each?.judge === "text" || each?.judge === "number");
    return [(isCaseless ? tight.toLowerCase() : tight).normalize(), spaced];
  }
}

function shortened(typed: string): string {
  return cutAt(typed.trim(), LONGEST);
}
