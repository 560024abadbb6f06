/** Importing this stops the clock for a file's tests: time passes only when they say. */

import { afterEach, beforeEach, mock } from "node:test";

const afterPromises = setImmediate; // The mock replaces it too.

beforeEach(() => mock.timers.enable());
afterEach(() => mock.timers.reset());

/** Let everything happen that is waiting for neither time nor the test. */
export function settle(): Promise<void> {
  return new Promise((resolve) => afterPromises(resolve));
}

export async function pass(seconds: number): Promise<void> {
  await settle();
  mock.timers.tick(seconds * 1000);
  await settle();
}
