// A finger or a mouse on the pieces: a tap turns, and a drag carries.
import { claimTouch, t } from "/static/kit.js";
import { cellsOf } from "./editor.js";
import { bounds, has } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {{piece: number, onShape: boolean, by: Cell}} Under The piece is -1 on an empty cell of the shape.
 */

const TAP_PX = 8;
const ABOVE_FINGER_PX = 30;
// A touchpad sends a stream of wheel events for one stroke.
const WHEEL_MS = 140;

/**
 * A point of the screen, in a drawing's rows and columns.
 * @param {SVGSVGElement} drawing @param {{x: number, y: number}} point
 */
function within(drawing, { x, y }) {
  const { a: size, e: left, f: top } = /** @type {DOMMatrix} */ (drawing.getScreenCTM());
  return { size, cell: /** @type {Cell} */ ([Math.floor((y - top) / size), Math.floor((x - left) / size)]) };
}

/** Turns taps, drags and the wheel into what a `PieceEditor` does. */
export class Pointer {
  /** While it is down. @type {Under & {id: number, touch: boolean, x: number, y: number} | null} */
  #grip = null;
  /**
   * In a drag: the middle of the cell by which the piece is held, and a cell's size.
   * @type {{x: number, y: number, size: number} | null}
   */
  carried = null;
  #point = { x: 0, y: 0 };
  #wheeledAt = -Infinity;

  /** @param {import("./editor.js").PieceEditor} editor @param {() => SVGSVGElement} board */
  constructor(editor, board) {
    this.editor = editor;
    this.board = board;
  }

  /** @param {PointerEvent} event */
  press = (event) => {
    if (event.button || this.#grip) return;
    const { editor } = this;
    const under = this.#under(event);
    if (!under && /** @type {Element} */ (event.target).closest(".ff-shape")) return (editor.note = t("That is outside the shape.")), editor.changed();
    if (!under) return;
    claimTouch(event);
    this.#grip = { ...under, id: event.pointerId, touch: event.pointerType === "touch", x: event.x, y: event.y };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    Object.assign(editor, { note: "", offered: null });
    if (under.piece >= 0) editor.choose(under.piece);
    if (!under.onShape) editor.held = null;
    editor.changed();
  };

  /** @param {PointerEvent} event */
  move = (event) => {
    const grip = this.#grip;
    if (grip?.id !== event.pointerId || grip.piece < 0) return;
    this.#point = { x: event.x, y: event.y };
    if (!this.carried) {
      if (Math.hypot(event.x - grip.x, event.y - grip.y) < TAP_PX) return;
      this.editor.pick(grip.piece, grip.by);
      this.carried = { ...this.#point, size: 0 };
    }
    this.follow();
    this.editor.changed();
  };

  /** @param {PointerEvent} event */
  release = (event) => {
    const { editor, carried } = this;
    const grip = this.#grip;
    if (grip?.id !== event.pointerId) return;
    this.#grip = this.carried = null;
    if (event.type === "pointercancel") editor.held = null;
    else if (carried) this.#letGo();
    else if (Math.hypot(event.x - grip.x, event.y - grip.y) < TAP_PX) this.#tap(grip);
    editor.changed();
  };

  /** @param {WheelEvent} event */
  wheel = (event) => {
    if (event.ctrlKey || !event.deltaY) return;
    event.preventDefault();
    if (event.timeStamp - this.#wheeledAt < WHEEL_MS) return;
    this.#wheeledAt = event.timeStamp;
    this.#turnByMouse(event, event.deltaY > 0 ? "right" : "left");
  };

  /** A long touch asks for the menu too. @param {MouseEvent} event */
  menu = (event) => {
    event.preventDefault();
    if (!this.#grip?.touch) this.#turnByMouse(event, "over");
  };

  /** Keeps a carried piece with the pointer, and clear of a finger however it is turned. */
  follow() {
    const { held } = this.editor;
    if (!held || !this.carried) return;
    let { x, y } = this.#point;
    const { size } = within(this.board(), this.#point);
    if (this.#grip?.touch) {
      const { top, left, rows, cols } = bounds(held.around);
      x -= (left + (cols - 1) / 2) * size;
      y -= (top + rows - 0.5) * size + ABOVE_FINGER_PX;
    }
    this.carried = { x, y, size };
    held.at = within(this.board(), this.carried).cell;
  }

  /** @param {Under} under */
  #tap(under) {
    const { editor } = this;
    if (under.piece < 0) return editor.cover(under.by);
    if (under.onShape || !editor.placed[under.piece]) return this.#turn(under, "right");
    editor.pick(under.piece); // Its empty place in the tray calls it back.
    return editor.putAway();
  }

  #letGo() {
    const { editor } = this;
    const overShape = editor.held && cellsOf(editor.held).some((cell) => has(editor.target, cell));
    // A tall piece still reaches up into the shape from a finger that is over the tray.
    const below = this.#point.y - ABOVE_FINGER_PX > this.board().getBoundingClientRect().bottom;
    if (!overShape || (below && editor.held && editor.misfits(editor.held).length)) editor.putAway();
    else if (!editor.drop()) editor.held = null;
  }

  /** @param {MouseEvent} event @param {import("./shapes.js").Turn} how */
  #turnByMouse(event, how) {
    const { editor } = this;
    const under = this.#under(event);
    editor.note = "";
    if (editor.held && this.carried) editor.turn(editor.held.piece, how);
    else if (under && under.piece >= 0) this.#turn(under, how);
    else editor.note = t("Point at a piece to turn or flip it.");
    this.follow();
    editor.changed();
  }

  /** @param {Under} under @param {import("./shapes.js").Turn} how */
  #turn({ piece, onShape, by }, how) {
    const { editor } = this;
    editor.choose(piece);
    if (!onShape && !editor.placed[piece]) return editor.turn(piece, how);
    editor.pick(piece, onShape ? by : undefined); // It turns about the cell that is pointed at, so it stays there for the next tap.
    return editor.turnInPlace(piece, how);
  }

  /** @param {MouseEvent} event @returns {Under | null} */
  #under(event) {
    const { held, placed, target } = this.editor;
    const slot = /** @type {Element} */ (event.target).closest("[data-piece]");
    const { cell: by } = within(slot?.querySelector("svg") ?? this.board(), event);
    if (slot) return { piece: Number(slot.getAttribute("data-piece")), onShape: false, by };
    if (!/** @type {Element} */ (event.target).closest(".ff-shape")) return null;
    const piece = held && has(cellsOf(held), by) ? held.piece : placed.findIndex((cells) => has(cells, by));
    return piece >= 0 || has(target, by) ? { piece, onShape: true, by } : null;
  }
}
