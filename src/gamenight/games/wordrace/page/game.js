// Word Race: answer each word rightly twice running, before the others have.
import { classes, Confirm, duration, html, t, tc, tn, useEffect, useRef, useState } from "/static/kit.js";
import { Answers } from "./answers.js";
import { Card, Verdict } from "./card.js";
import { keepFocus, useRoom } from "./keyboard.js";
import { Clock, Lanes } from "./track.js";
import { hush } from "./voices.js";
import { WordList } from "./words.js";

export { loadMedia as preload } from "/static/media.js";
export { presets } from "./presets.js";

/** @typedef {import("./model.js").Props} Props */

/** @type {Record<string, import("/static/types").Tune>} */
const TUNES = {
  right: [[76, 0.08], [83, 0.16]],
  wrong: [[55, 0.16], [51, 0.32]],
  mastered: [[76, 0.07], [83, 0.07], [88, 0.22]],
  finished: [[67, 0.13], [72, 0.13], [76, 0.13], [79, 0.18], [84, 0.6]],
};
/** In a window lower than this, the question comes before all else. */
const LOW_PX = 480;

export const finalMs = 1600;

/** @param {Props} props */
export default function WordRace(props) {
  const { update: { view, seat }, playing } = props;
  const { height, covered } = useRoom();
  const isAsked = seat !== null && !view.words;
  useSounds(props);
  useEffect(() => hush, []);
  return html`
    <div class=${classes("wr", isAsked && "wr-asked", height < LOW_PX && "wr-low", seat === null && "wr-watched")}
      style=${{ marginBottom: `${covered}px` }} onMouseDown=${keepFocus}>
      <div class="wr-top">
        <${Lanes} update=${props.update} />
        <div class="wr-status">
          <${Clock} ...${props} />
          ${seat !== null && html`<span class="wr-mistakes faded">${tn("{count} mistake", "{count} mistakes", view.mistakes)}</span>`}
          ${playing && isAsked && html`<${Stop} ...${props} />`}
        </div>
      </div>
      ${isAsked ? html`<${Card} ...${props} /><${Answers} ...${props} />`
        : view.words ? html`<${Done} ...${props} />`
        : html`<p class="wr-note faded">${t("Each player's questions are their own until the end.")}</p>`}
    </div>`;
}

/** An answer is no event, since it is secret, but each changes one of the player's counts. @param {Props} props */
function useSounds({ update: { view, seat }, link }) {
  const now = seat === null ? null : { mastered: view.mastered[seat], halfway: view.halfway[seat], mistakes: view.mistakes };
  const heard = useRef(now);
  useEffect(() => {
    const before = heard.current;
    heard.current = now;
    if (!now || !before) return;
    if (now.mistakes > before.mistakes) link.sound(TUNES.wrong);
    else if (now.mastered > before.mastered) link.sound(now.mastered === view.total ? TUNES.finished : TUNES.mastered);
    else if (now.halfway > before.halfway) link.sound(TUNES.right);
  }, [JSON.stringify(now)]);
}

/** @param {Props} props */
function Stop({ link }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return html`
    <button class="wr-stop" onClick=${() => setAsking(true)}>${tc("end one's own race", "Stop")}</button>
    ${isAsking && html`
      <${Confirm} heading=${t("Stop here?")} yes=${t("Yes, stop")} confirm=${() => (close(), link.send({ type: "stop" }))} close=${close}>
        <p>${t("You keep the words that you have mastered.")}</p><//>`}`;
}

/** For someone who has no more questions. @param {Props} props */
function Done(props) {
  const { view } = props.update;
  return html`
    <div class="wr-done" tabindex="0">
      <h2 aria-live="polite">${view.racing.length ? t("Your words, while the others finish") : t("The words of this game")}</h2>
      ${view.last?.misspelt && html`<${Verdict} ...${props} />`}
      <${PostgameView} ...${props} />
    </div>`;
}

/** @param {Pick<Props, "link">} props */
export function PregameView({ link }) {
  const [[words, languages], setDeal] = useState([[], []]);
  useEffect(() => {
    // It is refused if the race has begun meanwhile.
    Promise.all([link.ask({ type: "words" }), link.ask({ type: "languages" })]).then(setDeal, () => {});
    return hush;
  }, [link]);
  return words.length > 0 && html`
    <div class="panel stack tight"><h2>${t("The words of this game")}</h2><${WordList} words=${words} languages=${languages} /></div>`;
}

/** @param {Props} props */
export const PostgameView = ({ update: { view, seat } }) => html`<${WordList} words=${view.words ?? []} languages=${view.languages} marked=${seat !== null} />`;

/** @param {Props["update"]} update */
export function followUp({ view, table }) {
  const cards = (view.words ?? []).filter(({ wrong, mastered }) => wrong.length || !mastered).map(({ card }) => card);
  if (!cards.length) return undefined;
  return {
    label: tn("Practise {count} word", "Practise these {count} words", cards.length),
    options: { ...table.options, cards: cards.join(), words: cards.length, review: true, look: false },
  };
}

/** @param {import("/static/types").GameEvent} event */
export function describe({ type, count, ms }) {
  if (type === "mastered") return tn("has mastered {count} word", "has mastered {count} words", count);
  if (type === "finished") return `✓ ${t("finished in {time}", { time: duration(Math.round(ms / 1000)) })}`;
  return { stopped: tc("a player", "stopped"), time_up: t("the time ran out") }[type];
}
