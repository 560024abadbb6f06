/** A deal in an address's fragment. See docs/formats.md. */

import { isTexts, parse } from "../progress/format";

export interface Invitation {
  key: string;
  edition: string;
  deal: string;
  moves: string[];
}

export const LINK_START = "#play";
const PREFIX = `${LINK_START}1.`;

export function writeLink({ key, edition, deal, moves }: Invitation): string {
  const bytes = new TextEncoder().encode(JSON.stringify([key, edition, deal, moves]));
  const sum = checksum(bytes);
  const letters = btoa(Array.from(scramble(bytes, sum), (b) => String.fromCharCode(b)).join(""));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${PREFIX}${sum.toString(36)}.${safe}`;
}

/** `undefined` if the fragment is cut off or damaged. */
export function readLink(fragment: string): Invitation | undefined {
  if (!fragment.startsWith(PREFIX)) return undefined;
  const [written = "", safe = ""] = fragment.slice(PREFIX.length).split(".");
  const sum = Number.parseInt(written, 36);
  let letters: string;
  try {
    letters = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return undefined;
  }
  const bytes = scramble(
    Uint8Array.from(letters, (letter) => letter.charCodeAt(0)),
    sum,
  );
  const fields = checksum(bytes) === sum && parse(new TextDecoder().decode(bytes));
  if (!Array.isArray(fields)) return undefined;
  const [key, edition, deal, moves] = fields;
  return isTexts([key, edition, deal]) && isTexts(moves)
    ? { key, edition, deal, moves }
    : undefined;
}

/** 32-bit FNV-1a. */
function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}

/** Its own inverse. It hides the secret from a glance, not from a determined reader. */
function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  let state = seed;
  return bytes.map((byte) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return byte ^ (state >>> 24);
  });
}
