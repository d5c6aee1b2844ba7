// Seating guests, who play on this device and have no account.
import { doing, once } from "/static/hall.js";
import { html, Sheet, t } from "/static/kit.js";
import { Field, filledIn } from "/static/parts.js";
import { kept, state } from "/static/store.js";

/** @typedef {import("../types").Table} Table */

const NAMES_KEPT = 6;

/** Each player has their own, since a classroom's tablet has many. */
const storeKey = () => `guests ${state.info.id} ${state.me?.name}`;

/** The latest first. @returns {string[]} */
const remembered = () => kept.get(storeKey()) ?? [];

/** @param {Table} table @param {string} name */
const isFree = ({ seats }, name) => seats.every((seat) => seat.name.toLowerCase() !== name.toLowerCase());

/** @param {Table} table */
function defaultName(table) {
  for (let number = table.seats.length + 1; ; number++) {
    const name = t("Player {number}", { number });
    if (isFree(table, name)) return name;
  }
}

/** @param {Table} table @param {string} name */
async function seatGuest(table, name = "") {
  const seated = await once("add_guest", { table: table.id, name: name || defaultName(table) });
  if (name) kept.set(storeKey(), [...new Set([name, ...remembered()])].slice(0, NAMES_KEPT));
  return seated;
}

/**
 * A private table with the last guest at it. It is left waiting, so that the company can be changed.
 * @param {string} game Its `seats_per_device` is more than one. @param {import("../types").Options} options
 */
export async function startOnThisDevice(game, options) {
  const table = await once("create_table", { game, options, private: true });
  return seatGuest(table, remembered().find((name) => isFree(table, name))).catch(async (refusal) => {
    await once("cancel", { table: table.id }).catch(() => {});
    throw refusal;
  });
}

/** @param {{table: Table, close: () => void}} props */
export function AddGuest({ table, close }) {
  const add = (/** @type {string} */ name) => seatGuest(table, name.trim()).then(close);
  const names = remembered().filter((name) => isFree(table, name));
  return html`
    <${Sheet} heading=${t("Who else is playing here?")} close=${close}>
      ${names.length > 0 && html`<div class="row wraps">${names.map((name) => html`<button onClick=${doing(() => add(name))}><bdi>${name}</bdi></button>`)}</div>`}
      <form class="stack" onSubmit=${doing((event) => add(filledIn(event).name))}>
        <${Field} label=${t("Their name, if you like")} name="name" placeholder=${defaultName(table)} maxlength="24" autocomplete="off" />
        <p class="faded">${t("A game with guests enters no leaderboard, and moves no rating.")}</p>
        <button class="main">${t("Add the player")}</button>
      </form>
    <//>`;
}
