// The board and the rack.
import { classes, html, t, tc, tn } from "/static/kit.js";
import { BLANK, isBlank, premiumAt, spoken, squareName } from "./model.js";

/**
 * @typedef {import("./model.js").View} View
 * @typedef {{view: View, editor: import("./editor.js").Editor, playing: boolean,
 *   drag: ReturnType<typeof import("./drag.js").useDrag>}} Shared
 */

/** @param {View} view @param {string} letter */
const valueOf = (view, letter) => (view.rules === "classic" ? view.alphabet.values[letter] : undefined);

/** @param {View} view @param {string} letter @param {...unknown} states */
export const tile = (view, letter, ...states) => html`
  <span class=${classes("scr-tile", isBlank(letter) && "blank", ...states)} aria-hidden="true" translate=${false} data-value=${valueOf(view, letter)}>
    ${letter === BLANK ? "" : letter.toUpperCase()}</span>`;

/** @param {import("./model.js").Verdict | null} verdict @param {number} size */
const unknownSquares = (verdict, size) =>
  new Set((verdict?.words ?? []).filter(({ known }) => !known)
    .flatMap(({ word, row, col, across }) => [...word].map((_, n) => row * size + col + n * (across ? 1 : size))));

/**
 * @param {Shared & {zoom: ReturnType<typeof import("./zoom.js").useZoom>, verdict: import("./model.js").Verdict | null,
 *   tap: (at: number) => void}} props
 */
export function Board({ view, editor, playing, drag, zoom, verdict, tap }) {
  const size = view.board.length;
  const last = new Set(view.last_tiles.map(({ row, col }) => row * size + col));
  const unknown = unknownSquares(verdict, size);
  const { cursor } = editor;

  /** @param {string} played @param {number} row @param {number} col */
  function square(played, row, col) {
    const at = row * size + col;
    const held = playing ? editor.draftAt(at) : undefined;
    const letter = held?.letter ?? played.replace(".", "");
    const premium = letter && !held ? undefined : premiumAt(view, row, col);
    const way = cursor?.at === at && (cursor.across ? "across" : "down");
    const wrong = held && unknown.has(at);
    const name = [squareName(row, col), letter && spoken(letter), held && tc("a tile that is not played yet", "draft"), wrong && t("in an unknown word"),
      last.has(at) && t("last move"), premium?.name,
      playing && way && (cursor?.across ? tc("a word's direction", "across") : tc("a word's direction", "down"))];
    return html`
      <div role="gridcell" id=${`scr-${at}`} data-at=${at} aria-label=${name.filter(Boolean).join(", ")}
        class=${classes("scr-square", premium?.kind, way && "cursor", playing && way, drag.over === at && played === "." && "over")}
        data-mark=${letter ? undefined : premium?.mark} onClick=${() => tap(at)}
        onPointerDown=${held && ((/** @type {PointerEvent} */ event) => editor.mayChange() && drag.grab(event, held.id))}>
        ${letter && tile(view, letter, held && "draft", last.has(at) && "last", wrong && "wrong",
          held && held === editor.picked && "picked", held?.id === drag.dragged && "lifted")}
      </div>`;
  }

  return html`
    <div class=${classes("scr-room", zoom.zoomed && "zoomed")} ref=${zoom.room}
      ontouchstart=${zoom.touch} ontouchmove=${zoom.touch} ontouchend=${zoom.touch} ontouchcancel=${zoom.touch}>
      <div class="scr-margin" style=${{ padding: `${zoom.margin.y}px ${zoom.margin.x}px` }}>
        <div class=${classes("scr-board", zoom.square < 26 && "tiny")} ref=${zoom.board} role="grid" aria-label=${t("Board")} tabindex="0"
          aria-activedescendant=${cursor ? `scr-${cursor.at}` : undefined} style=${{ "--square": `${zoom.square}px` }}>
          <div class="scr-row scr-ruler" aria-hidden="true">
            <i />${view.board.map((_, col) => html`<i data-mark=${squareName(0, col)[0]} />`)}</div>
          ${view.board.map((line, row) => html`
            <div class="scr-row" role="row">
              <i aria-hidden="true" data-mark=${row + 1} />${[...line].map((one, col) => square(one, row, col))}</div>`)}
        </div>
      </div>
    </div>`;
}

/** @param {Shared} props */
export const Rack = ({ view, editor, playing, drag }) => html`
  <div class="scr-rack" role="group" aria-label=${t("Your tiles")}>
    ${editor.rack.map((held, slot) => {
      const away = playing && held.at !== null;
      const worth = valueOf(view, held.tile);
      const name = [spoken(held.tile), worth && tn("{count} point", "{count} points", worth), held.marked && t("marked for exchange")]
        .filter(Boolean).join(", ");
      return html`
        <button key=${held.id} data-slot=${slot} aria-disabled=${Boolean(editor.lock)}
          aria-label=${away ? t("Take back {tile}", { tile: spoken(held.letter) }) : name}
          aria-pressed=${away ? undefined : held.marked || held === editor.picked} onClick=${() => editor.mayChange() && editor.tapRack(held)}
          onPointerDown=${(/** @type {PointerEvent} */ event) => !away && editor.mayChange() && drag.grab(event, held.id)}>
          ${!away && tile(view, held.tile, held.marked && "marked", held === editor.picked && "picked",
            held.id === drag.dragged && "lifted")}
        </button>`;
    })}
  </div>`;
