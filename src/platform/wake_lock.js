/** Keeps the screen on until the returned function is called. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let lock = Promise.resolve(undefined);
  const request = () => (document.hidden ? undefined : navigator.wakeLock?.request().catch(() => undefined));
  const ask = () => {
    lock = lock.then((held) => (held && !held.released ? held : request()));
  };
  const listening = new AbortController();
  // The browser takes the lock away whenever the page is hidden, and Safari gives one only after a gesture.
  for (const event of ["visibilitychange", "pointerup", "keydown"]) {
    addEventListener(event, ask, { capture: true, signal: listening.signal });
  }
  ask();
  return () => {
    listening.abort();
    lock.then((held) => held?.release());
  };
}
