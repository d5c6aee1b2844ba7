// Headless Chromium has no voices. These come at `loadVoices`, and note what they say in `spoken`.
{
  let voices = [];
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: ({ text, lang }) => spoken.push([text, lang]),
    cancel() {},
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  window.spoken = [];
  window.loadVoices = (local, remote) => {
    voices = [...remote, ...local].map((lang) => ({ lang, voiceURI: lang, localService: local.includes(lang) }));
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
}
