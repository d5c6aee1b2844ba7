// Phones record in formats that only their browsers can read, so a sound goes to the hall as WAV.
import { Refusal } from "/static/hall.js";

const RATE = 32_000;
const LONGEST_SECONDS = 30;
/** A larger file is either not compressed, or so long that decoding it could take all of a phone's memory. */
const MOST_BYTES = 3_000_000;
const HEADER_BYTES = 44;

/** In mono. One that the browser can't decode stays as it is. @param {File} file @returns {Promise<Blob>} */
export async function asWav(file) {
  const decode = async () => new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  const sound = file.size <= MOST_BYTES && (await decode().catch(() => null));
  if (!sound) return file;
  if (sound.duration > LONGEST_SECONDS) throw new Refusal("limit", "", "sound_too_long", { seconds: LONGEST_SECONDS });
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at));
  const samples = Int16Array.from(channels[0], (_, at) =>
    0x7fff * Math.max(-1, Math.min(1, channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length)));
  const size = samples.byteLength;
  // The format: plain samples in one channel, the rate, the bytes in a second, and two bytes of 16 bits for each.
  const format = Uint32Array.of(16, 1 | (1 << 16), RATE, 2 * RATE, 2 | (16 << 16));
  return new Blob(["RIFF", Uint32Array.of(HEADER_BYTES - 8 + size), "WAVEfmt ", format, "data", Uint32Array.of(size), samples]);
}
