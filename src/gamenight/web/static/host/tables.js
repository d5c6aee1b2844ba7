// Tables: opening, filling, starting, saving and closing them.
import { admin, download, post, useCommand } from "/static/host/commands.js";
import { Grave, Panel, titleOf } from "/static/host/parts.js";
import { roundOf } from "/static/host/plans.js";
import { changing, room } from "/static/host/room.js";
import { RoundForm } from "/static/host/round-form.js";
import { doing } from "/static/hall.js";
import { html, Person, Sheet, t, tc, useRef, useState } from "/static/kit.js";
import { Chat, GameIcon } from "/static/parts.js";
import { state, tell } from "/static/store.js";
import { progress, summary } from "/static/words.js";

/** @typedef {import("../types").Table & {in_lobby: boolean}} Table @typedef {import("./plans").Round} Round */

export function Tables() {
  const tables = /** @type {Table[] | null} */ (useCommand("tables", {}, room.looks));
  const [opened, open] = useState("");
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const close = () => open("");
  const table = tables?.find(({ id }) => id === opened);
  const load = changing(async ({ target }) => post("/admin/load", target.files[0]).finally(() => (target.value = "")));
  const openOne = (/** @type {Round} */ { game, options, table_size: most, turn_seconds: clock }) =>
    admin("new", { game, options, max_seats: most, turn_seconds: clock || null });
  return html`
    <h1>${t("Tables")}</h1>
    <div class="row wraps">
      <button class="main" onClick=${() => open("seat")}>${t("Seat everyone")}</button>
      <button onClick=${() => open("new")}>${t("New table")}</button>
      ${tables?.some(({ hosted, status }) => hosted && status === "waiting") && html`<button onClick=${changing(() => admin("start_all"))}>${t("Start all")}</button>`}
      <button onClick=${() => chooser.current?.click()}>${t("Load a saved game")}</button><input ref=${chooser} type="file" hidden onChange=${load} /></div>
    ${tables?.length === 0 && html`<p class="panel empty">${t("No tables are open.")}</p>`}
    <ul class="rounds">${tables?.map((one) => html`
      <li key=${one.id}><button class="panel" onClick=${() => open(one.id)}>
        <span class="spread"><span class="tag" translate=${false}>${one.id}</span><small>${progress(one)}</small></span>
        <span class="row"><${GameIcon} game=${one.game} /><span class="grows"><b>${titleOf(one.game)}</b><small class="faded">${summary(one.game, one.options)}</small></span></span>
        <span class="row wraps">${one.seats.map(({ name, online }) => html`<${Person} name=${name} online=${online} />`)}</span></button></li>`)}</ul>
    ${opened === "new" && html`
      <${RoundForm} heading=${t("New table")} round=${roundOf(state.info.games[0].id)} settled=${["minutes"]} yes=${t("Open the table")} save=${openOne} close=${close} />`}
    ${opened === "seat" && html`<${SeatEveryone} close=${close} />`}
    ${table && html`<${TableSheet} table=${table} close=${close} />`}`;
}

/** @param {{close: () => void}} props */
function SeatEveryone({ close }) {
  const [how, setHow] = useState({ start: true, interrupt: false });
  const [without, setWithout] = useState(/** @type {string[]} */ ([]));
  const here = room.people.filter(({ online, is_host: isHost }) => online && !isHost).map(({ name }) => name);
  async function seat(/** @type {Round} */ { game, options, table_size: size }) {
    const { busy } = await admin("seat", { game, options, size, ...how, without: without.filter((name) => here.includes(name)) });
    if (busy.length) tell(t("Left at their games: {names}", { names: busy }));
  }
  const box = (/** @type {any} */ label, /** @type {boolean} */ on, /** @type {() => void} */ flip) => html`
    <label class="switch"><input type="checkbox" checked=${on} onChange=${flip} />${label}</label>`;
  return html`
    <${RoundForm} heading=${t("Seat everyone")} round=${roundOf(state.info.games[0].id)} settled=${["minutes", "turn_seconds"]} yes=${t("Seat everyone")} save=${seat} close=${close}>
      ${box(t("Start at once"), how.start, () => setHow({ ...how, start: !how.start }))}
      ${box(t("Break off games in play"), how.interrupt, () => setHow({ ...how, interrupt: !how.interrupt }))}
      <details><summary>${t("Who plays")}</summary>${here.map((name) => box(html`<bdi>${name}</bdi>`, !without.includes(name),
        () => setWithout(without.includes(name) ? without.filter((one) => one !== name) : [...without, name])))}</details>
    <//>`;
}

/** @param {{table: Table, close: () => void}} props */
function TableSheet({ table: { id, game, status, stopped, in_lobby: inLobby }, close }) {
  const remarks = useCommand("chat_log", { table: id }, room.looks) ?? [];
  const save = doing(async () => download(`${game}-${id}.json`, `${JSON.stringify(await admin("record", { table: id }))}\n`));
  return html`
    <${Sheet} heading=${titleOf(game)} close=${close}>
      <p class="code" translate=${false}>${id}</p>
      <div class="row wraps">
        ${status === "waiting"
          ? html`<button class="main" onClick=${changing(() => admin("start", { table: id }))}>${tc("begin a game", "Start")}</button>`
          : html`<button onClick=${save}>${t("Save the game to a file")}</button>`}
        ${(stopped || !inLobby) && html`<button onClick=${changing(() => admin("load", { table: id }))}>${t("Put it in the lobby")}</button>`}
        <${Grave} label=${t("Throw it away")} warning=${t("The table and its game will be gone for good, with no scores.")} work=${() => admin("close", { table: id, force: true }).then(close)} />
      </div>
      <${Panel} heading=${t("Chat")}><${Chat} remarks=${remarks} table=${id} /><//>
    <//>`;
}
