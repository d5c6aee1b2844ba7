// The view's shapes, and the board's geometry. A square is one number: row * size + column.
import { t, tc } from "/static/kit.js";

/**
 * @typedef {{row: number, col: number, letter: string}} Tile
 * @typedef {{word: string, row: number, col: number, across: boolean, score: number, known?: boolean}} Word
 * @typedef {{words: Word[], score: number, problem: string | null, reason: string, params: Record<string, any>}} Verdict
 * @typedef {{rules: "house" | "classic", target: number | null, board: string[], scores: number[], turn: number,
 *   alphabet: {language: string, values: Record<string, number>, read_as: Record<string, string>},
 *   bonuses: {row: number, col: number, multiplier: number}[], bag: number, rack_sizes: number[], rack?: string,
 *   unseen: Record<string, number>, last_tiles: Tile[], rounds_left: number, ending: string | null,
 *   record?: {turns: {seat: number, rack: string, tiles?: Tile[], exchange?: string, score?: number}[]}}} View
 * @typedef {import("/static/types").GameProps<View>} Props
 * @typedef {{at: number, across: boolean}} Cursor
 * @typedef {{kind: string, mark: string, name: string}} Premium
 */

export const BLANK = "?";
export const RACK_SIZE = 7;

// The top left quarter of the classic board, which the rest mirrors.
const QUARTER = ["W..l...W", ".w...L..", "..w...l.", "l..w...l", "....w...", ".L...L..", "..l...l.", "W..l...*"];
/** @type {Record<string, () => Premium>} */
const CLASSIC = {
  l: () => ({ kind: "pale", mark: tc("two characters for double letter", "2L"), name: t("double letter") }),
  L: () => ({ kind: "blue", mark: tc("two characters for triple letter", "3L"), name: t("triple letter") }),
  w: () => ({ kind: "rose", mark: tc("two characters for double word", "2W"), name: t("double word") }),
  W: () => ({ kind: "red", mark: tc("two characters for triple word", "3W"), name: t("triple word") }),
  "*": () => ({ kind: "rose", mark: "★", name: t("the star, double word") }),
};

/** @param {View} view @param {number} at @returns {[number, number]} */
export const rowAndCol = ({ board }, at) => [Math.floor(at / board.length), at % board.length];

/** @param {number} row @param {number} col */
export const squareName = (row, col) => `${String.fromCharCode(65 + col)}${row + 1}`;

/** What has been played there, if anything. @param {View} view @param {number} at */
export function letterAt(view, at) {
  const [row, col] = rowAndCol(view, at);
  return view.board[row][col].replace(".", "");
}

/** @param {View} view @param {number} row @param {number} col @returns {Premium | undefined} */
export function premiumAt(view, row, col) {
  if (view.rules === "classic") return CLASSIC[QUARTER[Math.min(row, 14 - row)][Math.min(col, 14 - col)]]?.();
  const times = view.bonuses.find((one) => one.row === row && one.col === col)?.multiplier;
  return times ? { kind: ["pale", "rose"][times - 2] ?? "red", mark: `×${times}`, name: t("word score times {number}", { number: times }) } : undefined;
}

/** Null is off the board. @param {View} view @param {Cursor} cursor @returns {Cursor | null} */
export function step(view, { at, across }, by = 1) {
  const size = view.board.length;
  const along = rowAndCol(view, at)[across ? 1 : 0] + by;
  return along < 0 || along >= size ? null : { at: at + by * (across ? 1 : size), across };
}

/** On the board, a blank is the capital that it stands for. @param {string} letter */
export const isBlank = (letter) => letter === BLANK || letter !== letter.toLowerCase();

/** @param {string} letter */
export const spoken = (letter) =>
  letter === BLANK ? tc("a tile with no letter", "blank") : isBlank(letter) ? t("blank as {letter}", { letter }) : letter.toUpperCase();

/** The letter that a key stands for, if it has a tile. @param {View} view @param {string} key */
export function letterOf({ alphabet }, key) {
  const letter = alphabet.read_as[key.toLowerCase()] ?? key.toLowerCase();
  return key.length === 1 && letter in alphabet.values ? letter : "";
}
