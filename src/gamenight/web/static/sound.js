import { state } from "/static/store.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once it has been touched.
for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => void (audio ??= new AudioContext()).resume(), { capture: true });
}

/** @param {import("./types").Tune} tune */
export function sound(tune) {
  if (state.muted || audio?.state !== "running") return;
  let at = audio.currentTime;
  for (const [note, seconds] of tune) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** ((note - 69) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.25, at + 0.01).exponentialRampToValueAtTime(0.001, at + seconds + 0.1);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds + 0.1);
    at += seconds;
  }
}

/** @type {{source?: AudioBufferSourceNode}} */
let latest = {};

/** One at a time. @param {Promise<any> | null} encoded Gives an `ArrayBuffer`, or null. */
export async function playRecording(encoded) {
  latest.source?.stop();
  const own = (latest = /** @type {typeof latest} */ ({}));
  const bytes = await encoded;
  // Decoding takes the bytes away.
  const buffer = bytes && (await audio?.decodeAudioData(bytes.slice(0)).catch(() => null));
  if (!buffer || own !== latest || state.muted || audio?.state !== "running") return;
  own.source = new AudioBufferSourceNode(audio, { buffer });
  own.source.connect(audio.destination);
  own.source.start();
}
