// A round as it is played: a race of bars, or each table's scores.
import { classes, html, t } from "/static/kit.js";
import { Away } from "/static/wall/arrivals.js";
import { colourOf, Fits, Fitted, Name } from "/static/wall/fitting.js";

/** @typedef {import("../api").Lane} Lane */

/** A fraction, as for a word that is half learnt, shows only in the bar. @param {Lane} lane */
const scoreOf = ({ score, done }) => (score === null ? !done && "…" : Math.floor(score));

/** @param {{name: string, share: number, rank?: number | false, online?: boolean, kind?: unknown, children?: any}} props */
export const Bar = ({ name, share, rank, online = true, kind, children }) => html`
  <li class=${classes("wall-bar", kind)} style=${{ "--hue": colourOf(name), "--share": Math.max(0, Math.min(1, share)) }}>
    <b class="wall-rank rank-${rank}">${rank}</b>
    <span class="wall-track">${!online && html`<${Away} />`}<${Name} name=${name} />${children}</span>
  </li>`;

/** @param {{lanes: Lane[]}} props */
function Race({ lanes }) {
  const best = Math.max(1, ...lanes.map(({ score }) => score ?? 0));
  const items = lanes.map((lane, at) => {
    const { name, online, score, total, done, place } = lane;
    const isHome = done && total !== null && score === total;
    // Those who have finished are in order of time. The others share a place while they are level.
    const level = done ? at : lanes.findIndex((other) => other.score === score && !other.done);
    return html`
      <${Bar} key=${name} name=${name} online=${online} rank=${place ?? (Boolean(score) && level + 1)} kind=${isHome && "wall-home"}
        share=${score === null ? Number(done) : score / (total || best)}>
        <b class="wall-figure">${scoreOf(lane)}${isHome || (done && score === null) ? " ✓" : total !== null && html`<small>/${total}</small>`}</b><//>`;
  });
  return html`<${Fitted} kind="wall-bars" items=${items} cell=${[17, 1.62]} largest=${2.4} />`;
}

/** @param {{tables: Lane[][], large?: string}} props */
function Tables({ tables, large }) {
  const seats = Math.max(2, ...tables.map(({ length }) => length));
  const items = tables.map((lanes) => {
    const isBye = !lanes[0].table;
    const isWon = lanes.some(({ place }) => (place ?? 0) > 1);
    return html`
      <li key=${lanes[0].table ?? `bye ${lanes[0].name}`} class=${classes("wall-card", lanes[0].table === large && "chosen")}>
        ${lanes.map((lane) => html`
          <p class=${classes(isWon && lane.place === 1 && "won")} style=${{ "--hue": colourOf(lane.name), "--share": lane.total ? (lane.score ?? 0) / lane.total : 0 }}>
            ${!lane.online && html`<${Away} />`}<${Name} name=${lane.name} />
            ${!isBye && html`<b class="wall-figure">${lane.place === 1 && (isWon ? "★ " : "= ")}${scoreOf(lane)}</b>`}</p>`)}
        ${isBye && html`<p class="faded"><${Fits}>${t("has a bye")}<//></p>`}
      </li>`;
  });
  return html`<${Fitted} kind="wall-tables" items=${items} cell=${[9, 1.5 * seats + 0.7]} largest=${2.4} />`;
}

/** @param {{view: import("../api").WallView}} props */
export const Round = ({ view: { contest, groups, large } }) =>
  (contest?.latest?.table_size === 1 ? html`<${Race} lanes=${groups[0]} />` : html`<${Tables} tables=${groups} large=${large?.table.id} />`);
