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
 * @property {Attached[]} attached
 * @property {Record<string, boolean>} removed By face.
 * @property {number} added How many rows follow the hall's.
 * @property {boolean} swapped
 * @property {Record<number, string>} languages By column.
 * @property {string | null} name
 * @property {boolean | null} private
 * @property {string} version Of the saved deck, when it was last shown.
 *
 * @typedef {(changes: Partial<Draft> | ((latest: Draft) => Partial<Draft>)) => void} Change
 * @typedef {{faces: string[], card: Card, place: number}} Row
 * @typedef {{front: string, back: string} & Partial<import("../api").Flashcard>} Card
 * @typedef {{picture?: string | null, sound?: string | null}} Media
 * @typedef {{text: string} & Media} Face
 * @typedef {{face: string, beside: string, media: Media}} Attached What a face was given, or has lost. If its word goes, it stays with the one beside it.
 */

/** @type {Draft} */
const BLANK = {
  text: "", file: null, fileName: "", choices: {}, mended: {}, attached: [], removed: {}, added: 0,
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
export const isBegun = ({ text, fileName, mended, attached, removed, languages, swapped, name, private: secret }) =>
  Boolean(text || fileName || attached.length || swapped || name || secret !== null || Object.keys({ ...mended, ...removed, ...languages }).length);

/** The draft, a way to change it, and a way to drop it. @param {string} deck Empty for a new one. @returns {[Draft, Change, () => void]} */
export function useDraft(deck) {
  const key = `deck-draft ${state.me?.token.slice(0, 8)} ${deck}`;
  // The same object each time, since new `choices` would have the list read again.
  if (!drafts.has(key)) drafts.set(key, stored(key));
  const latest = () => drafts.get(key) ?? BLANK;
  const [, setDraft] = useState(latest);
  const set = (/** @type {Draft} */ next) => (store(key, next), setDraft(next));
  useEffect(() => {
    const warn = (/** @type {Event} */ event) => isBegun(latest()) && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [key]);
  return [latest(), (changes) => set({ ...latest(), ...(typeof changes === "function" ? changes(latest()) : changes) }), () => set(BLANK)];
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
  return cards.map((card, place) => ({ faces: [card.front, card.back].map(named), card, place }));
}

/** With the rows that were added. @param {Row[]} rows @param {number} added @returns {Row[]} */
export const withAdded = (rows, added) =>
  rows.concat(Array.from({ length: added }, (_, at) => ({ faces: [`+${at} 0`, `+${at} 1`], card: { front: "", back: "" }, place: rows.length + at })));

/** The hall's side for the front, and for the back. @param {Draft} draft */
export const sidesOf = ({ swapped }) => (swapped ? [1, 0] : [0, 1]);

/** Cards are known by their texts, so the hall gives one to a face that is only a picture or a sound. @param {string} text */
export const isStandIn = (text) => /^[🖼🔊] [0-9A-F]{6}$/u.test(text);

/** As the hall gave it, but with no stand-in. @param {Card} card @param {number} side @returns {Face} */
export function faceOf(card, side) {
  const [text, picture, sound] = side ? [card.back, card.back_picture, card.back_sound] : [card.front, card.front_picture, card.front_sound];
  return { text: (picture || sound) && isStandIn(text) ? "" : text, picture, sound };
}

/** @param {Draft} draft @param {Row} row @param {number} side */
const attachedTo = ({ attached }, { faces }, side) =>
  attached.find(({ face }) => face === faces[side]) ?? attached.find(({ beside }) => beside === faces[1 - side]);

/** The change that gives a face these. @param {Row} row @param {number} side @param {Media} media */
export const attaching = (row, side, media) => (/** @type {Draft} */ draft) => {
  const before = attachedTo(draft, row, side);
  const next = { face: row.faces[side], beside: row.faces[1 - side], media: { ...before?.media, ...media } };
  return { attached: [...draft.attached.filter((one) => one !== before), next] };
};

/** The front and the back as they now stand. @param {Draft} draft @param {Row} row @returns {Face[]} */
export const facesOf = (draft, row) => sidesOf(draft).map((side) => {
  const given = faceOf(row.card, side);
  return { ...given, text: draft.mended[row.faces[side]] ?? given.text, ...attachedTo(draft, row, side)?.media };
});

/** @param {Face} face */
export const isFilled = ({ text, picture, sound }) => Boolean(text.trim() || picture || sound);

/** As it is sent. A face keeps its stand-in, and so its schedule, while it has what that stood for. @param {Draft} draft @param {Row} row @returns {Card} */
export function cardOf(draft, row) {
  const [front, back] = facesOf(draft, row).map(({ text, picture, sound }, at) => {
    const side = sidesOf(draft)[at];
    const given = faceOf(row.card, side);
    const keepsStandIn = !given.text && !text.trim() && (given.picture ?? picture) === picture && (given.sound ?? sound) === sound;
    return { text: keepsStandIn ? row.card[side ? "back" : "front"] : text, picture: picture ?? undefined, sound: sound ?? undefined };
  });
  return { front: front.text, back: back.text, front_picture: front.picture, front_sound: front.sound, back_picture: back.picture, back_sound: back.sound };
}

/** @param {Draft} draft @param {Row} row */
export const isRemoved = ({ removed }, { faces }) => faces.some((face) => removed[face]);

/** It is to be saved: neither removed nor left empty. @param {Draft} draft @param {Row} row */
export const isKept = (draft, row) => !isRemoved(draft, row) && facesOf(draft, row).some(isFilled);
