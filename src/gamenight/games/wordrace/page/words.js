// A card's faces, one at a time and in a list.
import { classes, html, t, tc } from "/static/kit.js";
import { speak, useVoice } from "./voices.js";

/** @typedef {{text: string, language: string}} FaceProps */

/** A browser that translates the page must leave it alone. @param {FaceProps} props */
export const Face = ({ text, language }) => html`<bdi lang=${language} translate=${false}>${text}</bdi>`;

/** A face that is spoken at a tap, where the device has a voice for it. @param {FaceProps} props */
export function Spoken({ text, language }) {
  const voice = useVoice(language);
  const face = html`<${Face} text=${text} language=${language} />`;
  return !voice ? face : html`
    <button class="wr-spoken" onClick=${() => speak(text, voice)}>${face}
      <svg class="icon" viewBox="0 0 24 24" role="img" aria-label=${t("Listen")}><path d="M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12" /></svg></button>`;
}

/** @param {string[]} texts */
const longest = (texts) => Math.max(1, ...texts.map(({ length }) => length));

/** In the scripts whose lines break only between words. @param {string[]} faces */
const longestWord = (faces) => longest(faces.join(" ").match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu) ?? []);

/** What game.css needs to size faces so that they fit, with no word broken. @param {string[]} faces */
export const sized = (...faces) => ({ "--letters": longest(faces), "--longest": longestWord(faces) });

/** Too long for half a phone's width. @param {string[]} faces */
const isWide = (...faces) => longest(faces) > 40 || longestWord(faces) > 12;

/** What the player gave for a word that they missed. @param {{text: string}} props */
export const Given = ({ text }) => (text ? html`<s><${Face} text=${text} language="" /></s>` : html`<i>${t("I don't know")}</i>`);

/** A tick or a cross, which a screen reader says in words. @param {{right: boolean}} props */
export const Mark = ({ right }) => html`
  <span class=${classes("wr-mark", right ? "good" : "trouble")} role="img" aria-label=${right ? tc("an answer", "Right") : tc("an answer", "Wrong")}>${right ? "✓" : "✕"}</span>`;

/** With `marked`, how the player did on each. @param {{words: import("./model.js").Listed[], languages: string[], marked?: boolean}} props */
export const WordList = ({ words, languages, marked }) => html`
  <ul class=${classes("wr-words", marked && "wr-marked")} aria-label=${t("The words of this game")}>
    ${words.map(({ card, front, back, mastered, wrong }) => html`
      <li key=${card} class=${classes(isWide(front, back) && "wr-wide")}>
        ${marked && (wrong.length || mastered ? html`<${Mark} right=${!wrong.length} />`
          : html`<span class="wr-mark faded" role="img" aria-label=${t("Not mastered")}>○</span>`)}
        <b><${Spoken} text=${front} language=${languages[0]} /></b>
        <span><${Spoken} text=${back} language=${languages[1]} /></span>
        ${wrong.length > 0 && html`
          <p class="wr-given">${wrong.length > 1 && html`<b>${wrong.length}×</b>`}${[...new Set(wrong)].map((text) => html`<${Given} text=${text} />`)}</p>`}
      </li>`)}
  </ul>`;
