// Moves on their way to the hall. They outlast their table's screen, and one that is held up is shown.
import { call, newId, Refusal } from "/static/hall.js";
import { t } from "/static/language.js";
import { change, state, tell } from "/static/store.js";

/** A move that takes longer than this is shown as waiting. */
const SLOW_MS = 1000;

/** The last move of each table, which the next one follows. @type {Map<string, Promise<boolean>>} */
const last = new Map();
/** @type {Set<{table: string, slow: boolean}>} */
const unsent = new Set();

/** Whether a move at that table, or at any, is waiting to be sent. Its game is then locked. @param {string} [code] */
export const isHeldUp = (code) => [...unsent].some(({ table, slow }) => (slow || !state.connected) && (!code || table === code));

export const sayLocked = () => tell(t("Not sent: your last move is still waiting to be sent."));

/** Sends it however long that takes. False if it was refused or not sent, which the player is told. @param {string} table @param {import("./types").Action} action @param {number} [seat] */
export function sendMove(table, action, seat) {
  if (isHeldUp(table)) return sayLocked(), Promise.resolve(false);
  const move = { table, slow: !state.connected };
  const named = { token: state.me?.token, table, action, seat, request_id: newId() };
  const timer = setTimeout(() => ((move.slow = true), change({})), SLOW_MS);
  unsent.add(move);
  if (move.slow) change({ notice: "" });
  const sent = (last.get(table) ?? Promise.resolve()).then(() => call("move", named)).then(() => true, (error) => error).then((outcome) => {
    clearTimeout(timer);
    unsent.delete(move);
    if (outcome instanceof Refusal) tell(outcome.message);
    else if (move.slow) change({ notice: "" });
    return outcome === true;
  });
  last.set(table, sent);
  return sent;
}

// Closing the tab would drop the move.
addEventListener("beforeunload", (event) => isHeldUp() && event.preventDefault());
