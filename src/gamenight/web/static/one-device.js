// A device that a player shares with their guests: who has it now, and passing it on. tui/one_device.py does so in a terminal.
import { call } from "/static/hall.js";
import { html, nameOf, seatsHere, t, useEffect, useRef } from "/static/kit.js";
import { DOUBLE_TAP_MS, gameOf } from "/static/store.js";

/** @typedef {import("./types").Update} Update */
/** Who has the device, and what their game is shown. While it is `covered`, that is what a spectator sees. @typedef {{seat: number | null, covered: boolean, update: Update}} Hand */

export class Device {
  /** @type {number | null} */
  #last = null;
  /** The seat whose player has said that they have the device. @type {number | null} */
  uncovered = null;

  /** Null if the table has moved on meanwhile. @param {Update} update The player's own. @returns {Promise<Hand | null>} */
  async hand(update) {
    const { table, seq, events } = update;
    const game = gameOf(table.game);
    if (table.results || !game?.has_turns) return { seat: update.seat, covered: false, update };
    const seat = (this.#last = this.#due(update));
    if (game.everyone_sees_the_same) return { seat, covered: false, update: { ...update, seat: seat ?? update.seat } };
    if (seat !== this.uncovered) this.uncovered = null;
    const whose = this.uncovered;
    const seen = await call("poll", { table: table.id, since: seq, seat: whose, as_spectator: whose === null });
    if (seen.seq !== seq) return null;
    return whose === this.uncovered ? { seat, covered: seat !== whose, update: { ...seen, events } } : this.hand(update);
  }

  /** Whoever is to move. While that is nobody here, the device stays where it is. @param {Update} update */
  #due(update) {
    const { table: { seats }, waiting_on: waiting } = update;
    const playing = seatsHere(update).filter((seat) => !seats[seat].left && !seats[seat].bot);
    const awaited = playing.filter((seat) => waiting.includes(seat));
    const among = awaited.length ? awaited : playing;
    return among.find((seat) => seat === this.#last) ?? among.find((seat) => seat > waiting[0]) ?? among[0] ?? null;
  }
}

/** The name of whoever is to move, large and in their colour. @param {{update: Update, hand: Hand}} props */
export function WhoseTurn({ update: { table, waiting_on: waiting }, hand }) {
  const turn = useRef(hand.seat ?? 0); // A pause belongs to the turn before it.
  turn.current = hand.seat !== null && waiting.includes(hand.seat) ? hand.seat : (waiting[0] ?? turn.current);
  return html`<p key=${turn.current} class="to-move seat-${turn.current}"><bdi>${nameOf(table.seats[turn.current].name)}</bdi></p>`;
}

/** @param {{update: Update, seat: number, uncover: () => void}} props */
export function PassTo({ update: { table }, seat, uncover }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(performance.now());
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // It comes where the last player has just tapped, who must not uncover it with a second tap.
  const tap = (/** @type {Event} */ { timeStamp }) => timeStamp - shown.current > DOUBLE_TAP_MS && uncover();
  const { name } = table.seats[seat];
  return html`
    <button ref=${button} class="pass-to seat-${seat}" onClick=${tap} onKeyDown=${(/** @type {KeyboardEvent} */ key) => key.repeat && key.preventDefault()}>
      <b>${t("Pass to {name}", { name })}</b><span>${t("Tap here when nobody else is looking.")}</span></button>`;
}
