// Who is in a contest, and where they stand.
import { classes, html, nameOf, t, tn } from "/static/kit.js";
import { Grid, Icon } from "/static/parts.js";
import { Climb, figureOf, pointsOf } from "/static/podium.js";
import { ordinal } from "/static/words.js";

/** @typedef {import("../api").Contest} Contest @typedef {import("../api").Place} Place */

/** The first places, and the player's own if it is not among them. @param {Contest} contest */
const withOwn = ({ standings, you }) => (you && !standings.some(({ name }) => name === you.name) ? [...standings, you] : standings);

/** @param {Contest} contest @param {Place} you */
function fate({ status, format, has_bye: hasBye }, { left, out, gained }) {
  if (left) return t("You have left this contest.");
  if (status === "finished") return null;
  if (out) return t("You are out. You can watch the others.");
  if (hasBye) return t("You have a bye: a point without playing.");
  if (format !== "knockout" || gained === null) return null;
  return gained === 1 ? t("You are through to the next round!") : t("A draw. You play each other again.");
}

/** @param {{contest: Contest, you: Place}} props */
export function OwnPlace({ contest, you }) {
  if (contest.status === "waiting" || (!you.left && !you.out && you.gained === null && !you.points && contest.status !== "finished")) {
    return html`
      <div class="panel hero"><span class="cup"><${Icon} name="tick" /></span>
        <h2>${t("You are in, {name}!", { name: html`<bdi>${you.name}</bdi>` })}</h2><p class="faded">${t("Your game will open here by itself.")}</p></div>`;
  }
  // Those who are still in a knockout have no order yet.
  const isThrough = contest.format === "knockout" && contest.status !== "finished" && !you.out && !you.left;
  return html`
    <div class=${classes("panel hero", you.rank === 1 && !isThrough && "first")}>
      ${isThrough ? html`<span class="cup"><${Icon} name=${you.gained === 0.5 ? "play" : "tick"} /></span>` : html`
        <h2 class="place"><span class="unseen">${t("Your place")} </span>${ordinal(you.rank)}</h2>
        <p class="row"><b>${pointsOf(you.points)}</b>${Boolean(you.gained) && html`<span class="tag">+${figureOf(you.gained ?? 0)}</span>`}<${Climb} place=${you} /></p>`}
      <p class="summary" role="status">${fate(contest, you)}</p>
    </div>`;
}

/** @param {{contest: Contest}} props */
export function Entrants({ contest }) {
  const shown = withOwn(contest);
  return html`
    <h2>${tn("{count} player", "{count} players", contest.players)}</h2>
    <ul class="chips">${shown.map(({ name }) => html`<li key=${name}><bdi>${nameOf(name)}</bdi></li>`)}
      ${contest.players > shown.length && html`<li class="free">+${contest.players - shown.length}</li>`}</ul>`;
}

/** @param {{contest: Contest}} props */
export function Standings({ contest }) {
  const shown = withOwn(contest);
  const rows = shown.map(({ rank, name, points, out, left }) => [ordinal(rank), html`<bdi class=${classes((out || left) && "faded")}>${nameOf(name)}</bdi>`, figureOf(points)]);
  return html`
    <div class="panel"><${Grid} heading=${t("Standings")} columns=${[t("Place"), t("Name"), t("Points")]} rows=${rows}
      marked=${(/** @type {number} */ row) => shown[row].name === contest.you?.name} /></div>`;
}
