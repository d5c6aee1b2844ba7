import { useAnswer } from "/static/hall.js";
import { date, html, said, t, tc, useState } from "/static/kit.js";
import { GameIcon, Go, Icon } from "/static/parts.js";
import { ownSeat, state } from "/static/store.js";
import { isRace, ordinal, progress, summary, title } from "/static/words.js";

const PAGE = 30;

/** @param {import("../types").Table} table */
function outcome(table) {
  const seat = table.seat ?? -1;
  if (table.seats[seat]?.left) return tc("my game", "Left");
  if (!table.results) return ownSeat(table.id)?.your_turn && table.status === "playing" ? t("Your turn") : progress(table);
  if (isRace(table)) return t("Finished");
  const verdict = table.verdicts[seat];
  if (verdict === "won") return `★ ${tc("my game", "Won")}`;
  if (verdict === "stood_in") return t("A bot finished");
  return verdict === "lost" ? tc("my game", "Lost") : verdict === "drew" ? tc("my game", "Draw") : ordinal(table.results[seat].place);
}

export function MyGames() {
  const [offset, setOffset] = useState(0);
  const tables = useAnswer("my_games", { limit: PAGE + 1, offset }, JSON.stringify(state.lobby?.you?.seats));
  return html`
    <div class="spread wraps"><h1>${t("My games")}</h1><${Go} class="button" to="/contests"><${Icon} name="scores" />${t("Contests")}<//></div>
    ${tables?.length === 0 && html`<p class="panel empty">${t("You have no games yet. Start one from the lobby.")}</p>`}
    <ul class="cards">${tables?.slice(0, PAGE).map((table) => {
      const names = table.seats.filter((_, number) => number !== table.seat).map(({ name }) => name);
      return html`
        <li><${Go} class="panel stack tight" to="/t/${table.id}">
          <span class="row"><${GameIcon} game=${table.game} />
            <span class="grows lines">
              <span class="spread wraps"><b>${title(table)}</b><span class=${table.results ? "tag" : "tag lit"}>${outcome(table)}</span></span>
              <small class="faded">${summary(table.game, table.options)}</small>
              <small class="faded">${date(table.created)} · ${names.length ? t("with {names}", { names }) : t("alone")}</small></span></span>
          ${table.summary && html`<small>${said(table.summary)}</small>`}
        <//></li>`;
    })}</ul>
    <div class="row">
      ${offset > 0 && html`<button onClick=${() => setOffset(offset - PAGE)}>${t("Newer")}</button>`}
      ${tables && tables.length > PAGE && html`<button onClick=${() => setOffset(offset + PAGE)}>${t("Older")}</button>`}
    </div>`;
}
