// Giving an answer: by choosing it, or by typing it.
import { classes, html, t, useEffect, useLayoutEffect, useRef, useState } from "/static/kit.js";
import { Loudspeaker } from "/static/media.js";
import { asAsked } from "./card.js";
import { Face, sized, useSaying } from "./words.js";

/**
 * @typedef {{question: import("./model.js").Question, language: string, isOpen: boolean, answer: (text: string) => void, pass: any}} Given
 */

/** No tap answers a question that is newer than this, since it may be the second half of a double tap. */
const DOUBLE_TAP_MS = 500;
const LONGEST_ANSWER = 2000;
/** Longer choices need the whole width. */
const SHORT_CHOICE = 40;

/** @param {import("./model.js").Props} props */
export function Answers({ update: { view }, playing, link }) {
  const number = view.question?.number;
  const [armed, setArmed] = useState(/** @type {number | undefined} */ (0));
  const sent = useRef(0);
  // Through a correction the field stays, or the phone would put its keyboard away.
  const latest = useRef(view.question);
  const question = (latest.current = view.question ?? latest.current);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(number), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [number]);
  if (!question || (question.choices && !number)) return null;

  const isOpen = playing && number !== undefined && armed === number;
  /** @param {string} text */
  async function answer(text) {
    const isTyped = text && !question?.choices;
    if (!playing || !number || sent.current === number || !(isOpen || isTyped)) return;
    sent.current = number;
    if (!(await link.send({ type: "answer", question: number, text }))) sent.current = 0;
  }
  const pass = html`<button class="wr-pass" aria-disabled=${!isOpen} onClick=${() => answer("")}>${t("I don't know")}</button>`;
  const given = { question, language: asAsked(view.languages, question.side)[1], isOpen, answer, pass };
  return question.choices ? html`<${Choosing} ...${given} />`
    : html`<${Typing} ...${given} letters=${asAsked(view.letters, question.side)[1]} playing=${playing} isAsked=${Boolean(number)} />`;
}

/** @param {Given} props */
function Choosing({ question, language, isOpen, answer, pass }) {
  const choices = question.choices ?? [];
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  const pressed = useRef((/** @type {KeyboardEvent} */ _) => {});
  pressed.current = ({ key, code, repeat, ctrlKey, metaKey, altKey }) => {
    // By its place too, since a French or Thai keyboard has other signs there.
    const choice = choices[Number(/^\d$/.test(key) ? key : code.replace("Digit", "")) - 1];
    if (choice && !(repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))) answer(choice);
  };
  useLayoutEffect(() => {
    const hear = (/** @type {KeyboardEvent} */ event) => pressed.current(event);
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
  useLayoutEffect(() => {
    group.current?.scrollTo(0, 0);
    // Or the keyboard, and a screen reader, would start again from the top.
    if (document.activeElement === document.body) group.current?.focus({ preventScroll: true });
  }, [question.number]);
  return html`
    <div class=${classes("wr-answers wr-choosing", choices.every(({ length }) => length <= SHORT_CHOICE) && "wr-short", question.choice_media?.some((one) => one?.picture) && "wr-pictures")}>
      <div class="wr-choices" ref=${group} role="group" aria-label=${t("Answers")} tabindex="-1" style=${sized(...choices)}>
        ${choices.map((text, at) => html`
          <${Choice} key="${question.number} ${at}" number=${at + 1} face=${{ text, language, media: question.choice_media?.[at] }}
            byEar=${Boolean(question.choice_media || question.prompt_media)} isOpen=${isOpen} choose=${() => answer(text)} />`)}
      </div>
      ${pass}
    </div>`;
}

/**
 * In a question with a picture or a sound, it has a button of its own on which it is only heard.
 * @param {{number: number, face: import("./words.js").FaceProps, byEar: boolean, isOpen: boolean, choose: () => void}} props
 */
function Choice({ number, face, byEar, isOpen, choose }) {
  const say = useSaying(face);
  return html`
    <div class="wr-choice">
      <button aria-disabled=${!isOpen} aria-keyshortcuts=${number} onClick=${choose}><kbd aria-hidden="true">${number}</kbd><${Face} ...${face} /></button>
      ${byEar && say && html`<button class="wr-listen" aria-label=${t("Listen to answer {number}", { number })} onClick=${say}><${Loudspeaker} /></button>`}
    </div>`;
}

/** @param {Given & {letters: string[], playing: boolean, isAsked: boolean}} props */
function Typing({ question, language, answer, pass, letters, playing, isAsked }) {
  const field = useRef(/** @type {HTMLInputElement} */ (/** @type {unknown} */ (null)));
  useLayoutEffect(() => {
    field.current.value = "";
    if (document.activeElement !== field.current) field.current.focus({ preventScroll: true });
  }, [question.number, isAsked]);
  const typed = () => field.current.value.trim();
  /** @param {KeyboardEvent} event */
  function onKeyDown({ key, keyCode, isComposing, repeat }) {
    // Safari ends a composition before the Enter that ends it, which then only its code 229 tells.
    if (key === "Enter" && !isComposing && keyCode !== 229 && !repeat) answer(typed());
  }
  const insert = (/** @type {string} */ letter) => field.current.setRangeText(letter, field.current.selectionStart ?? 0, field.current.selectionEnd ?? 0, "end");
  // In the markup it would set Safari's property of that name, to which "off" is true.
  useLayoutEffect(() => field.current.setAttribute("autocorrect", "off"), []);
  return html`
    <div class=${classes("wr-answers wr-typing", !isAsked && "wr-paused")}>
      <div class="row">
        <input ref=${field} aria-label=${t("Your answer")} placeholder=${t("Your answer")} lang=${language} dir="auto" maxlength=${LONGEST_ANSWER} disabled=${!playing}
          autocomplete="off" autocapitalize="none" spellcheck=${false} writingsuggestions="false" enterkeyhint="send" onKeyDown=${onKeyDown} />
        <button class="main" aria-label=${t("Send")} disabled=${!playing} onClick=${() => (typed() ? answer(typed()) : field.current.focus())}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 12h16M13 5l7 7-7 7" /></svg></button>
      </div>
      <div class="wr-extras">
        ${playing && letters.length > 0 && html`
          <div class="wr-letters" role="group" aria-label=${t("Letters")}>${letters.map((letter) => html`
            <button lang=${language} translate=${false} onClick=${() => insert(letter)}>${/\p{M}/u.test(letter) ? `◌${letter}` : letter}</button>`)}</div>`}
        ${pass}
      </div>
    </div>`;
}
