/** Keeps the screen on until the returned function is called. */
export function stayAwake() {
  const ask = () => (document.hidden ? undefined : navigator.wakeLock?.request().catch(() => undefined));
  let lock = ask();
  // The browser takes the lock away whenever the page is hidden.
  const askAgain = () => {
    lock = ask();
  };
  document.addEventListener("visibilitychange", askAgain);
  return () => {
    document.removeEventListener("visibilitychange", askAgain);
    lock?.then((held) => held?.release());
  };
}
