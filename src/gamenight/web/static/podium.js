// A contest's points and its podium, for the wall and for a player's screen.
import { classes, html, number, tn } from "/static/kit.js";

/** @typedef {import("./api").Place} Place */

/** @param {number} points */
export const figureOf = (points) => number(points, { maximumFractionDigits: 2 });

/** @param {number} points @returns {string} */
export const pointsOf = (points) => tn("{count} point", "{count} points", Math.round(100 * points) / 100);

/** How many places someone has gone up. After the first round there is nothing to compare with. @param {{place: Place}} props */
export function Climb({ place: { rank, rank_before: before } }) {
  const climb = (before ?? rank) - rank;
  return html`<span class=${classes("climb", climb > 0 ? "good" : "faded")}>${climb > 0 ? `▲${climb}` : climb < 0 && `▼${-climb}`}</span>`;
}

/** Those who share a rank share its step. @param {{standings: Place[], names: (places: Place[]) => any}} props */
export const Podium = ({ standings, names }) => html`
  <ol class="podium">${[1, 2, 3].map((rank) => {
    const places = standings.filter((one) => one.rank === rank);
    return places.length > 0 && html`
      <li key=${rank} class="rank-${rank}">
        <div class="winners">${names(places)}</div>
        <div class="step">
          ${rank === 1 && html`<svg class="crown" viewBox="0 0 24 16" aria-hidden="true"><path d="M1 3l6 5 5-7 5 7 6-5-3 12H4z" /></svg>`}
          <b>${rank}</b><span>${pointsOf(places[0].points)}</span></div>
      </li>`;
  })}</ol>`;
