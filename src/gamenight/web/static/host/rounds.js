// A list of rounds, each of which can be tapped and changed.
import { titleOf } from "/static/host/parts.js";
import { roundOf } from "/static/host/plans.js";
import { changing } from "/static/host/room.js";
import { RoundForm } from "/static/host/round-form.js";
import { html, number, t, tc, useState } from "/static/kit.js";
import { GameIcon } from "/static/parts.js";
import { state } from "/static/store.js";
import { summary } from "/static/words.js";

/** @typedef {import("./plans").Round} Round */

/** @param {{round: Round, label?: string | false}} props */
export function RoundInShort({ round: { game, options, table_size: size = 2, minutes }, label }) {
  const terms = [size === 1 ? t("All race at once") : t("Tables of {size}", { size }), minutes && number(minutes, { style: "unit", unit: "minute" })];
  return html`<${GameIcon} game=${game} />
    <span class="grows"><span class="terms"><b>${titleOf(game)}</b>${label && html`<span class="tag lit">${label}</span>`}</span><span class="terms">${terms.filter(Boolean).map((one) => html`<span>${one}</span>`)}</span><small class="faded">${summary(game, options)}</small></span>`;
}

/**
 * @param {object} props
 * @param {Round[]} props.rounds @param {string} props.format @param {number} [props.before] How many have been played.
 * @param {(round: Round) => Round} props.fit @param {string[]} [props.settled]
 * @param {(rounds: Round[]) => unknown} props.set @param {(round: Round) => unknown} [props.add] @param {Round} [props.usual] What a new one starts as.
 */
export function Rounds({ rounds, format, before = 0, fit, settled = [], set, add = (round) => set([...rounds, round]), usual = rounds.at(-1) }) {
  const [opened, open] = useState(/** @type {number | null} */ (null));
  // By its number in the contest, so a round that starts meanwhile does not shift it.
  const at = opened === null ? -1 : opened - before;
  const isNew = at === rounds.length;
  const nameAt = (/** @type {number} */ place) => t("Round {number}", { number: before + place + 1 });
  const remove = changing(async () => (await set(rounds.filter((_, place) => place !== at)), open(null)));
  return html`
    <ol class="rounds">${rounds.map((round, place) => html`
      <li><button type="button" onClick=${() => open(before + place)}>
        <span class="spread"><span class="tag">${nameAt(place)}</span><small class="change">${t("Change")}</small></span>
        <span class="row"><${RoundInShort} round=${fit(round)} /></span></button></li>`)}</ol>
    <div><button type="button" onClick=${() => open(before + rounds.length)}>${t("Add a round")}</button></div>
    ${at >= 0 && at <= rounds.length && html`
      <${RoundForm} heading=${nameAt(at)} round=${rounds[at] ?? usual ?? roundOf(state.info.games[0].id)} fit=${fit} yes=${t("Save")} close=${() => open(null)}
        settled=${format === "swiss" ? settled : [...settled, "table_size"]}
        save=${(/** @type {Round} */ round) => (isNew ? add(round) : set(rounds.map((one, place) => (place === at ? round : one))))}>
        ${!isNew && html`<div class="row"><button type="button" class="danger" onClick=${remove}>${tc("take a round out of a plan", "Remove")}</button></div>`}
      <//>`}`;
}
