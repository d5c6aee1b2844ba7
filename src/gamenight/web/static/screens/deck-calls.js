// The editor's calls to the hall, for lists and decks that are too large for one.
import { call, once, Refusal } from "/static/hall.js";
import { PART_BYTES, sendInParts } from "/static/screens/uploads.js";

const CARDS_IN_A_PAGE = 10_000;

/** @typedef {import("../api").Flashcard} Flashcard */

/** The hall keeps one file for each player. @type {Blob | null} */
let sent = null;

/** @param {File} file @param {AbortSignal} signal */
async function send(file, signal) {
  sent = null;
  await sendInParts("send_deck_file", file, { file_name: file.name }, { signal });
  sent = file;
}

/** Has the hall read a file, through any outage. @param {File} file @param {object} choices @param {AbortSignal} signal */
export async function readList(file, choices, signal) {
  const read = () => call("read_deck_file", { choices, all_cards: true }, signal);
  // A small one goes each time, since another tab may have sent its own meanwhile.
  if (sent !== file || file.size <= PART_BYTES) await send(file, signal);
  return read().catch(async (error) => {
    if (error.reason !== "upload_incomplete") throw error;
    await send(file, signal);
    return read();
  });
}

/** The row is asked for first, so its version is never newer than the cards. @param {string} name @param {AbortSignal} [signal] */
export async function readDeck(name, signal) {
  const deck = (await call("progress", { limit: CARDS_IN_A_PAGE }, signal)).find((one) => one.name === name);
  if (!deck) throw new Refusal("not_found", "", "deck_not_found", { name });
  let cards = /** @type {Flashcard[]} */ ([]);
  for (let offset = 0; offset < deck.cards; offset += CARDS_IN_A_PAGE) {
    cards = cards.concat(await call("deck", { name, offset, limit: CARDS_IN_A_PAGE }, signal));
  }
  return { deck, cards };
}

/** @param {"upload_deck" | "edit_deck"} method @param {Partial<Flashcard>[]} cards At least one. @param {object} named */
export async function sendCards(method, cards, named) {
  const encoder = new TextEncoder();
  for (let offset = 0, end = 0; ; offset = end) {
    for (let size = 0; end < cards.length && size < PART_BYTES; end++) size += encoder.encode(JSON.stringify(cards[end])).length;
    const deck = await once(method, { ...named, cards: cards.slice(offset, end), offset, more: end < cards.length });
    if (deck) return deck;
  }
}
