// A contest, from letting players in to its winner.
import { download, own, wantsSemicolons } from "/static/host/commands.js";
import { Grave, NextStep } from "/static/host/parts.js";
import { People } from "/static/host/people.js";
import { fitted } from "/static/host/plans.js";
import { Progress } from "/static/host/progress.js";
import { changing, look, organise } from "/static/host/room.js";
import { RoundInShort, Rounds } from "/static/host/rounds.js";
import { Standings } from "/static/host/standings.js";
import { become, doing, once } from "/static/hall.js";
import { duration, html, listed, t, tn } from "/static/kit.js";
import { Choices, Field, filledIn, Icon } from "/static/parts.js";
import { go, state, tell } from "/static/store.js";

/** @typedef {import("../api").Contest} Contest @typedef {import("./plans").Round} Round @typedef {{contest: Contest}} Props */

const PUT_AWAY_KEPT = 20;

/** @param {{id: string, title: string, created: string}} contest */
export const saveCsv = ({ id, title, created }) => doing(async () =>
  download(`${title} ${created.slice(0, 10)}.csv`, await once("contest_csv", { contest: id, semicolons: wantsSemicolons() })));

/** @param {Contest} contest @returns {[string, () => Promise<unknown>]} */
function nextStep({ id, status, in_play: inPlay, round, next }) {
  if (status === "finished") return [t("Start afresh"), async () => (own.set("put away", [id, ...own.get("put away") ?? []].slice(0, PUT_AWAY_KEPT)), go("/host"))];
  if (!inPlay) return [t("Start round {number}", { number: round + 1 }), () => organise("start_round", { number: round + 1 })];
  return [next ? t("End the round") : t("End the round and show the winner"), () => organise("end_round", { number: round })];
}

/** @param {Props} props */
function Stage({ contest }) {
  const { title, status, in_play: inPlay, round, rounds, players, latest, next, standings, ms_left: left } = contest;
  const winners = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const names = html`<bdi>${listed(winners.slice(0, 3))}${winners.length > 3 && " …"}</bdi>`;
  const shown = inPlay ? latest : next;
  const headline = status === "finished" ? (winners.length > 1 ? t("{names} draw", { names }) : winners.length ? t("{name} wins", { name: names }) : t("Nobody wins"))
    : inPlay ? t("Round {number} of {rounds}", { number: round, rounds })
    : round ? t("Round {number} is over", { number: round })
    : players ? tn("{count} player is in", "{count} players are in", players) : t("Waiting for players…");
  return html`
    <section class="stage-card stack">
      <div class="spread"><div class="grows"><p><bdi>${title}</bdi></p><h1 aria-live="polite">${headline}</h1></div>
        ${status === "finished" && html`<${Icon} name="scores" />`}
        ${left !== null && html`<b class="clock" role="timer" aria-label=${t("Time left")}>${duration(Math.ceil(left / 1000))}</b>`}</div>
      ${shown && html`<div class="row round"><${RoundInShort} round=${shown} label=${!inPlay && t("Next")} /></div>`}
    </section>`;
}

/** The host is seated only if they ask. They play in a tab of its own. @param {Props} props */
function HostPlays({ contest: { you } }) {
  const signIn = () => state.me && become(state.me);
  if (!you || you.left) return html`<button onClick=${changing(() => organise("join_contest").then(signIn))}>${t("I play too")}</button>`;
  return html`
    <a class="button" href="/" target="_blank" onClick=${signIn}>${t("Open my game")}</a>
    <button onClick=${changing(() => organise("leave_contest"))}>${t("Stop playing")}</button>`;
}

/** @param {Props} props */
export function Running({ contest }) {
  const { format, status, in_play: inPlay, round, plan, latest, top } = contest;
  const [words, step] = nextStep(contest);
  const isOver = status === "finished";
  const tops = [...new Set([0, 3, 5, 10, top ?? 0])].map((count) => [count, count ? String(count) : t("All places")]);
  const showTop = (/** @type {number} */ count) => organise("change_contest", { top: count }).then(look, (error) => tell(error.message));
  return html`
    <${Stage} contest=${contest} />
    ${inPlay ? html`<${Progress} contest=${contest} />` : round ? html`<${Standings} contest=${contest} />` : html`<${People} />`}
    ${inPlay && round > 1 && html`<details class="panel folded"><summary>${t("Standings")}</summary><${Standings} contest=${contest} /></details>`}
    ${!(isOver && format === "knockout") && html`
      <section class="panel stack tight later"><h2>${t("Rounds to come")}</h2>
        <${Rounds} rounds=${isOver ? [] : plan} format=${format} before=${format === "swiss" || isOver ? round : 0} usual=${plan.at(-1) ?? latest}
          fit=${(/** @type {Round} */ one) => fitted(one, format, null)}
          set=${(/** @type {Round[]} */ rounds) => organise("change_contest", { plan: rounds })}
          add=${(/** @type {Round} */ one) => organise("add_round", { round: one })} /></section>`}
    <section class="panel stack later">
      <${Choices} label=${t("Places that the players see")} choices=${tops} value=${top ?? 0} choose=${showTop} />
      <div class="row wraps">
        ${!isOver && html`<${HostPlays} contest=${contest} />`}
        ${round > 0 && html`<button onClick=${saveCsv(contest)}>${t("Save as a spreadsheet")}</button>`}</div>
      <details><summary>${t("More options")}</summary><div class="stack">
        <form class="row ends-level" onSubmit=${changing((event) => organise("change_contest", filledIn(event)))}>
          <${Field} label=${t("Title")} name="title" maxlength="60" required defaultValue=${contest.title} /><button>${t("Save")}</button></form>
        <div class="row wraps">
          ${status === "playing" && html`
            <${Grave} label=${t("Finish now")} warning=${t("Games in play are scored as they stand, and no more rounds are played.")} work=${() => organise("finish_contest")} />`}
          <${Grave} label=${t("Throw it away")} warning=${t("The contest, its standings and its games in play will be gone for good.")}
            work=${() => organise("cancel_contest").then(() => go("/host"))} /></div>
      </div></details>
    </section>
    <${NextStep} step="${status} ${round} ${inPlay}" work=${step}>${words}<//>`;
}
