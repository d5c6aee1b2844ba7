// The standings between rounds, and the podium at the end.
import { html, useEffect, useState } from "/static/kit.js";
import { Confetti } from "/static/parts.js";
import { Climb, figureOf, Podium } from "/static/podium.js";
import { sound } from "/static/sound.js";
import { Fitted, isStill, Name } from "/static/wall/fitting.js";
import { Bar } from "/static/wall/round.js";

/** @typedef {import("../api").Place} Place */

/** How long the standings are shown as they were, before the round's points are added. */
const SUSPENSE_MS = 1500;
/** When podium.css has brought the winner on. */
const WINNER_MS = 2600;
const RUNNERS_UP = 7;
/** @type {import("../types").Tune} */
const FANFARE = [[67, 0.15], [72, 0.15], [76, 0.15], [79, 0.3], [76, 0.15], [79, 0.15], [84, 0.9]];

/** @param {{standings: Place[]}} props */
export function Standings({ standings }) {
  const [hasMoved, setMoved] = useState(isStill);
  useEffect(() => {
    const timer = setTimeout(() => setMoved(true), SUSPENSE_MS);
    return () => clearTimeout(timer);
  }, []);
  const best = Math.max(...standings.map(({ points }) => points)) || 1;
  const inOrder = hasMoved ? standings : [...standings].sort((one, other) => (one.rank_before ?? 1e9) - (other.rank_before ?? 1e9));
  const items = inOrder.map((place) => {
    const gained = place.gained ?? 0;
    const points = hasMoved ? place.points : Math.abs(place.points - gained);
    return html`
      <${Bar} key=${place.name} name=${place.name} rank=${hasMoved ? place.rank : place.rank_before} share=${points / best} kind=${(place.left || place.out) && "wall-out"}>
        ${hasMoved ? html`<${Climb} place=${place} />` : gained > 0 && html`<span class="wall-gain">+${figureOf(gained)}</span>`}
        <b class="wall-figure">${figureOf(points)}</b><//>`;
  });
  return html`<${Fitted} kind="wall-bars" items=${items} cell=${[15, 1.62]} largest=${2.4} />`;
}

/** @param {{standings: Place[]}} props */
export function Finale({ standings }) {
  useEffect(() => {
    const timer = setTimeout(() => sound(FANFARE), WINNER_MS);
    return () => clearTimeout(timer);
  }, []);
  const names = (/** @type {Place[]} */ places) => html`
    <${Fitted} kind="honoured" cell=${[5, 1.4]} largest=${places[0].rank === 1 ? 4 : 2.6} items=${places.map(({ name }) => html`<li key=${name}><${Name} name=${name} /></li>`)} />`;
  // Of those who share a place, all are shown or none.
  const others = standings.filter(({ rank }) => rank > 3 && rank !== standings[3 + RUNNERS_UP]?.rank && rank <= 3 + RUNNERS_UP);
  const items = others.map(({ name, rank, points }) => html`
    <${Bar} key=${name} name=${name} rank=${rank} share=${points / (standings[0].points || 1)}><b class="wall-figure">${figureOf(points)}</b><//>`);
  return html`
    <div class="wall-finale grows"><${Podium} standings=${standings} names=${names} /></div>
    ${others.length > 0 && html`<div class="wall-aside"><${Fitted} kind="wall-bars" items=${items} cell=${[11, 1.9]} largest=${1.4} /></div>`}
    <${Confetti} pieces=${72} />`;
}
