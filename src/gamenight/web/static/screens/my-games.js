import { useAnswer } from "/static/hall.js";
import { html, useState } from "/static/kit.js";
import { GameIcon, Go } from "/static/parts.js";
import { mySeat, ordinal, progress, summary, title } from "/static/words.js";

const PAGE = 30;

/** @param {import("../types").Table} table */
function outcome(table) {
  const mine = table.results?.[mySeat(table)];
  if (table.seats[mySeat(table)]?.left) return "Left";
  if (!mine) return progress(table);
  return mine.won ? "★ Won" : table.seats.length === 1 ? "Lost" : mine.place === 1 ? "Draw" : ordinal(mine.place);
}

export function MyGames() {
  const [offset, setOffset] = useState(0);
  /** @type {import("../types").Table[] | null} */
  const tables = useAnswer("my_games", { limit: PAGE + 1, offset });
  return html`
    <h1>My games</h1>
    ${tables?.length === 0 && html`<p class="panel empty">You have no games yet. Start one from the lobby.</p>`}
    <ul class="cards">${tables?.slice(0, PAGE).map((table) => {
      const others = table.seats.filter((_, number) => number !== mySeat(table)).map(({ name }) => name).join(", ");
      return html`
        <li><${Go} class="panel row" to="/t/${table.id}">
          <${GameIcon} game=${table.game} />
          <span class="grows lines"><b>${title(table)}</b><small class="faded">${summary(table.game, table.options)}</small>
            <small class="faded">${table.created.slice(0, 10)} · ${others ? html`with <bdi>${others}</bdi>` : "alone"}</small></span>
          <span class=${table.results ? "tag" : "tag lit"}>${outcome(table)}</span>
        <//></li>`;
    })}</ul>
    <div class="row">
      ${offset > 0 && html`<button onClick=${() => setOffset(offset - PAGE)}>Newer</button>`}
      ${tables && tables.length > PAGE && html`<button onClick=${() => setOffset(offset + PAGE)}>Older</button>`}
    </div>`;
}
