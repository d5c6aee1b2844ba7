// Sending the hall files that are too large for one call.
import { call, Refusal } from "/static/hall.js";
import { t } from "/static/kit.js";
import { asWav } from "/static/screens/wav.js";
import { state } from "/static/store.js";

export const PART_BYTES = 150_000;
const MOST_MB = 30;
const TRIES = 3;

/** @typedef {"picture" | "sound"} Kind @typedef {{signal?: AbortSignal, progress?: (share: number) => void}} Watch */

/** @param {Blob} part @returns {Promise<string>} */
const inBase64 = (part) => new Promise((done, fail) => {
  const reader = new FileReader();
  reader.onload = () => done(String(reader.result).split(",")[1] ?? "");
  reader.onerror = () => fail(new Refusal("invalid", "", "deck_file_unopened"));
  reader.readAsDataURL(part);
});

/** Through any outage. It gives the answer to the last part. @param {"send_deck_file" | "send_media"} method @param {Blob} file @param {object} named @param {Watch} watch */
export async function sendInParts(method, file, named, { signal, progress }) {
  for (let offset = 0; ; offset += PART_BYTES) {
    progress?.(offset / (file.size || 1));
    const data = await inBase64(file.slice(offset, offset + PART_BYTES));
    const answer = await call(method, { ...named, data, offset, size: file.size }, signal);
    if (offset + PART_BYTES >= file.size) return answer;
  }
}

/** @param {File} file @param {Kind} kind @param {object} named @param {Watch} watch @returns {Promise<string>} */
async function sendNow(file, kind, named, watch, tries = TRIES) {
  try {
    const path = await sendInParts("send_media", kind === "sound" ? await asWav(file) : file, named, watch);
    if (path?.endsWith(kind === "sound" ? ".mp3" : ".webp")) return path;
    throw new Refusal("invalid", kind === "sound" ? t("That is not a sound.") : t("That is not a picture."));
  } catch (error) {
    // A hall that has started again has lost the earlier parts.
    if (/** @type {Refusal} */ (error).reason === "upload_incomplete" && tries > 1) return sendNow(file, kind, named, watch, tries - 1);
    throw error;
  }
}

/** The hall takes one at a time from each player. @type {Promise<unknown>} */
let line = Promise.resolve();
let waiting = 0;

addEventListener("beforeunload", (event) => waiting && event.preventDefault());

/** It gives the path at the hall. @param {File} file @param {Kind} kind @param {Watch} watch */
export async function sendMedia(file, kind, watch = {}) {
  if (file.size > MOST_MB << 20) throw new Refusal("limit", "", "media_too_large", { most_mb: MOST_MB });
  waiting++;
  const named = { token: state.me?.token }; // Someone else may be playing here by its turn.
  const sent = line.then(() => sendNow(file, kind, named, watch)).finally(() => waiting--);
  line = sent.catch(() => {});
  return sent;
}

/** Before saving, which would leave them out. */
export function requireAllSent() {
  if (waiting) throw new Refusal("conflict", t("Some files are still on their way. Try again in a moment."));
}
