// A web worker that makes artwork of the files that a player has chosen.

import init, { Given } from "./pictures.js";

/** @param {MessageEvent<{ part: string, files: File[], label: string }>} message */
self.onmessage = async ({ data: { part, files, label } }) => {
  try {
    await init({ module_or_path: new URL("pictures_bg.wasm", import.meta.url) });
    const given = new Given();
    for (const file of files) given.add(file.name, new Uint8Array(await file.arrayBuffer()));
    const made = given.read(part, files.length === 1 ? label : "");
    self.postMessage({ made: made.map(({ name, zip }) => [name, zip]) });
  } catch (error) {
    const refusal = typeof error === "string" ? JSON.parse(error) : { flaw: { Unreadable: String(error) } };
    self.postMessage({ refusal: { ...refusal, file: refusal.file || label } });
  }
};
