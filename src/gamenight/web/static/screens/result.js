// The end of a game, and its moves.
import { doing, once, useAnswer } from "/static/hall.js";
import { html, Sheet } from "/static/kit.js";
import { enter, Go, Grid } from "/static/parts.js";
import { gameOf, state } from "/static/store.js";
import { figure, ordinal } from "/static/words.js";

/** @typedef {import("../types").GameProps} GameProps */

/** @type {Record<string, string>} */
const IN_EVERY_GAME = { left: "left the game", timeout: "ran out of time" };

/** @param {{props: GameProps, PostgameView?: (props: GameProps) => any, close: () => void, show: (sheet: string) => void}} given */
export function Result({ props, PostgameView, close, show }) {
  const { table, seat } = props.update;
  const results = [...(table.results ?? [])].sort((one, other) => one.place - other.place);
  const winner = results.find(({ won }) => won)?.seat;
  const alone = table.seats.length === 1;
  const iWon = winner !== undefined && winner === seat && !table.seats[winner].bot;
  const headline = iWon ? "You win!" : winner !== undefined ? `${table.seats[winner].name} wins` : alone ? "Not this time" : "It is a draw";
  const figures = (/** @type {import("../types").Result} */ { details, score }) => /** @type {Record<string, number>} */ ({ ...details, score });
  const columns = (gameOf(table.game)?.score_columns ?? []).filter(({ key }) => key in figures(results[0]));
  return html`
    <${Sheet} heading=${headline} close=${close}>
      ${iWon && html`<div class="confetti" aria-hidden="true">${Array.from({ length: 24 }, (_, n) => html`<i style=${{ "--n": n, "--late": (n * 7) % 11 }} />`)}</div>`}
      ${alone ? html`
        <dl class="figures">${columns.map((column) => html`<div><dt>${column.title}</dt><dd>${figure(column, figures(results[0])[column.key])}</dd></div>`)}</dl>` : html`
        <${Grid} heading="Places" columns=${["Place", "Name", "Score"]} marked=${(/** @type {any[]} */ row) => row[1] === state.me?.name}
          rows=${results.map((one) => [`${ordinal(one.place)}${one.won ? " ★" : ""}`, table.seats[one.seat].name, one.score])} />`}
      ${seat !== null && html`<${Rank} table=${table} won=${iWon} />`}
      ${PostgameView && html`<${PostgameView} key=${JSON.stringify(table.options)} ...${props} />`}
      ${table.rematch && !alone && html`<p role="status">A rematch is waiting.</p>`}
      <div class="row sticks">
        <${Go} class="button" to="/">Lobby<//>
        <button onClick=${() => show("moves")}>Moves</button>
        ${seat === null && table.rematch && html`<${Go} class="button main grows" to="/t/${table.rematch}" watch>Watch it<//>`}
        ${seat !== null && html`<button class="main grows" onClick=${doing(async () => enter(await once("rematch", { table: table.id })))}>${alone ? "Play again" : "Rematch"}</button>`}
      </div>
    <//>`;
}

/** @param {{table: import("../types").Table, won: boolean}} props */
function Rank({ table, won }) {
  const splitting = Object.values(gameOf(table.game)?.options ?? {}).filter(({ splits_boards, name }) => splits_boards && name in table.options);
  const options = Object.fromEntries(splitting.map(({ name }) => [name, table.options[name]]));
  const standing = useAnswer("standing", { name: state.me?.name, game: table.game, options });
  const people = table.seats.filter((one) => !one.bot || one.standing_in_for).length;
  if (people > 1 && standing?.by_rating) return html`<p class="good">Your rating is ${standing.by_rating.rating.toFixed(0)}: ${ordinal(standing.by_rating.rank)}.</p>`;
  if (!standing?.high_score_rank || standing.high_score?.table !== table.id) return null;
  const place = ordinal(standing.high_score_rank);
  return won ? html`<p class="good">Your best yet, and ${place} in the hall.</p>` : html`<p class="faded">This is ${place} in the high scores.</p>`;
}

/** @param {GameProps & {describe?: import("../types").GameModule["describe"]}} props */
export function Moves({ update, events, describe }) {
  const rows = events
    .map((event) => [update.table.seats[event.seat]?.name ?? "", describe?.(event) ?? IN_EVERY_GAME[event.type]])
    .filter(([, told]) => told);
  return html`<${Grid} heading="Moves" columns=${["Player", "Move"]} rows=${rows} />`;
}
