/** The run blocks that go silently before a block, because a page's blocks share their names. */

import type { Session } from "./sandbox";

/** `riddlebook._sandbox.script.Earlier`. Python leaves out those that cannot matter. */
export interface Earlier extends Partial<Session> {
  source: string;
  raises?: string;
}

/** What the build says of a block. */
interface Built {
  source: string;
  sample?: string[];
  raises?: string;
}

const lastRuns = new WeakMap<Element, Session>();

/** A run in which nothing was typed does not count. */
export function rememberRun(block: Element, session: Session): void {
  if (session.typed.length) lastRuns.set(block, session);
}

export function forgetRun(block: Element): void {
  lastRuns.delete(block);
}

/** `codeOf` gives the reader's code for a block, if it should replace the author's. */
export function earlierThan(
  block: HTMLElement,
  codeOf: (block: Element) => string | undefined,
): Earlier[] {
  const blocks = [...document.querySelectorAll<HTMLElement>('.rb-block[data-code="run"]')];
  return blocks.slice(0, Math.max(0, blocks.indexOf(block))).map((each) => {
    const { source, sample = [], raises }: Built = JSON.parse(each.dataset.setup ?? "{}");
    return { source: codeOf(each) ?? source, typed: sample, ...lastRuns.get(each), raises };
  });
}
