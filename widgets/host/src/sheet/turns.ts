/** Long work gives the page a turn now and then. */

const LONGEST_TURN_MS = 50;

/** What it gives is awaited between steps, and waits only once a turn is due. */
export function pauser(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < LONGEST_TURN_MS) return;
    await nextTask();
    since = performance.now();
  };
}

/** A timer would be held to one a second while the teacher is in another tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}
