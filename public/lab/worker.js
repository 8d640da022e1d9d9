// One of the lab's workers. It plays games or reads a camera's picture, and answers with nothing if it cannot.
// The query names the release, so that a cached file of another is never used.
importScripts(`lab.js${location.search}`);

const started = wasm_bindgen({ module_or_path: `lab_bg.wasm${location.search}` });

/** @param {MessageEvent<string | Uint8Array>} message */
self.onmessage = async ({ data }) => {
  const work = () => (typeof data === "string" ? wasm_bindgen.answer(data) : wasm_bindgen.readCode(data));
  postMessage(await started.then(work).catch(() => undefined));
};
