// Speaking a word. Only voices on the device are used, since the others send the word to a server.
import { useEffect, useMemo, useState } from "/static/kit.js";
import { play } from "/static/media.js";

/** Missing from the browsers inside some apps. @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** Apple lists its joke and robot voices among the natural ones. */
const UNNATURAL = /eloquence|speech\.synthesis\.voice/;

/** Android writes "de_DE". @param {string} tag */
const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);

/** "de" is "de-Latn-DE". @param {string} language */
function inFull(language) {
  try { return new Intl.Locale(language).maximize().toString(); } catch { return language; }
}

/** A natural one, and of the language's own region if there is a choice. @param {string} language */
function voiceFor(language) {
  const [wanted, ...region] = partsOf(inFull(language));
  const worth = (/** @type {SpeechSynthesisVoice} */ { lang, voiceURI }) => Number(region.includes(partsOf(lang)[1])) - 2 * Number(UNNATURAL.test(voiceURI));
  const voices = synthesis?.getVoices().filter(({ lang, localService }) => localService && [wanted, partsOf(language)[0]].includes(partsOf(lang)[0]));
  return voices?.sort((one, other) => worth(other) - worth(one))[0];
}

/** Undefined if there is none, or until the browser has loaded its voices. @param {string} language */
export function useVoice(language) {
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    const loaded = () => setLoads((count) => count + 1);
    // Before 16, Safari has no such event.
    synthesis?.addEventListener?.("voiceschanged", loaded);
    loaded();
    return () => synthesis?.removeEventListener?.("voiceschanged", loaded);
  }, []);
  return useMemo(() => (language ? voiceFor(language) : undefined), [language, loads]);
}

/** Stops a card's own sound too. */
export const hush = () => void (synthesis?.cancel(), play());

/** @param {string} text @param {SpeechSynthesisVoice} voice */
export function speak(text, voice) {
  hush();
  // Android goes by the language, and not by the voice.
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang.split(/[-_]/, 2).join("-"), rate: 0.9 }));
}
