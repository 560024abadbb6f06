/** What a reader's progress looks like, in storage and in an exported file. See docs/formats.md. */

export const FORMAT = 1;

export interface Round {
  /** JSON that only Python reads, since JavaScript would round its large numbers. */
  deal: string;
  moves: string[];
  /** How many of the moves set the round up, such as a choice of level. */
  opening: number;
  outcome: "playing" | "won" | "lost" | null;
}

export interface Work {
  game: { done: Round[]; now: Round };
  quiz: { chosen: string[]; checked: boolean };
  question: { typed: string; checked: boolean };
  code: { source: string; aside?: string };
}

export type Kind = keyof Work;

export type Entry<K extends Kind = Kind> = {
  [Each in K]: {
    kind: Each;
    /** Changes when the author changes what the block asks. */
    edition: string;
    complete: boolean;
  } & Work[Each];
}[K];

type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function isRound(value: unknown): boolean {
  return (
    isFields(value) &&
    typeof value.deal === "string" &&
    isTexts(value.moves) &&
    Number.isInteger(value.opening) &&
    ["playing", "won", "lost", null].includes(value.outcome as string)
  );
}

export function isEntry(value: unknown): value is Entry {
  if (!isFields(value)) return false;
  if (typeof value.edition !== "string" || typeof value.complete !== "boolean") return false;
  switch (value.kind) {
    case "game":
      return Array.isArray(value.done) && value.done.every(isRound) && isRound(value.now);
    case "quiz":
      return isTexts(value.chosen) && typeof value.checked === "boolean";
    case "question":
      return typeof value.typed === "string" && typeof value.checked === "boolean";
    case "code":
      return isTexts([value.source, value.aside ?? ""]);
    default:
      return false;
  }
}

export function parse(written: string | null): unknown {
  try {
    return JSON.parse(written ?? "");
  } catch {
    return undefined;
  }
}
