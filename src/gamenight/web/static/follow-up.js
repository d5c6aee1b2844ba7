// The game alone that a game offers a player next, such as practice of what they missed.
import { doing, refreshInfo, sleep } from "/static/hall.js";
import { html, useEffect, useState } from "/static/kit.js";
import { enter, startAtOnce } from "/static/parts.js";
import { DOUBLE_TAP_MS, state } from "/static/store.js";

/** @typedef {import("./types").GameModule | null} Game @typedef {import("./types").Update | null} Update */

/** A fault in the game must not take the table's frame with it. @param {Game} game @param {Update} update */
function offerOf(game, update) {
  try { return update?.view && update.seat !== null ? game?.followUp?.(update) : undefined; } catch (error) { return void console.error(error); }
}

/** Its button, if the player could open such a table. @param {Game} game @param {Update} update */
export function useFollowUp(game, update) {
  const offer = offerOf(game, update);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    // A deck may be newer than the page. And the button may come where the last move was tapped.
    if (offer) Promise.all([refreshInfo(), sleep(DOUBLE_TAP_MS)]).then(() => setDue(true), () => {});
  }, [Boolean(offer)]);
  const info = state.info.games.find(({ id }) => id === update?.table.game);
  if (!offer || !info || !isDue) return null;
  const isTheirs = Object.entries(offer.options).every(([name, value]) => info.options[name]?.choices?.includes(value) ?? true);
  return isTheirs && html`<button class="main whole" onClick=${doing(async () => enter(await startAtOnce(info.id, offer.options)))}>${offer.label}</button>`;
}
