import { loadPart } from "/static/game-module.js";
import { doing, once } from "/static/hall.js";
import { classes, html, nameOf, Person, seatsHere, t, tc, tn, useRef, useState } from "/static/kit.js";
import { addressOf, Chat, Choices, Icon } from "/static/parts.js";
import { Readiness } from "/static/screens/lobby.js";
import { levels } from "/static/screens/new-table.js";
import { gameOf, tell } from "/static/store.js";
import { freeSeats, progress } from "/static/words.js";

/** @param {{update: import("../types").Update, remarks: import("../types").Remark[], pregame: any, leave: (event: Event) => unknown}} props */
export function WaitingRoom({ update, remarks, pregame, leave }) {
  const [{ table, seat }, here] = [update, seatsHere(update)];
  const [guests, setGuests] = useState(/** @type {typeof import("./guests.js") | null} */ (null));
  const [level, setLevel] = useState("medium");
  const asking = (/** @type {keyof import("../types").Results} */ method, more = {}) => doing(() => once(method, { table: table.id, ...more }));
  const game = gameOf(table.game);
  const free = table.max_seats - table.seats.length;
  const ready = seat !== null && table.seats[seat].ready;
  const couldStart = !table.hosted && table.seats.length >= Math.max(2, game?.min_seats ?? 0) && table.seats.length < table.min_seats;
  const startsAtOnce = (table.pregame || here.length > 1) && !table.hosted && table.seats.length >= table.min_seats && table.seats.every((one, number) => one.bot || here.includes(number));
  const mayAddGuest = seat !== null && free > 0 && here.length < (game?.seats_per_device ?? 1);
  const company = html`
    ${mayAddGuest && html`
      <button onClick=${doing(async () => setGuests(await loadPart("/static/screens/guests.js")))}><${Icon} name="me" />${t("Add a player on this device")}</button>`}
    <${Invitation} table=${table} />
    ${seat !== null && free > 0 && game?.has_bots && html`
      <div class="panel spread wraps"><${Choices} label=${t("The computer's level")} choices=${levels(game)} value=${level} choose=${setLevel} />
        <button onClick=${asking("add_bot", { level })}>${t("Add a bot")}</button></div>`}`;
  return html`
    <div class="page columns">
      <div class="stack">
        <ol class="panel seats" aria-label=${t("Seats")}>
          ${table.seats.map((one, number) => html`
            <li class="row"><span class="grows"><${Person} ...${one} />
              <span class="faded"> ${number === seat ? t("(you)") : here.includes(number) ? t("(on this device)")
                : one.holder !== null ? t("(with {name})", { name: table.seats[one.holder].name }) : Object.fromEntries(levels(game))[one.expert ? "expert" : one.level ?? ""]}</span></span>
              <${Readiness} table=${table} seat=${one} />
              ${seat !== null && (one.bot || one.holder === seat) && html`
                <button class="plain" aria-label=${t("Remove {name}", { name: nameOf(one.name) })} onClick=${asking(one.bot ? "remove_bot" : "remove_guest", { seat: number })}>✕</button>`}</li>`)}
          ${table.kept_for.map((name) => html`<li class="row faded">○ ${t("Kept for {name}", { name })}</li>`)}
          ${table.declined.map((name) => html`<li class="row faded">✕ ${t("{name} does not want a rematch.", { name })}</li>`)}
          ${free > 0 && !table.kept_for.length && html`<li class="row faded">○ ${tn("{count} free seat", "{count} free seats", free)}</li>`}
        </ol>
        ${pregame}
        ${seat === null ? freeSeats(table) > 0 && html`<button class="main" onClick=${asking("sit")}>${t("Sit down")}</button>` : html`
          <div class=${classes("row wraps", table.pregame && "sticks")}>
            <button onClick=${leave}>${t("Leave")}</button>
            ${couldStart && html`<button onClick=${asking("stop_waiting")}>${t("Play without waiting")}</button>`}
            <button class=${classes("grows", !ready && "main")} onClick=${asking("ready", { ready: !ready })}>
              ${ready ? t("Not ready after all") : startsAtOnce ? tc("begin a game", "Start") : t("I am ready")}</button>
          </div>`}
        ${!table.pregame && company}
      </div>
      <div class="stack">
        ${table.pregame && table.max_seats > 1 && company}
        <div class="panel"><${Chat} remarks=${remarks} table=${table.id} /></div>
      </div>
    </div>
    ${guests && html`<${guests.AddGuest} table=${table} close=${() => setGuests(null)} />`}`;
}

/** @param {{table: import("../types").Table}} props */
function Invitation({ table }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copy() {
    field.current?.select();
    // `navigator.clipboard` is withheld from a page on plain http.
    tell(document.execCommand("copy") ? t("The link is copied.") : t("Press on the link to copy it."));
  }
  return html`
    <div class="panel stack tight">
      ${table.private && html`<p><span class="tag lit">${t("Private")}</span> ${t("Only people with its code or link can find this table.")}</p>`}
      <div class="row">
        <img class="qr" src="/t/${table.id}/qr.svg" alt=${t("A QR code that leads to this table")} width="140" height="140" />
        <div class="grows"><p class="faded">${t("Scan it, or join by code")}</p><p class="code" translate=${false}>${table.id}</p><p role="status">${progress(table)}</p></div>
      </div>
      <div class="row">
        <input ref=${field} aria-label=${t("The link to this table")} value=${addressOf(`/t/${table.id}`)} readonly />
        <button onClick=${copy}>${t("Copy")}</button>
      </div>
    </div>`;
}
