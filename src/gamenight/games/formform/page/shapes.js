// Cells, and turning them.
import { t } from "/static/kit.js";

/**
 * @typedef {[number, number]} Cell A row and a column.
 * @typedef {(Cell[] | null)[]} Placements
 * @typedef {"right" | "left" | "over"} Turn
 * @typedef {{phase: "countdown" | "open" | "solved" | "time_up" | "abandoned", target: Cell[], pieces: Cell[][],
 *   covered: Cell[][], placed: Placements[], starts_at: number, ends_at: number | null, ended_at: number | null,
 *   winner: number | null, hints: number}} View
 * @typedef {import("/static/types").GameProps<View>} Props
 */

/** @param {Cell} one @param {Cell} other */
export const order = (one, other) => one[0] - other[0] || one[1] - other[1];

/** @param {Cell[] | null} cells @param {Cell} cell */
export const has = (cells, cell) => Boolean(cells?.some((own) => !order(own, cell)));

/** @param {Cell[] | null} one @param {Cell[] | null} other */
export const same = (one, other) => String(one) === String(other);

/** @param {Cell[]} cells @param {Cell} by */
export const moved = (cells, [down, along]) =>
  cells.map(([row, col]) => /** @type {Cell} */ ([row + down, col + along])).sort(order);

/** @param {Cell[]} cells */
export function bounds(cells) {
  const [rows, cols] = [cells.map(([row]) => row), cells.map(([, col]) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return { top, left, rows: Math.max(...rows) - top + 1, cols: Math.max(...cols) - left + 1 };
}

/** @param {Cell[]} cells */
export function atOrigin(cells) {
  const { top, left } = bounds(cells);
  return moved(cells, [-top, -left]);
}

/** About (0, 0). @param {Cell[]} cells @param {Turn} how @returns {Cell[]} */
export const turned = (cells, how) =>
  cells.map(([row, col]) => (how === "right" ? [col, -row] : how === "left" ? [-col, row] : [row, -col]));

/** @param {Cell[]} cells */
export function middleOf(cells) {
  const mean = (/** @type {number} */ axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const away = (/** @type {Cell} */ [row, col]) => Math.hypot(row - mean(0), col - mean(1));
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** For a screen reader: "row 1: 1, 2; row 2: 2". @param {Cell[]} cells */
export const spoken = (cells) =>
  [...new Set(cells.map(([row]) => row))]
    .map((row) => t("row {row}: {columns}", { row: row + 1, columns: cells.filter((cell) => cell[0] === row).map(([, col]) => col + 1).join(", ") }))
    .join("; ");
