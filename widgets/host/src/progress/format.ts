/** What a reader's progress looks like, in storage and in an exported file. See docs/formats.md. */

export const FORMAT = 1;

export type Fields = Record<string, unknown>;

/** One block's saved work. */
export type Entry<Work = object> = {
  kind: string;
  /** Changes when the author changes what the block asks. */
  edition: string;
  complete: boolean;
} & Work;

/** A kind of entry. Each lives beside the block that saves it. */
export interface Kind<Work = object> {
  name: string;
  /** Whether the fields that this kind adds to an entry are whole. */
  isWork(entry: Fields): boolean;
  /** What an import leaves, when both are for the same edition. Without it, the file wins. */
  merge?(here: Entry<Work>, imported: Entry<Work>): Entry<Work>;
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

export function parse(written: string | null): unknown {
  try {
    return JSON.parse(written ?? "");
  } catch {
    return undefined;
  }
}

/** A browser can parse JSON that is nested too deeply for it to write. */
export function stringify(entry: Entry): string | undefined {
  try {
    return JSON.stringify(entry);
  } catch {
    return undefined;
  }
}
