/** Where a handle can stop along one axis of a plot. It mirrors `_Stops` in parts/_plot/handles.py. */

import { gcd } from "../../words/rational";

export interface Stops {
  /** Stop n is at (first + n × step) / over. */
  units: [first: string, step: string, over: string];
  last: number;
  /** Where the frame has the handle, which may be between stops. */
  now: number;
  /** How far along the axis the first and last stops are, from 0 to 1. */
  ends: [number, number];
  /** On a log axis, the last stop's value over the first's. Otherwise 1. */
  ratio: number;
  /** The language's decimal mark, unless that is a full stop. */
  point?: string;
}

export const clamp = ({ last }: Stops, stop: number) => Math.min(Math.max(stop, 0), last);

export function shareOf({ ends: [from, to], last, ratio }: Stops, stop: number): number {
  const part = last ? stop / last : 0;
  const along = ratio === 1 ? part : Math.log1p((ratio - 1) * part) / Math.log(ratio);
  return from + (to - from) * along;
}

export function stopAt(stops: Stops, share: number): number {
  const { ends, last, ratio } = stops;
  const along = (share - ends[0]) / (ends[1] - ends[0] || 1);
  const part = ratio === 1 ? along : (ratio ** along - 1) / (ratio - 1);
  return clamp(stops, Math.round(part * last));
}

/** Exactly: a decimal with no spare zeros if the stops have one, or else a fraction. */
export function written({ units }: Stops, stop: number): string {
  const over = BigInt(units[2]);
  const top = BigInt(units[0]) + BigInt(units[1]) * BigInt(stop);
  if (top % over === 0n) return String(top / over);
  const [sign, size] = top < 0n ? ["-", -top] : ["", top];
  if (/^10+$/.test(units[2])) {
    const digits = String(over + (size % over)).slice(1);
    return `${sign}${size / over}.${digits.replace(/0+$/, "")}`;
  }
  const common = gcd(top, over);
  return `${top / common}/${over / common}`;
}

/** The stop that is written as `text`, if there is one. */
export function stopFor(stops: Stops, text: string): number | undefined {
  const [, whole, decimals = "", under = "1"] =
    /^(-?\d+)(?:\.(\d+)|\/([1-9]\d*))?$/.exec(text) ?? [];
  if (!whole) return undefined;
  const [first = 0n, step = 1n, over = 1n] = stops.units.map(BigInt);
  const bottom = BigInt(under) * 10n ** BigInt(decimals.length);
  const stop = clamp(stops, Number(((BigInt(whole + decimals) * over) / bottom - first) / step));
  return written(stops, stop) === text ? stop : undefined;
}
