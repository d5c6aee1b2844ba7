import { doing, once, useAnswer } from "/static/hall.js";
import { classes, date, html, Person, t, tc, tn } from "/static/kit.js";
import { tableInSight } from "/static/own-tables.js";
import { Chat, filledIn, GameIcon, Go, Icon, profileOf } from "/static/parts.js";
import { Assignments } from "/static/screens/assignments.js";
import { go, ownSeat, state } from "/static/store.js";
import { freeSeats, progress, stage, summary, title } from "/static/words.js";

const MOST_TABLES = 60;

/** @typedef {import("../types").Table} Table */

/** @param {{table: Table, seat: import("../types").Seat}} props */
export const Readiness = ({ table, seat }) =>
  table.status === "waiting" && html`<span class=${classes("readiness", seat.ready && "ready")}>${seat.ready ? `✓ ${t("ready")}` : `… ${t("not ready")}`}</span>`;

/** Why one of the player's own tables wants them. @param {Table} table @param {import("../api").OwnSeat} own */
function call(table, own) {
  if (own.away) return t("You are marked as away. The others may go on without you.");
  if (own.seat === null) return table.is_rematch && own.your_turn ? t("A rematch is waiting for you.") : t("A seat is kept for you.");
  return own.your_turn && (table.status === "waiting" ? t("Someone is ready, and is waiting for you.") : t("Your turn"));
}

/** @param {{table: Table}} props */
function TableCard({ table }) {
  const [free, own] = [freeSeats(table), ownSeat(table.id)];
  const seated = own && own.seat !== null;
  const wanted = own && call(table, own);
  const facts = [table.private && t("Private"), progress(table), table.spectators > 0 && tn("{count} watching", "{count} watching", table.spectators)];
  return html`
    <li class="panel stack tight" data-table=${table.id}>
      <div class="row">
        <${GameIcon} game=${table.game} />
        <div class="grows"><h3>${title(table)}</h3><p class="faded">${summary(table.game, table.options)}</p></div>
        <span class="tag" translate=${false}>${table.id}</span>
      </div>
      ${wanted && html`<p class="announcement">▸ ${wanted}</p>`}
      <ul class="chips">
        ${table.seats.map((seat) => html`
          <li><${Person} ...${seat} /><${Readiness} table=${table} seat=${seat} />${seat.left && html`<span class="readiness">${tc("a player has gone", "left")}</span>`}</li>`)}
        ${free > 0 && html`<li class="free">${tn("{count} free seat", "{count} free seats", free)}</li>`}
      </ul>
      <div class="row wraps ends">
        <p class="faded">${facts.filter(Boolean).join(" · ")}</p>
        <div class="row wraps ends">
          ${!own && html`<${Go} class="button" to="/t/${table.id}" watch>${t("Watch")}<//>`}
          ${own && !seated && table.is_rematch && html`<button onClick=${doing(() => once("decline_rematch", { table: table.id }))}>${t("No, thanks")}</button>`}
          ${(own || free > 0) && html`<${Go} class="button main" to="/t/${table.id}">${seated ? t("Your seat") : t("Sit down")}<//>`}
        </div>
      </div>
    </li>`;
}

/** @param {{tables: Table[]}} props */
const TableCards = ({ tables }) => html`<ul class="cards">${tables.map((table) => html`<${TableCard} key=${table.id} table=${table} />`)}</ul>`;

/** @param {{contests: import("../api").ListedContest[]}} props */
export const ContestCards = ({ contests }) => html`
  <ul class="cards">${contests.map((one) => {
    const isOpen = one.status !== "finished" && !state.lobby?.you?.contests.includes(one.id);
    const join = doing(() => once("join_contest", { contest: one.id, brief: true }).then(() => tableInSight() || go(`/c/${one.id}`)));
    return html`
      <li key=${one.id} class="panel row wraps ends">
        <span class="cup"><${Icon} name="scores" /></span>
        <div class="grows fills"><h3><bdi>${one.title}</bdi></h3>
          <p class="faded">${one.status === "finished" ? date(one.created) : stage(one)} · ${tn("{count} player", "{count} players", one.players)}</p></div>
        <${Go} class="button" to="/c/${one.id}">${tc("a contest", "Open")}<//>
        ${isOpen && html`<button class="main" onClick=${join}>${t("Join")}</button>`}
      </li>`;
  })}</ul>`;

/** @param {Table} table */
const urgency = (table) => {
  const own = ownSeat(table.id);
  return Number(Boolean(own && call(table, own)));
};

export function Lobby() {
  const { lobby, info } = state;
  const due = useAnswer("cards_due");
  if (!lobby) return null;
  const mine = lobby.tables.filter(({ id }) => ownSeat(id)).sort((one, other) => urgency(other) - urgency(one));
  const others = lobby.tables.filter(({ id }) => !ownSeat(id)).slice(0, MOST_TABLES);
  const online = lobby.players.filter((one) => one.online).length;
  const yours = mine.length > 0 && html`<h2>${t("Your tables")}</h2><${TableCards} tables=${mine} />`;
  const isAwaited = mine.some((table) => table.max_seats > 1 && urgency(table));
  const byCode = (/** @type {Event} */ event) => {
    event.preventDefault();
    go(`/t/${filledIn(event).code.replace(/[^a-z0-9]/gi, "").toUpperCase() || "-"}`);
  };
  return html`
    <h1 class="unseen">${t("Lobby")}</h1>
    <div class="columns">
      <div class="stack">
        ${isAwaited && yours}
        ${lobby.you?.class_name && html`<${Assignments} />`}
        ${!isAwaited && yours}
        ${lobby.contests.length > 0 && html`<h2>${t("Contests")}</h2><${ContestCards} contests=${lobby.contests} />`}
        <div class="spread wraps"><h2>${t("Start a game")}</h2>
          ${Boolean(due) && html`<${Go} class="tag lit" to="/decks">${tn("{count} card is due", "{count} cards are due", due ?? 0)} ›<//>`}</div>
        <ul class="shelf">${info.games.map((game) => html`
          <li><${Go} to="/new?game=${game.id}"><${GameIcon} game=${game.id} /><b>${t(game.title)}</b><small>${t(game.tagline)}</small><//></li>`)}</ul>
        <h2>${t("Tables")}</h2>
        ${others.length > 0 ? html`<${TableCards} tables=${others} />`
          : html`<p class="panel empty">${mine.length ? t("There are no other tables.") : t("No tables yet. Be the first!")}</p>`}
        <form class="row" onSubmit=${byCode}>
          <input name="code" aria-label=${t("A table's code")} placeholder=${t("Have a code?")} autocapitalize="characters" autocomplete="off" required />
          <button>${t("Join")}</button>
        </form>
      </div>
      <div class="stack">
        <h2>${tn("{count} online", "{count} online", online)}</h2>
        <ul class="chips">${lobby.players.slice(0, 100).map((person) => html`<li><${Go} to=${profileOf(person.name)}><${Person} ...${person} /><//></li>`)}</ul>
        <h2>${t("Chat")}</h2>
        <div class="panel"><${Chat} remarks=${lobby.chat} table=${null} /></div>
      </div>
    </div>`;
}
