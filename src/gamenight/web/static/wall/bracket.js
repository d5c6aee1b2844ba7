// A knockout between its rounds.
import { classes, html, t } from "/static/kit.js";
import { Fits, Fitted, Name } from "/static/wall/fitting.js";

/** @typedef {{names: (string | null)[], winner?: string | null, drawn?: boolean, from: Branch[]}} Branch A tie, with those that lead to it. */

/** A tree that begins with more ties than this could not be read. */
const MOST_TIES = 8;
/** Earlier stages make way for larger letters, down to the quarter-finals. */
const QUARTER_FINALS = 4;

/** Each stage up to the final. Those that the hall has not paired yet take the ties before them two by two. @param {import("../api").Tie[][]} known */
function stagesOf(known) {
  /** @type {Branch[][]} */
  const stages = [];
  for (const ties of known) {
    const before = stages.at(-1) ?? [];
    stages.push(ties.map((tie) => {
      const from = before.filter(({ names }) => tie.names.some((name) => names.includes(name)));
      const inOrder = from.flatMap(({ names }) => tie.names.filter((name) => names.includes(name)));
      return { ...tie, from, names: [...new Set([...inOrder, ...tie.names])] };
    }));
  }
  for (let last; (last = stages[stages.length - 1]).length > 1; ) {
    const twos = last.flatMap((_, at, all) => (at % 2 ? [] : [all.slice(at, at + 2)]));
    stages.push(twos.map((from) => ({ from, names: from.map(({ winner }) => winner ?? null) })));
  }
  return stages;
}

/** @param {{branch: Branch, depth: number}} props @returns {any} */
const Tree = ({ branch: { names, winner, drawn, from }, depth }) => html`
  <div class="wall-tree">
    ${depth > 0 && html`<div class="wall-feeders" style=${{ flexGrow: depth }}>${from.map((one) => html`<${Tree} branch=${one} depth=${depth - 1} />`)}</div>`}
    <div class="wall-card">
      ${names.map((name) => html`
        <p class=${classes(winner && (name === winner ? "won" : "lost"))}>
          ${name === null ? html`<span class="faded">?</span>` : html`<${Name} name=${name} />`}${drawn ? html`<b role="img" aria-label=${t("It is a draw")}>=</b>` : name && name === winner && html`<b>★</b>`}</p>`)}
      ${names.length === 1 && html`<p class="faded"><${Fits}>${t("has a bye")}<//></p>`}
    </div>
  </div>`;

/** One tree, once that fits. Until then, each tie to come with the two that lead to it. @param {{bracket: import("../api").Tie[][]}} props */
export function Bracket({ bracket }) {
  const stages = stagesOf(bracket);
  const played = Math.max(0, stages.filter((ties) => ties.some(({ winner, drawn }) => winner || drawn)).length - 1);
  const isWhole = stages[played].length <= MOST_TIES;
  const [first, last] = isWhole ? [stages.findIndex(({ length }) => length <= Math.max(QUARTER_FINALS, stages[played].length)), stages.length - 1] : [played, played + 1];
  const items = stages[last].map((branch, at) => html`<li key=${at}><${Tree} branch=${branch} depth=${last - first} /></li>`);
  return html`<${Fitted} kind="wall-bracket" items=${items} cell=${[7.5 * (1 + last - first), 3.1 * 2 ** (last - first)]} largest=${2} />`;
}
