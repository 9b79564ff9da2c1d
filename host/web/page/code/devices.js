// Files and sound.

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {boolean} maySeveral
 * @returns {Promise<File[]>}
 */
export async function chooseFiles(maySeveral) {
  // The browser would neither show its dialog nor say so.
  if (navigator.userActivation?.isActive === false) return [];
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = maySeveral;
  input.hidden = true;
  // iOS may send no `change` from an input that is not in the document.
  document.body.append(input);
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed;
    input.click();
  });
  input.remove();
  return [...(input.files ?? [])];
}

/** @type {AudioContext | undefined} */
let audio;
let resting = 0;
/** A context that runs keeps the processor awake, even in silence. */
const REST_MS = 3000;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
  // There may be no device to play on.
  audio.resume().catch(() => {});
  clearTimeout(resting);
  resting = window.setTimeout(() => audio?.suspend().catch(() => {}), REST_MS);
}
