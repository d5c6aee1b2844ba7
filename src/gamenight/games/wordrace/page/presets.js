// Word Race's start by pictures. The answers are chosen, so nothing has to be typed.
import { html } from "/static/kit.js";
import { Sample, samplesOfDecks } from "/static/media.js";

/** A question over its choices, and a dot for each word. @type {import("/static/types").Presets["Drawing"]} */
const Drawing = ({ options: { words }, size, sample: { faces } }) => html`
  <span class="wr-drawing">
    <span class="wr-dots">${Array.from({ length: words }, () => html`<i />`)}</span>
    ${[2 * size, 1, 3, 5, 7].map((at) => html`<span><${Sample} face=${faces[at % faces.length]} /></span>`)}
  </span>`;

/** @returns {import("/static/types").Presets} */
export const presets = () => ({
  boards: [{ words: 4, seconds: 0 }, { words: 8 }, { words: 12 }].map((options) => ({ options: { ...options, answer: "choose", look: false } })),
  Drawing, choice: "deck", samples: samplesOfDecks,
});
