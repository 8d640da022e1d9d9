// A message, unlike a timer, is not held back in a hidden tab.
const { port1, port2 } = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];

port1.onmessage = () => {
  for (const call of waiting.splice(0)) call();
};

/** @param {() => void} call */
export function soon(call) {
  if (waiting.push(call) === 1) port2.postMessage(0);
}

/** @type {Worker | undefined} */
let alarm;
let [keepsPace, tickets] = [false, 0];
/** @type {Map<number, () => void>} */
const pending = new Map();

/** @param {boolean} isOn */
export function keepPace(isOn) {
  keepsPace = isOn;
}

/** @param {number} ticket */
function ring(ticket) {
  const call = pending.get(ticket);
  pending.delete(ticket);
  call?.();
}

/** The first of the two clocks to ring makes the call. @param {number} ms @param {() => void} call */
export function later(ms, call) {
  const ticket = ++tickets;
  pending.set(ticket, call);
  setTimeout(() => ring(ticket), ms);
  if (!keepsPace || !document.hidden) return;
  alarm ??= Object.assign(new Worker("alarm.js"), {
    onmessage: (/** @type {MessageEvent} */ event) => ring(event.data),
  });
  alarm.postMessage([ticket, ms]);
}
