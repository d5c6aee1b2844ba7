// What a player has before them: the shape, the tray and the buttons.
import { classes, Confirm, html, t, tc, useLayoutEffect, useMemo, useRef, useState } from "/static/kit.js";
import { Board, Loose, Piece, Progress, slab } from "./art.js";
import { PieceEditor, cellsOf } from "./editor.js";
import { COMMANDS, handle, keyOf } from "./keys.js";
import { Pointer } from "./pointer.js";
import { has, moved, spoken } from "./shapes.js";

/** @type {Record<string, [() => string, string]>} */
const BUTTONS = {
  flip: [() => tc("mirror a piece", "Flip"), "M12 3v18M8 7v10H3zM16 7v10h5z"],
  undo: [() => t("Undo"), "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4"],
  clear: [() => tc("take every piece off", "Clear"), "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"],
  hint: [() => t("Hint"), "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"],
  give_up: [() => t("Give up"), "M6 21V4h13l-3 4 3 4H6"],
};

/** @param {import("./shapes.js").Props & {clock: any}} props */
export function PlayArea(props) {
  const { view, table, seat } = props.update;
  const [, redraw] = useState({});
  const shape = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useMemo(() => new PieceEditor(props, () => redraw({})), []);
  const board = () => /** @type {SVGSVGElement} */ (shape.current?.querySelector("svg"));
  const pointer = useMemo(() => new Pointer(editor, board), []);
  editor.follow(props);
  const alone = table.seats.length === 1;

  /** @param {string} command */
  function obey(command) {
    const { held, placed, chosen } = editor;
    editor.note = "";
    if (command === "flip" && (held || placed[chosen]) && !pointer.carried) editor.turnInPlace(chosen, "over");
    else if (command === "flip") editor.turn(chosen, "over");
    else if (command === "undo" || command === "clear") editor[command]();
    else if (!alone) editor.note = t("That is only for playing alone.");
    else if (command === "hint" && (view.hints || !table.counts)) editor.hint();
    else editor.offered = command === "hint" ? "hint" : "give_up";
    pointer.follow();
    editor.changed();
  }

  /** @param {boolean} yes */
  function decide(yes) {
    if (yes && editor.offered === "hint") editor.hint();
    if (yes && editor.offered === "give_up") props.link.send({ type: "give_up" });
    editor.offered = null;
    editor.changed();
  }

  /** @param {string} key */
  function press(key) {
    if (key in COMMANDS) obey(COMMANDS[key]);
    else if (handle(editor, key)) shape.current?.focus(); // Or Enter would press the button that was last used.
    else return false;
    pointer.follow();
    editor.changed();
    return true;
  }
  useLayoutEffect(() => {
    const hear = (/** @type {KeyboardEvent} */ event) => press(keyOf(event)) && event.preventDefault();
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  });

  const { held, placed, chosen, offered } = editor;
  const idle = { undo: !editor.canUndo, clear: !placed.some(Boolean) };
  return html`
    <div class=${classes("ff-play-area", !alone && "ff-together", pointer.carried && "ff-carrying")}
      onPointerDown=${pointer.press} onPointerMove=${pointer.move} onPointerUp=${pointer.release}
      onPointerCancel=${pointer.release} onWheel=${pointer.wheel} onContextMenu=${pointer.menu}>
      <div class="ff-top">${props.clock}
        ${table.seats.map((_, other) => other !== seat && html`
          <${Progress} update=${props.update} seat=${other} />`)}</div>
      <div class="ff-shape" ref=${shape} tabindex="0" role="application" aria-label=${t("The shape")} aria-describedby="ff-keys">
        <${Board} target=${view.target} name=${t("Your board")} margin=${0.45} chosen=${chosen}
          placed=${placed.map((cells, piece) => (piece === held?.piece ? null : cells))}>
          ${held && !pointer.carried && html`
            <${Ghost} editor=${editor} held=${held} cells=${cellsOf(held)} />`}
          ${held && pointer.carried && !editor.misfits(held).length && html`
            <path class="ff-landing" d=${slab(cellsOf(held))} />`}
        <//>
      </div>
      <div class="ff-tray ff-of-${placed.length}" role="group" aria-label=${t("Pieces")}>
        ${editor.shapes.map((cells, piece) => html`
          <button data-piece=${piece} class=${classes((placed[piece] || piece === held?.piece) && "ff-out")}
            aria-current=${piece === chosen}
            onClick=${(/** @type {MouseEvent} */ event) => event.detail || press(String(piece + 1))}>
            <span class="unseen">${placed[piece] ? t("Piece {number}, on the shape, {rows}", { number: piece + 1, rows: spoken(placed[piece]) })
              : t("Piece {number}, {rows}", { number: piece + 1, rows: spoken(cells) })}</span>
            <${Loose} piece=${piece} cells=${cells} longest=${table.options.level === "little" ? 3 : undefined} /></button>`)}
      </div>
      <div class="ff-buttons">
        ${Object.entries(BUTTONS).slice(0, alone ? 5 : 3).map(([command, [name, icon]]) => html`
          <button aria-disabled=${Boolean(idle[/** @type {"undo"} */ (command)])} onClick=${() => obey(command)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>${name()}</button>`)}
      </div>
      <${Advice} editor=${editor} silent=${Boolean(pointer.carried)} />
    </div>
    ${offered && html`<${Warning} of=${offered} daily=${"day" in table.options && table.counts} decide=${decide} />`}
    ${held && pointer.carried && html`
      <svg class="ff-carried" aria-hidden="true">
        <g transform="translate(${pointer.carried.x} ${pointer.carried.y}) scale(${pointer.carried.size}) translate(-.5 -.5)">
          <${Ghost} editor=${editor} held=${held} cells=${held.around} /></g></svg>`}`;
}

/**
 * The piece in the hand: ticked if it fits, or crossed on each cell that doesn't.
 * @param {{editor: PieceEditor, held: import("./editor.js").Held, cells: import("./shapes.js").Cell[]}} props
 */
function Ghost({ editor, held, cells }) {
  const over = cellsOf(held).some((cell) => has(editor.target, cell));
  const wrong = editor.misfits(held);
  const misfits = cells === held.around ? moved(wrong, [-held.at[0], -held.at[1]]) : wrong;
  const mark = (/** @type {import("./shapes.js").Cell} */ cell) =>
    !wrong.length ? "fit" : over && has(misfits, cell) ? "misfit" : undefined;
  return html`<${Piece} piece=${held.piece} cells=${cells} mark=${mark} kind="ff-ghost" />`;
}

/** @param {{of: "hint" | "give_up", daily: boolean, decide: (yes: boolean) => void}} props `daily` if it is the try that counts. */
function Warning({ of, daily, decide }) {
  const [heading, warning, yes] = of === "hint"
    ? [t("Take a hint?"), t("With a hint, this game won't count."), t("Show a hint")]
    : [t("Give up?"), t("You will lose this puzzle, and see a solution."), t("Yes, give up")];
  return html`
    <${Confirm} heading=${heading} yes=${yes} confirm=${() => decide(true)} close=${() => decide(false)}>
      <p>${warning}</p>
      ${daily && html`<p class="trouble">${t("This spends your one ranked try at today's puzzle.")}</p>`}
    <//>`;
}

/** @param {{editor: PieceEditor, silent: boolean}} props */
function Advice({ editor, silent }) {
  const { held, note } = editor;
  const named = held && !silent && { number: held.piece + 1, rows: spoken(cellsOf(held)) };
  const where = named && (editor.misfits(held).length ? t("Piece {number} does not fit at {rows}", named) : t("Piece {number} fits at {rows}", named));
  return html`
    <div class=${classes("ff-advice faded", note && "ff-noted")}>
      <p class="trouble" role="status">${note}</p>
      <p class="ff-by-touch">${t("Drag a piece onto the shape. Tap it to turn it.")}</p>
      <p class="ff-by-mouse" id="ff-keys">
        ${t("Drag a piece onto the shape. A click or the wheel turns it, and a right click flips it.")}<br />
        ${t("Keys: 1–{last} pick up, arrows move, N finds the next fit, R turns, F flips, Enter sets down, Backspace takes off.", { last: editor.shapes.length })}</p>
      <p class="unseen" role="status">${where}</p>
    </div>`;
}
