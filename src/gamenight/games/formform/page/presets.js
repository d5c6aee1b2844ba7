// FormForm's start by pictures.
import { html, t } from "/static/kit.js";
import { Board } from "./art.js";

/** A puzzle of each level, in which a digit is a piece and # is still empty. */
const PUZZLES = { little: "00./00#/1##/11#", easy: "0001/0211/22##/2###", hard: ".0001/20111/22233/44#33/4###./4####" };

/** @type {import("/static/types").Presets["Drawing"]} */
function Drawing({ options }) {
  const rows = PUZZLES[/** @type {"easy"} */ (options.level)].split("/");
  const cells = (/** @type {RegExp} */ sign) => rows.flatMap((line, row) => [...line].flatMap((one, col) => (sign.test(one) ? [[row, col]] : [])));
  const placed = [0, 1, 2, 3, 4].map((piece) => cells(RegExp(String(piece)))).filter(({ length }) => length);
  return html`<span class="ff-drawing"><${Board} target=${cells(/[^.]/)} placed=${placed} name="" margin=${0.3} /></span>`;
}

/** @param {import("/static/types").GameInfo} game @returns {import("/static/types").Presets} */
export const presets = (game) => ({
  boards: Object.keys(PUZZLES).map((level) => ({ options: { level }, label: t(game.options.level.labels?.[level] ?? level) })),
  Drawing,
});
