// One contest as a player follows it: before the start, between its rounds, and at the end.
import { doing, once, sleep } from "/static/hall.js";
import { Confirm, decimal, html, nameOf, t, useEffect, useState } from "/static/kit.js";
import { Confetti, Go, Icon, saveFile } from "/static/parts.js";
import { Podium } from "/static/podium.js";
import { poll } from "/static/polls.js";
import { Entrants, OwnPlace, Standings } from "/static/screens/contest-places.js";
import { NextRound, RoundInPlay } from "/static/screens/contest-round.js";
import { go, state, tell } from "/static/store.js";
import { stage } from "/static/words.js";

/** @typedef {import("../api").Contest} Shown */

/** Between polls, and up to as much again by chance, so that a room's phones don't all ask at once. */
const PAUSE_MS = 700;

/** @param {Shown} contest */
const isIn = ({ you }) => Boolean(you && !you.left);

/** Its link enrols, as a table's seats. But nobody walks into a knockout's final by following one. @param {Shown} contest */
const admitsAtOnce = ({ status, format, you, may_organise: mayOrganise }) =>
  !you && !mayOrganise && (status === "waiting" || (status === "playing" && format === "swiss"));

/** The contest, and a way to change it that shows the answer at once. @param {string} code */
function useContest(code) {
  const [contest, setContest] = useState(/** @type {(Shown & {heardAt: number}) | null} */ (null));
  const hear = (/** @type {Shown} */ news) => setContest((old) => (old && old.seq > news.seq ? old : { ...news, heardAt: performance.now() }));
  const change = (/** @type {"join_contest" | "leave_contest"} */ method) => once(method, { contest: code, brief: true }).then(hear);
  useEffect(() => {
    const stop = new AbortController();
    (async () => {
      for (let since = 0; !stop.signal.aborted; await sleep(PAUSE_MS * (1 + Math.random()))) {
        const news = await poll("contest", { contest: code, since, brief: true }, stop.signal);
        if (!history.state && !stop.signal.aborted) {
          go(location.pathname, { replace: true }); // So that a reload does not enrol someone who has left.
          if (admitsAtOnce(news)) await change("join_contest").catch((error) => tell(error.message));
        }
        hear(news);
        since = news.seq;
      }
    })().catch((error) => {
      if (stop.signal.aborted || !state.me) return;
      tell(error.message);
      go("/", { replace: true });
    });
    return () => stop.abort();
  }, [code]);
  return { contest, change };
}

/** @param {{code: string}} props */
export function Contest({ code }) {
  const { contest, change } = useContest(code);
  const [doubted, setDoubted] = useState("");
  if (!contest) return html`<p class="empty">${t("Loading…")}</p>`;
  const { status, round, you, in_play: inPlay } = contest;
  const close = () => setDoubted("");
  const [endRound, startRound] = [() => once("end_round", { contest: code, number: round }), () => once("start_round", { contest: code, number: round + 1 })];
  // Where the comma is the decimal mark, a spreadsheet expects semicolons.
  const save = async () => saveFile(`contest-${code}.csv`, "text/csv", await once("contest_csv", { contest: code, semicolons: decimal(0.5, 1).includes(",") }));
  return html`
    <div class="contest narrow stack">
      <div class="spread wraps"><h1><bdi>${contest.title}</bdi></h1><span class="tag" role="status">${stage(contest)}</span></div>
      ${status !== "finished" && !isIn(contest) && html`<button class=${!contest.may_organise && "main large"} onClick=${doing(() => change("join_contest"))}>${t("Join")}</button>`}
      ${contest.may_organise && status !== "finished" && (inPlay
        ? html`<button onClick=${() => setDoubted(`round ${round}`)}>${t("End the round")}</button>`
        : html`<button class="main large" onClick=${doing(startRound)}><${Icon} name="play" />${t("Start round {number}", { number: round + 1 })}</button>`)}
      ${inPlay ? html`<${RoundInPlay} contest=${contest} />` : you && html`<${OwnPlace} contest=${contest} you=${you} />`}
      ${status === "finished" && html`
        ${you && you.rank <= 3 && html`<${Confetti} />`}
        <${Podium} standings=${contest.standings} names=${(/** @type {Shown["standings"]} */ places) => places.map(({ name }) => html`<p><bdi>${nameOf(name)}</bdi></p>`)} />`}
      ${status === "waiting" ? html`<${Entrants} contest=${contest} />` : (round > 1 || !inPlay) && html`<${Standings} contest=${contest} />`}
      ${!inPlay && contest.next && html`<${NextRound} key=${JSON.stringify([round, contest.next])} contest=${contest} next=${contest.next} />`}
      ${status === "finished" ? html`
        <div class="row wraps"><button class="grows" onClick=${doing(save)}>${t("Save the standings as CSV")}</button>
          <${Go} class="button main grows" to="/">${t("Lobby")}<//></div>`
        : isIn(contest) && html`<button class="faded quiet" onClick=${() => setDoubted("leaving")}>${t("Leave the contest")}</button>`}
    </div>
    ${doubted === "leaving" && html`
      <${Confirm} heading=${t("Leave the contest?")} yes=${t("Yes, leave")} confirm=${doing(() => change("leave_contest").then(close))} close=${close}>
        <p>${t("You keep your points, and are not seated again. A game that you are playing in it is resigned.")}</p><//>`}
    ${doubted === `round ${round}` && inPlay && html`
      <${Confirm} heading=${t("End the round now?")} yes=${t("Yes, end it")} confirm=${doing(() => endRound().then(close))} close=${close}>
        <p>${t("Its games are scored as they stand.")}</p><//>`}`;
}
