/** The files on the sheet, read and marked. They are held in memory, and nowhere else. */

import type { Course } from "../progress/course";
import type { Kind } from "../progress/format";
import { type HandIn, isOfSite, readHandIn } from "../progress/hand-in";
import { isAttempted } from "../progress/merge";
import type { Locale } from "../words/locale";
import type { Found, Unopened } from "./gather";
import type { Remark } from "./remark";
import { allWork, type Joins, join, type Paper, type Pupil, roll, separate } from "./roll";
import type { Row } from "./tally";
import { joined, type Place, placed, together } from "./translations";

export interface Refused {
  path: string;
  problem: Unopened | "other_site" | "other_work";
  /** The one that it is for, if it says. */
  site?: HandIn["site"];
}

export type Held = (Paper | Refused) & { size?: number };

export interface Setting {
  course: Course;
  /** Of the site's root. */
  address: string;
  kinds: Kind[];
  locale: Locale;
}

/** Called with the share that is done. */
export type Advance = (share: number) => Promise<void>;

export class Pile {
  files: Held[] = [];
  rows: Row[] = [];
  private readonly joins: Joins = new Map();
  private readonly places: Map<string, Place>;
  private readonly editions: Map<string, string>;
  /** Its course has one lesson for all of a lesson's translations. */
  readonly setting: Setting;

  constructor(setting: Setting) {
    const { course, places } = joined(setting.course, setting.locale);
    this.setting = { ...setting, course };
    this.places = places;
    this.editions = new Map([...places].map(([key, { task }]) => [key, task.edition]));
  }

  get refused(): Refused[] {
    return this.files.filter((file): file is Refused => "problem" in file);
  }

  async add(found: Found[], advance: Advance): Promise<void> {
    for (const [at, each] of found.entries()) {
      this.files.push("open" in each ? { ...(await this.read(each)), size: each.size } : each);
      await advance((at + 1) / found.length);
    }
  }

  remove(file: Held): void {
    this.files = this.files.filter((each) => each !== file);
  }

  clear(): void {
    this.files = [];
    this.joins.clear();
  }

  join(pupil: Pupil, other: Pupil): void {
    join(this.joins, pupil, other);
  }

  separate(pupil: Pupil): void {
    separate(this.joins, pupil);
  }

  /** Brings the rows up to date. Only a pupil whose files have changed is marked again. */
  async mark(remark: Remark, advance: Advance): Promise<void> {
    const papers = this.files.filter((file): file is Paper => "handIn" in file);
    const pupils = roll(papers, this.joins, this.setting.locale);
    const before = new Map(this.rows.map((row) => [row.pupil.id, row]));
    const rows: Row[] = [];
    for (const pupil of pupils) {
      const row = before.get(pupil.id);
      const holds = row && isSame(row.pupil.papers, pupil.papers) && !isUnchecked(row);
      rows.push(holds ? { ...row, pupil } : await this.row(pupil, remark));
      await advance(rows.length / pupils.length);
    }
    this.rows = rows;
  }

  private async read({ path, open }: Extract<Found, { size: number }>): Promise<Paper | Refused> {
    const { course, address, kinds } = this.setting;
    const content = await open().catch(() => undefined);
    if (!content) return { path, problem: "zip_damaged" };
    const handIn = await readHandIn(content, kinds);
    if ("problem" in handIn) return { path, problem: handIn.problem };
    if (isOfSite(handIn, { name: course.name, address }, this.editions)) return { path, handIn };
    return { path, problem: handIn.version > 1 ? "other_site" : "other_work", site: handIn.site };
  }

  private async row(pupil: Pupil, remark: Remark): Promise<Row> {
    const work = allWork(pupil, (key) => this.places.get(key)?.task, this.setting.kinds);
    const row: Row = { pupil, work, marks: new Map(), gone: 0 };
    for (const [key, entry] of work.blocks) {
      const place = this.places.get(key);
      if (!place) {
        // Code that is only there to be run is saved too, but is never attempted.
        if (isAttempted(entry)) row.gone++;
        continue;
      }
      const mark = placed(
        await remark(place.lesson, place.task, entry),
        place,
        this.setting.locale,
      );
      const other = row.marks.get(place.column);
      row.marks.set(place.column, other ? together(other, mark) : mark);
    }
    return row;
  }
}

export function isUnchecked({ marks }: Row): boolean {
  return [...marks.values()].some(({ basis }) => basis === "unchecked");
}

function isSame(some: Paper[], others: Paper[]): boolean {
  return some.length === others.length && some.every((paper, at) => paper === others[at]);
}
