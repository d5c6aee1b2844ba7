// What has been typed into the editor. It is kept apart from the cards that the hall gave,
// so it still holds when those are read with other columns, or the deck has changed.
import { useEffect, useState } from "/static/kit.js";
import { state } from "/static/store.js";

/**
 * A face is named by its column and its text. Sides are as the hall gave them, and `swapped` only turns them round.
 * @typedef {object} Draft
 * @property {string} text The list that was typed.
 * @property {File | null} file
 * @property {string} fileName It outlasts a reload, which the file does not.
 * @property {Record<string, string>} choices
 * @property {Record<string, string>} mended By face.
 * @property {Record<string, boolean>} removed By face.
 * @property {number} added How many rows follow the hall's.
 * @property {boolean} swapped
 * @property {Record<number, string>} languages By column.
 * @property {string | null} name
 * @property {boolean | null} private
 * @property {string} version Of the saved deck, when it was last shown.
 *
 * @typedef {(changes: Partial<Draft>) => void} Change
 * @typedef {{faces: string[], texts: string[], place: number}} Row
 */

/** @type {Draft} */
const BLANK = {
  text: "", file: null, fileName: "", choices: {}, mended: {}, removed: {}, added: 0,
  swapped: false, languages: {}, name: null, private: null, version: "",
};

/** @type {Map<string, Draft>} */
const drafts = new Map();

/** The tab's storage and not the browser's, where a private list would stay on a shared computer. @param {string} key @returns {Draft} */
function stored(key) {
  try { return { ...BLANK, ...JSON.parse(sessionStorage.getItem(key) ?? "{}") }; } catch { return BLANK; }
}

/** @param {string} key @param {Draft} draft */
function store(key, draft) {
  drafts.set(key, draft);
  try {
    sessionStorage.removeItem(key);
    if (isBegun(draft)) sessionStorage.setItem(key, JSON.stringify({ ...draft, file: null }));
  } catch { /* Then it lasts only as long as the page. */ }
}

/** @param {Draft} draft */
export const isBegun = ({ text, fileName, mended, removed, languages, swapped, name, private: secret }) =>
  Boolean(text || fileName || swapped || name || secret !== null || Object.keys({ ...mended, ...removed, ...languages }).length);

/** The draft, a way to change it, and a way to drop it. @param {string} deck Empty for a new one. @returns {[Draft, Change, () => void]} */
export function useDraft(deck) {
  const key = `deck-draft ${state.me?.token.slice(0, 8)} ${deck}`;
  // The same object each time, since new `choices` would have the list read again.
  if (!drafts.has(key)) drafts.set(key, stored(key));
  const latest = () => drafts.get(key) ?? BLANK;
  const [draft, setDraft] = useState(latest);
  const set = (/** @type {Draft} */ next) => (store(key, next), setDraft(next));
  useEffect(() => {
    const warn = (/** @type {Event} */ event) => isBegun(latest()) && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [key]);
  return [draft, (changes) => set({ ...latest(), ...changes }), () => set(BLANK)];
}

/** @param {import("../api").Flashcard[]} cards @param {number[]} columns @returns {Row[]} */
export function rowsOf(cards, columns) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  const named = (/** @type {string} */ text, /** @type {number} */ side) => {
    const face = `${columns[side]} ${text}`;
    seen.set(face, (seen.get(face) ?? 0) + 1);
    return `${seen.get(face)} ${face}`;
  };
  return cards.map(({ front, back }, place) => ({ faces: [front, back].map(named), texts: [front, back], place }));
}

/** With the rows that were added. @param {Row[]} rows @param {number} added @returns {Row[]} */
export const withAdded = (rows, added) =>
  rows.concat(Array.from({ length: added }, (_, at) => ({ faces: [`+${at} 0`, `+${at} 1`], texts: ["", ""], place: rows.length + at })));

/** The hall's side for the front, and for the back. @param {Draft} draft */
export const sidesOf = ({ swapped }) => (swapped ? [1, 0] : [0, 1]);

/** The front and the back as they now stand. @param {Draft} draft @param {Row} row */
export const textsOf = (draft, { faces, texts }) => sidesOf(draft).map((side) => draft.mended[faces[side]] ?? texts[side]);

/** @param {Draft} draft @param {Row} row */
export const isRemoved = ({ removed }, { faces }) => faces.some((face) => removed[face]);

/** It is to be saved: neither removed nor left empty. @param {Draft} draft @param {Row} row */
export const isKept = (draft, row) => !isRemoved(draft, row) && textsOf(draft, row).some((text) => text.trim());
