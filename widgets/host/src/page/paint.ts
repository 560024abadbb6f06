/** Lets slow work wait until the reader has something to look at. */

const MOST_WAIT_MS = 500;

/** A tab in the background is never painted, so this does not wait for ever. */
export function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, document.hidden ? 0 : MOST_WAIT_MS);
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  });
}
