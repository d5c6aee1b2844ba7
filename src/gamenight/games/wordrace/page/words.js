// A card's faces, one at a time and in a list.
import { classes, html, t, tc } from "/static/kit.js";
import { Loudspeaker, playAsked, useFace } from "/static/media.js";
import { hush, speak, useVoice } from "./voices.js";

/** @typedef {{text: string, language: string, media?: import("./model.js").Media}} FaceProps */

/** A browser that translates the page must leave it alone. @param {FaceProps} props */
export function Face({ text, language, media }) {
  const { picture, needsText } = useFace(text, media);
  return html`${picture}${needsText ? html`<bdi lang=${language} translate=${false}>${text}</bdi>` : !picture && html`<span class="wr-notes" translate=${false} role="img" aria-label=${text}>♪</span>`}`;
}

/** What says a face aloud, if anything can: its own sound, or else the device's voice. @param {FaceProps} face */
export function useSaying({ text, language, media }) {
  const voice = useVoice(language);
  if (useFace(text, media).isHeard) return () => (hush(), playAsked(media?.sound ?? ""));
  return voice && !media?.wordless ? () => speak(text, voice) : null;
}

/** A face that is heard at a tap, if it can be. @param {FaceProps} props */
export function Spoken(props) {
  const say = useSaying(props);
  const face = html`<${Face} ...${props} />`;
  return say ? html`<button class="wr-spoken" onClick=${say}>${face}<${Loudspeaker} /></button>` : face;
}

/** @param {string[]} texts */
const longest = (texts) => Math.max(1, ...texts.map(({ length }) => length));

/** In the scripts whose lines break only between words. @param {string[]} faces */
const longestWord = (faces) => longest(faces.join(" ").match(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]+/gu) ?? []);

/** What game.css needs to size faces so that they fit, with no word broken. @param {string[]} faces */
export const sized = (...faces) => ({ "--letters": longest(faces), "--longest": longestWord(faces) });

/** Too long for half a phone's width. @param {string[]} faces */
const isWide = (...faces) => longest(faces) > 40 || longestWord(faces) > 12;

/** What the player gave for a word that they missed. @param {Omit<FaceProps, "language">} props */
export const Given = ({ text, media }) => (text ? html`<s><${Face} text=${text} media=${media} language="" /></s>` : html`<i>${t("I don't know")}</i>`);

/** A tick or a cross, which a screen reader says in words. @param {{right: boolean}} props */
export const Mark = ({ right }) => html`
  <span class=${classes("wr-mark", right ? "good" : "trouble")} role="img" aria-label=${right ? tc("an answer", "Right") : tc("an answer", "Wrong")}>${right ? "✓" : "✕"}</span>`;

/** With `marked`, how the player did on each. @param {{words: import("./model.js").Listed[], languages: string[], marked?: boolean}} props */
export const WordList = ({ words, languages, marked }) => html`
  <ul class=${classes("wr-words", marked && "wr-marked")} aria-label=${t("The words of this game")}>
    ${words.map(({ card, front, back, mastered, wrong, front_media: frontMedia, back_media: backMedia, wrong_media: wrongMedia }) => html`
      <li key=${card} class=${classes(isWide(front, back) && "wr-wide")}>
        ${marked && (wrong.length || mastered ? html`<${Mark} right=${!wrong.length} />`
          : html`<span class="wr-mark faded" role="img" aria-label=${t("Not mastered")}>○</span>`)}
        <b><${Spoken} text=${front} media=${frontMedia} language=${languages[0]} /></b>
        <span><${Spoken} text=${back} media=${backMedia} language=${languages[1]} /></span>
        ${wrong.length > 0 && html`
          <p class="wr-given">${wrong.length > 1 && html`<b>${wrong.length}×</b>`}${[...new Set(wrong)].map((text) => html`<${Given} text=${text} media=${wrongMedia?.[text]} />`)}</p>`}
      </li>`)}
  </ul>`;
