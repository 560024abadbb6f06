/** The sheet as a file for a spreadsheet: a row for each pupil. docs/marks.md lists the columns. */

import { unparse } from "papaparse/papaparse.min.js";
import type { Lesson } from "../progress/course";
import { plainDay, tagsOf } from "../words/dates";
import type { Locale } from "../words/locale";
import { cutAt } from "./cut";
import { type Row, totals } from "./tally";
import { notesOn, standingWords, titleOf, when } from "./wording";

/** Excel holds 32,767 characters in a cell, and spills the rest into new rows. */
const LONGEST_CELL = 32_000;
const WHOLE_NUMBER = /^(0|[1-9]\d{0,8})$/;
/** What a spreadsheet reads as true and false, by its language. */
const TRUTHS: Record<string, string> = {
  ...{ en: "true false", fr: "vrai faux", es: "verdadero falso", de: "wahr falsch" },
  ...{ it: "vero falso", pt: "verdadeiro falso", nl: "waar onwaar", pl: "prawda fałsz" },
  ...{ sv: "sant falskt", da: "sand falsk", nb: "sann usann", fi: "tosi epätosi" },
  ...{ cs: "pravda nepravda", hu: "igaz hamis", tr: "doğru yanlış", ru: "истина ложь" },
};
/** Those of Windows that `Intl` lacks. */
const SHORT_MONTHS: Record<string, string> = { en: "sept", de: "mrz", es: "sep", fr: "fev jui" };

/** The teacher's spreadsheet is taken to be in the site's language, or on an English site in her own. */
export function csv(rows: Row[], lessons: Lesson[], locale: Locale, teachers: string): string {
  const { text } = locale;
  const asText = textKeeper(teachers, ...tagsOf(locale));
  const tasks = lessons.flatMap((lesson) => lesson.tasks);
  const hasExtras = tasks.some(({ extra }) => extra);
  const counted = ["solved", "first", "tried", "none", ...(hasExtras ? ["extras"] : [])] as const;
  const heads = [
    ...["pupil", "handed_in", "csv_files", "notes", ...counted].map((key) => text(`sheet.${key}`)),
    ...lessons.flatMap((lesson) =>
      lesson.tasks.flatMap((each) => {
        const task = text("sheet.of_lesson", { lesson: lesson.title, task: titleOf(each, locale) });
        return [task, text("sheet.csv_attempts", { task }), text("sheet.csv_answer", { task })];
      }),
    ),
  ];
  const lines = rows.map((row) => {
    const sum: Record<string, number> = totals(row, tasks);
    return [
      asText(row.pupil.label),
      when(row.work.date),
      asText(row.pupil.papers.map(({ path }) => path).join("\n")),
      asText(notesOn(row, locale).join(" ")),
      ...counted.map((key) => sum[key]),
      ...tasks.flatMap((task) => {
        const mark = row.marks.get(task);
        return [standingWords(mark, locale), mark?.attempts, asText(mark?.answer ?? "")];
      }),
    ];
  });
  // Where a comma is the decimal sign, Excel splits a line only at semicolons.
  const half = tagsOf(locale).length ? locale.number(0.5) : (0.5).toLocaleString(teachers);
  const delimiter = half.includes(",") ? ";" : ",";
  const quotes = (value: unknown) => typeof value === "string";
  // Without the byte order mark, Excel does not read UTF-8.
  return `\ufeff${unparse([heads.map(asText), ...lines], { delimiter, quotes })}\r\n`;
}

export function csvName(title: string, now: Date, start = "marks"): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[start, ...(words.join("-").match(/^.{1,50}/u) ?? []), plainDay(now)].join("-")}.csv`;
}

/** Puts an apostrophe before whatever a spreadsheet would run, or would change as it read it. */
export function textKeeper(...languages: string[]): (words: string) => string {
  const tags = ["en", ...languages];
  const from = (table: Record<string, string>) =>
    tags.flatMap((tag) => table[tag.split("-")[0] ?? ""]?.split(" ") ?? []);
  const months = new Set([...from(SHORT_MONTHS), ...tags.flatMap(monthsIn)].map(bare));
  const truths = new Set(from(TRUTHS).map(bare));
  return (words) => {
    const word = /^[\p{L}][\p{L}\p{M}]*/u.exec(words)?.[0] ?? "";
    const rest = words.slice(word.length);
    const isDate = months.has(bare(word)) && /^( de)?[\s./-]*\d[\d\s,./:-]*$/.test(rest);
    const isTruth = truths.has(bare(word)) && !rest.trim();
    const isSafe = word ? !isDate && !isTruth : !words || WHOLE_NUMBER.test(words);
    const short = cutAt(words, LONGEST_CELL);
    return (isSafe ? "" : "'") + short.replace(/\r\n?/g, "\n").replaceAll("\0", "");
  };
}

/** A spreadsheet takes `aout` for `Août`. */
function bare(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}.]/gu, "");
}

function monthsIn(language: string): string[] {
  return (["short", "long"] as const).flatMap((month) => {
    const { format } = new Intl.DateTimeFormat(language, { month });
    return Array.from({ length: 12 }, (_, at) => format(new Date(2000, at)));
  });
}
