// The question, or the right answer after a wrong one.
import { classes, html, t, tc, useEffect, useTick } from "/static/kit.js";
import { play } from "/static/media.js";
import { Face, Given, Mark, sized, Spoken } from "./words.js";

/** @typedef {import("./model.js").Props} Props */

/** Of a pair for fronts and backs, the prompt's and then the answer's. @template T @param {T[]} pair @param {import("./model.js").Side} side */
export const asAsked = (pair, side) => (side === "front" ? pair : [pair[1], pair[0]]);

/** @param {Props} props */
export function Card(props) {
  const { question, last, languages } = props.update.view;
  const asked = question ?? last;
  // A correction says the right answer, or else the prompt once more.
  const sound = (!question && last?.answer_media?.sound) || asked?.prompt_media?.sound;
  useEffect(() => void play(sound), [question?.number]);
  if (!asked) return null;
  const [shown, wanted] = asAsked(languages, asked.side);
  const missed = question ? null : last;
  return html`
    <div class=${classes("wr-card", missed && "wr-missed", asked.prompt_media?.picture && "wr-pictured")} aria-live="polite" aria-atomic="true">
      ${question && html`<${Verdict} key=${question.number} ...${props} />`}
      <div class="wr-faces" key="face ${question?.number}" tabindex="0">
        <h2 class="wr-sized" style=${sized(asked.prompt)}><${Spoken} text=${asked.prompt} media=${asked.prompt_media} language=${shown} /></h2>
        ${missed && html`
          <div class="wr-correction">
            <p class="wr-answer wr-sized" style=${sized(missed.answer)}><${Mark} right /><${Spoken} text=${missed.answer} media=${missed.answer_media} language=${wanted} /></p>
            ${missed.given && html`<p class="trouble"><${Mark} right=${false} /><${Given} text=${missed.given} media=${missed.given_media} /></p>`}
          </div>`}
      </div>
      ${missed && html`<${Wait} ...${props} />`}
    </div>`;
}

/** How the last answer went. One that was exactly right is not repeated, since it may be the next. @param {Props} props */
export function Verdict({ update: { view: { last, question, languages }, table } }) {
  const isAskedAgain = last?.prompt === question?.prompt || last?.answer === question?.prompt;
  if (!last || (!last.right && isAskedAgain && table.options.correction_ms)) return html`<p class="wr-verdict" />`;
  const [shown, wanted] = asAsked(languages, last.side);
  const answer = html`<b><${Face} text=${last.answer} media=${last.answer_media} language=${wanted} /></b>`;
  if (!last.right) return html`<p class="wr-verdict"><${Mark} right=${false} /> <${Face} text=${last.prompt} media=${last.prompt_media} language=${shown} /> = ${answer}</p>`;
  return html`
    <p class=${classes("wr-verdict", last.misspelt ? "wr-misspelt" : "wr-right")}>
      ✓ ${last.misspelt ? t("Right. It is written {word}", { word: answer }) : tc("an answer", "Right")}</p>`;
}

/** What is left of a correction. It is not read out at every tick. @param {Props} props */
function Wait({ update: { view, table }, link }) {
  useTick(100);
  const ms = Math.max(0, Math.min((view.resumes_at ?? 0) - link.now(), table.options.correction_ms));
  return html`
    <div class="wr-wait" role="timer" aria-live="off" aria-label=${t("Time until the next word")}>
      <span><i style=${{ width: `${(100 * ms) / table.options.correction_ms}%` }} /></span><b>${Math.max(1, Math.ceil(ms / 1000))}</b></div>`;
}
