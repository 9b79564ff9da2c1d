// A web worker, which runs one job at a time.

import { initSync, work } from "./pasyans.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, job: string, files: [string, string][] }>} message */
self.onmessage = ({ data: { module, job, files } }) => {
  const copy = new Map(files);
  const store = { get: (/** @type {string} */ key) => copy.get(key), keys: () => [...copy.keys()] };
  try {
    initSync({ module });
    self.postMessage({ reply: work(job, store) });
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};
