// Pieces and boards, drawn in units of one cell.
import { classes, html, Person, t, tc } from "/static/kit.js";
import { bounds, has, spoken } from "./shapes.js";

/** @typedef {import("./shapes.js").Cell} Cell */

const INSET = 0.14;
const LONGEST_PIECE = 4;

/** The cells as one slab, which a thick round stroke fills out. @param {Cell[]} cells */
export function slab(cells) {
  const blocks = cells.flatMap(([row, col]) => [[0, 0], [0, 1], [1, 0], [1, 1]]
    .filter(([down, along]) => [[down, 0], [0, along], [down, along]].every(([r, c]) => has(cells, [row + r, col + c])))
    .map(([down, along]) => [row + down + 1 - INSET, col + along + 1 - INSET])
    .map(([bottom, right]) => `M${col + INSET} ${row + INSET}H${right}V${bottom}H${col + INSET}z`));
  return blocks.join("");
}

/** @param {{piece: number, cells: Cell[], mark?: (cell: Cell) => string | undefined, kind?: string}} props */
export const Piece = ({ piece, cells, mark, kind }) => html`
  <g class=${classes("ff-piece", `ff-colour-${piece}`, kind)}>
    <path class="ff-edge" d=${slab(cells)} /><path d=${slab(cells)} />
    ${cells.map((cell) => {
      const sign = mark?.(cell);
      return html`<g transform="translate(${cell[1] + 0.5} ${cell[0] + 0.5})">
        ${sign ? html`<g class="ff-${sign}"><circle r=".29" />
          <path d=${sign === "fit" ? "M-.14 0l.1 .11l.18 -.21" : "M-.11 -.11l.22 .22m0 -.22l-.22 .22"} /></g>`
          : html`<text dy=".35em" transform="scale(.01)">${piece + 1}</text>`}</g>`;
    })}
  </g>`;

/** A piece by itself. All are to one scale. @param {{piece: number, cells: Cell[], longest?: number}} props */
export function Loose({ piece, cells, longest = LONGEST_PIECE }) {
  const { rows, cols } = bounds(cells);
  const side = longest + 0.3;
  return html`<svg viewBox="${(cols - side) / 2} ${(rows - side) / 2} ${side} ${side}" aria-hidden="true">
    <${Piece} piece=${piece} cells=${cells} /></svg>`;
}

/** @param {{target: Cell[], placed: import("./shapes.js").Placements, name: string, margin?: number, chosen?: number, children?: any}} props */
export function Board({ target, placed, name, margin = 0.2, chosen, children }) {
  const { rows, cols } = bounds(target);
  const free = target.filter((cell) => !placed.some((cells) => has(cells, cell)));
  return html`
    <svg class="ff-board" viewBox="${-margin} ${-margin} ${cols + 2 * margin} ${rows + 2 * margin}" role="img"
      aria-label="${name}. ${free.length ? t("Empty cells: {rows}", { rows: spoken(free) }) : t("The shape is filled")}">
      <path class="ff-frame" d=${slab(target)} />
      ${target.map(([row, col]) => html`
        <rect class="ff-cell" x=${col + 0.04} y=${row + 0.04} width=".92" height=".92" rx=".1" />`)}
      <g>${placed.map((cells, piece) => cells && html`
        <${Piece} key="${piece} ${cells}" piece=${piece} cells=${cells} kind=${classes("ff-down", piece === chosen && "ff-chosen")} />`)}</g>
      ${children}
    </svg>`;
}

/**
 * A seat's board, and how far it has got.
 * @param {{update: import("./shapes.js").Props["update"], seat: number}} props
 */
export function Progress({ update: { view, table, seat: mine }, seat }) {
  const { name, online, left } = table.seats[seat];
  const down = view.placed[seat].filter(Boolean).length;
  return html`
    <figure class=${classes("ff-card", view.winner === seat && "ff-won")}>
      <${Board} target=${view.target} placed=${view.placed[seat]} name=${t("{name}'s board", { name })} />
      <figcaption><${Person} name=${seat === mine ? t("You") : name} online=${online} />
        <b>${view.winner === seat ? "★" : left ? tc("a player has gone", "left") : `${down}/${view.pieces.length}`}</b></figcaption>
    </figure>`;
}
