// The end of a game, and its moves.
import { doing, once, useAnswer } from "/static/hall.js";
import { classes, html, nameOf, said, seatsHere, Sheet, t, tn, useEffect, useState } from "/static/kit.js";
import { Confetti, enter, Go, Grid, Icon, PlayerLink } from "/static/parts.js";
import { AverageAttempts } from "/static/screens/scores.js";
import { DOUBLE_TAP_MS, gameOf, go, state } from "/static/store.js";
import { figure, isRace, ordinal } from "/static/words.js";

/** @typedef {import("../types").GameProps} GameProps @typedef {import("../types").Table} Table */

const RESULT_MS = 6000;

/** @param {{props: GameProps, PostgameView?: (props: GameProps) => any, followUp: any, justPlayed: boolean, close: () => void, show: (sheet: string) => void}} given */
export function Result({ props, PostgameView, followUp, justPlayed, close, show }) {
  const { table, seat } = props.update;
  const game = gameOf(table.game);
  const results = [...(table.results ?? [])].sort((one, other) => one.place - other.place);
  const winner = results.find(({ won }) => won)?.seat;
  const alone = table.seats.length === 1;
  const here = seatsHere(props.update);
  const wonHere = here.some((one) => table.verdicts[one] === "won") && !isRace(table);
  const iWon = wonHere && here.length === 1;
  const headline = isRace(table) ? t("Game over") : iWon ? t("You win!") : winner !== undefined ? t("{name} wins", { name: table.seats[winner].name }) : alone ? t("Not this time") : t("It is a draw");
  const figures = (/** @type {import("../types").Result} */ { details, score }) => /** @type {Record<string, number>} */ ({ ...details, score });
  const columns = (game?.score_columns ?? []).filter(({ key }) => key in figures(results[0]));
  const stayed = results.filter((one) => !table.seats[one.seat].left);
  // Where equal scores have different places, the game's other figures say why.
  const isSplit = stayed.some((one) => stayed.some(({ score, place }) => score === one.score && place !== one.place));
  const reasons = isSplit ? columns.filter(({ key }) => key !== "score") : [];
  const place = (/** @type {import("../types").Result} */ one) => {
    const { name, bot, holder } = table.seats[one.seat];
    return [`${ordinal(one.place)}${one.won ? " ★" : ""}`, bot || holder !== null ? nameOf(name) : html`<${PlayerLink} name=${name} />`, one.score,
      ...reasons.map((column) => figure(column, figures(one)[column.key]))];
  };
  return html`
    <${Sheet} heading=${headline} close=${close}>
      ${wonHere && html`<${Confetti} />`}
      ${table.summary && !isRace(table) && html`<p class="summary">${said(table.summary)}</p>`}
      ${alone ? html`
        <dl class="figures">${columns.map((column) => html`<div><dt>${t(column.title)}</dt><dd>${figure(column, figures(results[0])[column.key])}</dd></div>`)}</dl>` : html`
        <${Grid} heading=${t("The final places")} columns=${[t("Place"), t("Name"), t("Score"), ...reasons.map(({ title }) => t(title))]} rows=${results.map(place)}
          marked=${(/** @type {number} */ row) => results[row].seat === (here.length > 1 ? winner : seat)} />`}
      ${table.not_counted && !table.contest && html`<p class="faded">${said(table.not_counted)}</p>`}
      ${seat !== null && !table.contest && table.seats.every(({ holder }) => holder === null) && html`<${Rank} table=${table} won=${iWon} />`}
      ${alone && !table.contest && html`<${AverageAttempts} game=${game} />`}
      ${PostgameView && html`<${PostgameView} key=${JSON.stringify(table.options)} ...${props} />`}
      <div class="row wraps">
        <button class="grows" onClick=${() => show("moves")}>${t("Moves")}</button>
        <${Go} class="button grows" to="/replay/${table.id}">${t("Replay")}<//>
      </div>
      ${table.contest ? html`<${BackToContest} code=${table.contest} unasked=${justPlayed || (seat !== null && state.lobby?.you?.contests.includes(table.contest))} />`
        : html`<${Next} table=${table} seated=${seat !== null} followUp=${followUp} />`}
    <//>`;
}

/** It goes by itself, except for someone who has begun to look through the result. @param {{code: string, unasked: boolean}} props */
function BackToContest({ code, unasked }) {
  const [isDue, setDue] = useState(unasked);
  useEffect(() => {
    if (!isDue) return undefined;
    const stop = new AbortController();
    // A tap that was meant for the game may land on the result.
    const timers = [setTimeout(() => go(`/c/${code}`, { replace: true }), RESULT_MS), setTimeout(() => {
      for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, () => setDue(false), { signal: stop.signal });
    }, DOUBLE_TAP_MS)];
    return () => (timers.forEach(clearTimeout), stop.abort());
  }, [isDue]);
  return html`
    <div class="row sticks">
      <${Go} class=${classes("button main grows", isDue && "runs-out")} style=${{ "--ms": `${RESULT_MS}ms` }} to="/c/${code}"><${Icon} name="scores" />${t("Back to the contest")}<//></div>`;
}

/** @param {{table: Table, seated: boolean, followUp: any}} props */
function Next({ table, seated, followUp }) {
  const names = table.rematch_waiting.filter((name) => name !== state.me?.name);
  const asked = seated && names.length > 0 && names.length === table.rematch_waiting.length;
  const again = doing(async () => enter(await once("rematch", { table: table.id, ready: !table.pregame })));
  return html`
    <div class="row wraps sticks">
      ${followUp}
      <p class="whole good" role="status">${names.length > 0 && tn("{names} is waiting for a rematch.", "{names} are waiting for a rematch.", names.length, { names })}</p>
      ${asked ? html`<button onClick=${doing(() => once("decline_rematch", { table: table.id }))}>${t("No, thanks")}</button>`
        : html`<${Go} class="button" to="/">${t("Lobby")}<//>`}
      ${!seated && table.rematch && html`<${Go} class="button main grows" to="/t/${table.rematch}" watch>${t("Watch the rematch")}<//>`}
      ${seated && html`<button class="main grows" onClick=${again}>${table.seats.length === 1 ? t("Play again") : t("Rematch")}</button>`}
    </div>`;
}

/** @param {{table: Table, won: boolean}} props */
function Rank({ table, won }) {
  const splitting = Object.values(gameOf(table.game)?.options ?? {}).filter(({ splits_boards, name }) => splits_boards && name in table.options);
  const options = Object.fromEntries(splitting.map(({ name }) => [name, table.options[name]]));
  const standing = useAnswer("standing", { name: state.me?.name, game: table.game, options });
  if (!standing) return null;
  const { by_rating: rated, high_score: best, high_score_rank: rank, run_of_wins: run } = standing;
  const people = table.seats.filter((one) => !one.bot || one.standing_in_for).length;
  if (people > 1 && rated) return html`<p class="good">${t("Your rating is {rating}: {place}.", { rating: Math.round(rated.rating), place: ordinal(rated.rank) })}</p>`;
  const place = rank && best?.table === table.id && ordinal(rank);
  return html`
    ${place && (won ? html`<p class="good">${t("Your best yet, and {place} in the hall.", { place })}</p>` : html`<p class="faded">${t("This is {place} in the high scores.", { place })}</p>`)}
    ${won && table.seats.length === 1 && !table.not_counted && run > 0 && html`<p class="good">${t("Run of wins: {count}", { count: run })}</p>`}`;
}

/** @param {GameProps & {describe?: import("../types").GameModule["describe"]}} props */
export function Moves({ update, events, describe }) {
  const rows = events.flatMap((event) => {
    const told = describe?.(event) ?? { left: t("left the game"), timeout: t("ran out of time") }[event.type];
    return told ? [[nameOf(update.table.seats[event.seat]?.name ?? ""), html`<span>${told}</span>`]] : [];
  });
  return html`<${Grid} heading=${t("Moves")} columns=${[t("Player"), t("Move")]} rows=${rows} />`;
}
