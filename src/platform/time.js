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
