// What lab.js, which wasm-bindgen writes, gives public/lab/worker.js.
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(question: string): string | undefined;
  readCode(shades: Uint8Array): string | undefined;
};
