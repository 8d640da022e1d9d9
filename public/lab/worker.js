// One of the lab's workers. It plays a batch of games or a daily game's par, and answers with nothing if it cannot.
// The query names the release, so that a cached file of another is never used.
importScripts(`lab.js${location.search}`);

const started = wasm_bindgen({ module_or_path: `lab_bg.wasm${location.search}` });

/** @param {MessageEvent<string>} message */
self.onmessage = async ({ data }) => {
  postMessage(await started.then(() => wasm_bindgen.answer(data)).catch(() => undefined));
};
