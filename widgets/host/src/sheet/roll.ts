/** Works out who the pupils are, from their files. */

import type { Task } from "../progress/course";
import { type Entry, type Kind, stringify } from "../progress/format";
import { type HandIn, nameKey } from "../progress/hand-in";
import { levelled } from "../progress/levels";
import { merged } from "../progress/merge";
import { tagsOf } from "../words/dates";
import type { Locale } from "../words/locale";

export interface Paper {
  path: string;
  handIn: HandIn;
}

export interface Pupil {
  /** The same however many more files come. */
  id: string;
  /** Unlike any other pupil's. With no name, it is made from the file's. */
  label: string;
  /** Oldest first. */
  papers: Paper[];
  /** Whether the teacher has said that files of different browsers or names are this pupil's. */
  isCombined: boolean;
  hasNamesake: boolean;
  /** The label of another pupil whose file came from the same browser. */
  sharesWith?: string;
}

/** From the id of a pupil to that of the one that the teacher says they are. */
export type Joins = Map<string, string>;

/** In the order of their labels, whatever the order of the files. */
export function roll(papers: Paper[], joins: Joins, locale: Locale): Pupil[] {
  const { text } = locale;
  const collator = new Intl.Collator(tagsOf(locale), { numeric: true });
  const sorted = papers.toSorted(
    (a, b) => timeOf(a) - timeOf(b) || collator.compare(a.path, b.path),
  );
  const idOf = identities(sorted);
  const groups = groupBy(sorted, (paper) => joins.get(idOf(paper)) ?? idOf(paper));
  const pupils = [...groups].map(([id, own]): Pupil => {
    const named = own.filter(({ handIn }) => nameKey(handIn.name));
    const name = (named.findLast((paper) => idOf(paper) === id) ?? named.at(-1))?.handIn.name;
    const file = own.at(-1)?.path.replace(/\.json$/i, "") ?? "";
    return {
      id,
      label: name ? tidy(name) : text("sheet.nameless_label", { file }),
      papers: own,
      isCombined: own.some((paper) => idOf(paper) !== id),
      hasNamesake: false,
    };
  });
  tellApart(pupils, text);
  noteSharing(pupils);
  return pupils.sort((a, b) => collator.compare(a.label, b.label));
}

/** Says that `other` is `pupil`, with all who were joined to `other`. */
export function join(joins: Joins, pupil: Pupil, other: Pupil): void {
  for (const [from, to] of joins) if (to === other.id) joins.set(from, pupil.id);
  joins.set(other.id, pupil.id);
}

export function separate(joins: Joins, pupil: Pupil): void {
  for (const [from, to] of joins) if (to === pupil.id) joins.delete(from);
}

/** All of a pupil's files as one. */
export function allWork(
  { papers }: Pupil,
  taskAt: (key: string) => Partial<Task> | undefined,
  kinds: Kind[],
): HandIn {
  return papers
    .map(({ handIn }) => handIn)
    .reduce((older, newer) => {
      const blocks = new Map<string, Entry>(older.blocks);
      for (const [key, entry] of newer.blocks) {
        const before = blocks.get(key);
        const { edition, levels } = taskAt(key) ?? {};
        // A newer file may come from an older copy of the page, kept for use offline.
        if (before && before.edition === edition && entry.edition !== edition) continue;
        blocks.set(key, before ? merged(...levelled(before, entry, levels), kinds) : entry);
      }
      return { ...newer, name: newer.name || older.name, blocks };
    });
}

/** A pupil is a name in a browser. Version 1 gives neither, so only its very copy is its twin. */
function identities(papers: Paper[]): (paper: Paper) => string {
  const byReader = groupBy(papers, ({ handIn }) => handIn.reader);
  const ids = new Map<Paper, string>();
  for (const [reader, own] of byReader) {
    const names = new Set(own.map(({ handIn }) => nameKey(handIn.name)).filter(Boolean));
    // A pupil who forgot their name has handed in again with it.
    const [only = ""] = reader && names.size === 1 ? names : [];
    for (const paper of own) {
      const name = nameKey(paper.handIn.name) || only;
      const work = () => [...paper.handIn.blocks].map(([key, entry]) => key + stringify(entry));
      ids.set(paper, (reader || name ? [reader, name] : [paper.path, ...work()]).join("\n"));
    }
  }
  return (paper) => ids.get(paper) ?? "";
}

function tellApart(pupils: Pupil[], text: Locale["text"]): void {
  const byName = groupBy(pupils, ({ label }) => nameKey(label));
  const taken = new Set(byName.keys());
  for (const namesakes of byName.values()) {
    let n = 1;
    for (const [at, pupil] of namesakes.entries()) {
      const name = pupil.label;
      pupil.hasNamesake = namesakes.length > 1;
      if (!at) continue;
      // Another pupil may have typed "Sam (2)".
      do pupil.label = text("sheet.namesake_label", { name, n: ++n });
      while (taken.has(nameKey(pupil.label)) && n <= pupils.length);
    }
  }
}

function noteSharing(pupils: Pupil[]): void {
  const firstAt = new Map<string, Pupil>();
  for (const pupil of pupils) {
    for (const { handIn } of pupil.papers) {
      const first = firstAt.get(handIn.reader) ?? pupil;
      if (handIn.reader) firstAt.set(handIn.reader, first);
      if (first === pupil) continue;
      pupil.sharesWith = first.label;
      first.sharesWith ??= pupil.label;
    }
  }
}

/** On one line, with nothing that could turn the text beside it around. */
export function tidy(words: string): string {
  return words
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .slice(0, 200);
}

function timeOf({ handIn }: Paper): number {
  return Date.parse(handIn.date) || 0;
}

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
