// A web worker, which runs one job at a time.

import { initSync, work } from "./pasyans.js";

/**
 * A job cannot pause for `fetch`.
 * @param {string} file
 */
function fetchAndWait(file) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(encodeURIComponent(file), import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** @param {MessageEvent<{ module: WebAssembly.Module, job: string, files: [string, string][] }>} message */
self.onmessage = ({ data: { module, job, files } }) => {
  const copy = new Map(files);
  const store = { get: (/** @type {string} */ key) => copy.get(key), keys: () => [...copy.keys()], fetch: fetchAndWait };
  try {
    initSync({ module });
    self.postMessage({ reply: work(job, store) });
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};
