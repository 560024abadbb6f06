/** The keys of a lesson's questions. The plugin's _publishing/keys.py writes them. */

/** One variant of a question, or the only one. */
export interface Version {
  key: unknown;
  /** Of each option or item, by the value that is saved for it. */
  names?: Record<string, string>;
  /** Of the place that each saved value is in. */
  places?: string[];
  /** As the author wrote them, and so the same in every variant. */
  slips?: string[];
  /** Its title, if the question has variants. */
  asks?: string;
}

/** By the key of each question. */
export type Keys = Record<string, Version[]>;

const PATIENCE_MS = 60_000;

export async function fetchJson<Data>(url: URL): Promise<Data> {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${response.status}, ${url}`);
  return response.json();
}
