// Connect Four in a browser: each column is a button.
import { classes, html, Scoreboard, t, Turn, useNews, useState } from "/static/kit.js";

/** @typedef {{board: number[][], last_column: number | null, line: [number, number][]}} View */

const ROWS = [0, 1, 2, 3, 4, 5];
const DISCS = ["solid", "ring"];

/** @param {number} seat */
const discName = (seat) => (seat ? t("ring") : t("solid disc"));

/** @param {import("/static/types").GameProps<View>} props */
export default function ConnectFour({ update, playing, link }) {
  const { board, last_column: last, line } = update.view;
  const myTurn = playing && update.waiting_on.includes(update.seat ?? -1);
  const marks = DISCS.map((disc, seat) => html`<i class="four-disc ${disc}" role="img" aria-label=${discName(seat)} />`);
  // A tap that can't act says why, until the game moves on.
  const [tappedAt, setTappedAt] = useState(-1);
  const why = playing ? t("It is not your turn.") : update.table.results ? t("The game is over.") : t("You are only watching.");
  useNews(link, (event) => event.type === "drop" && link.sound([[event.seat ? 64 : 60, 0.09]]));

  /** @param {number} column @param {number} row */
  const look = (column, row) => classes(
    "four-disc",
    DISCS[board[column][row]],
    column === last && row === board[column].length - 1 && "last",
    line.some(([x, y]) => x === column && y === row) && "won",
  );
  return html`
    <${Scoreboard} update=${update} scores=${marks} turn=${update.waiting_on[0]} />
    <div class="four-room">
      <div class="four-board" role="group" aria-label=${t("Board")} style=${{ "--columns": board.length }}>
        ${board.map((discs, column) => html`
          <button aria-label=${t("Column {number}: {discs}", { number: column + 1, discs: discs.map(discName).join(", ") || t("no discs") })}
            aria-disabled=${!myTurn} onClick=${() => (myTurn ? link.send({ type: "drop", column }) : setTappedAt(update.seq))}>
            ${ROWS.map((row) => html`<span><i class=${look(column, row)} /></span>`)}
          </button>`)}
      </div>
    </div>
    <p class="unseen" role="status">
      ${last !== null && t("{disc} in column {number}", { disc: discName(board[last].at(-1) ?? 0), number: last + 1 })}</p>
    <p class="four-note trouble" role="status">${tappedAt === update.seq && why}</p>
    <div class="row four-status"><${Turn} update=${update} /></div>`;
}

/** @param {import("/static/types").GameEvent} event */
export const describe = (event) => (event.type === "drop" ? t("column {number}", { number: event.column + 1 }) : undefined);
