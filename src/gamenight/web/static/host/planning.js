// The first screen: two ready-made plans, and the button that lets the room in.
import { own } from "/static/host/commands.js";
import { useLessonWords } from "/static/host/lesson-words.js";
import { NextStep } from "/static/host/parts.js";
import { fitted, formats, nameOfPlan, readyMade } from "/static/host/plans.js";
import { Rounds } from "/static/host/rounds.js";
import { once, refreshInfo, Refusal } from "/static/hall.js";
import { html, t, useEffect, useState } from "/static/kit.js";
import { Choices, Field, GameIcon } from "/static/parts.js";
import { change, go } from "/static/store.js";

/** @typedef {import("./plans").Plan} Plan @typedef {import("./plans").Round} Round */

/** @param {Plan} plan @returns {Promise<unknown>} */
const create = (plan) => once("create_contest", { ...plan, everyone: true }).catch((error) => {
  // Cards that share a word can't be dealt together, which only the hall can count.
  const most = error.reason === "deck_too_small" && error.params.found;
  if (!most || !plan.rounds.some(({ options }) => options.pairs > most)) throw error;
  const fewer = (/** @type {Round} */ one) => (one.options.deck && one.options.pairs > most ? { ...one, options: { ...one.options, pairs: most } } : one);
  return once("create_contest", { ...plan, rounds: plan.rounds.map(fewer), everyone: true });
});

export function Planning() {
  const [kind, setKind] = useState(/** @type {string} */ (own.get("kind") ?? "lesson"));
  useEffect(() => void refreshInfo().catch(() => {}), []); // A deck may have been added.
  const lesson = useLessonWords();
  const isLesson = kind === "lesson";
  const changed = /** @type {Plan | null} */ (own.get(`plan ${kind}`));
  const plan = changed ?? readyMade(kind);
  const setPlan = (/** @type {Plan | null} */ next) => (own.set(`plan ${kind}`, next), change({}));
  const open = async () => {
    if (!plan.rounds.length) throw new Refusal("invalid", "", "no_rounds");
    const words = isLesson ? await lesson.keep() : null;
    await create({ ...plan, title: plan.title.trim() || nameOfPlan(kind), rounds: plan.rounds.map((round) => fitted(round, plan.format, words)) });
    go("/host", { replace: true });
  };
  const card = (/** @type {string} */ one, /** @type {string} */ game, /** @type {string} */ about) => html`
    <label><input type="radio" name="plan" checked=${one === kind} onChange=${() => (own.set("kind", one), setKind(one))} />
      <${GameIcon} game=${game} /><span><b>${nameOfPlan(one)}</b><small>${about}</small></span></label>`;
  return html`
    <h1 id="plans">${t("What shall we play?")}</h1>
    <div class="plans" role="radiogroup" aria-labelledby="plans">
      ${card("lesson", "wordrace", t("Your word list, in three short rounds."))}
      ${card("evening", "pairs", t("Three different games, and one winner."))}</div>
    ${isLesson && lesson.fields}
    <section class="panel stack tight"><h2>${t("Rounds")}</h2>
      <${Rounds} key=${kind} rounds=${plan.rounds} format=${plan.format} settled=${isLesson ? ["deck", "cards"] : []}
        fit=${(/** @type {Round} */ round) => fitted(round, plan.format, isLesson ? lesson.words : null)}
        set=${(/** @type {Round[]} */ rounds) => setPlan({ ...plan, rounds })} />
      <details><summary>${t("More options")}</summary><div class="stack">
        <${Field} label=${t("Title")} maxlength="60" placeholder=${nameOfPlan(kind)} value=${plan.title}
          onInput=${(/** @type {any} */ { target }) => setPlan({ ...plan, title: target.value })} />
        <div><${Choices} label=${t("Format")} choices=${formats()} value=${plan.format} choose=${(/** @type {string} */ format) => setPlan({ ...plan, format })} />
          <small class="faded">${formats().find(([one]) => one === plan.format)?.[2]}</small></div>
        ${changed && html`<div><button onClick=${() => setPlan(null)}>${t("Back to the ready-made plan")}</button></div>`}
      </div></details>
    </section>
    <${NextStep} step="plan" work=${open}>${t("Let them in")}<//>`;
}
