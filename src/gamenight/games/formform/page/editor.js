// The player's pieces as they handle them. Only a piece that is set down or taken off is sent.
import { t } from "/static/kit.js";
import { atOrigin, bounds, has, middleOf, moved, order, same, turned } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Cell} Cell
 * @typedef {import("./shapes.js").Placements} Placements
 * @typedef {import("/static/types").Action} Action
 * @typedef {{piece: number, around: Cell[], at: Cell}} Held `around` is its cells, from the one that is `at`.
 */

const OWN_MOVES = ["place", "remove", "clear", "hint"];

/** @param {Held} held */
export const cellsOf = ({ around, at }) => moved(around, at);

/** Picks up, turns and sets down pieces, and sends the moves that result. */
export class PieceEditor {
  /** @type {Held | null} */
  held = null;
  note = "";
  /** A command that waits for a yes. @type {"hint" | "give_up" | null} */
  offered = null;
  /** The piece last handled. @type {number | null} */
  #chosen = null;
  #moves = 0;
  /** @type {Placements} */
  #confirmed = [];
  /** @type {Action[]} */
  #unanswered = [];
  /** @type {Placements[]} */
  #earlier = [];

  /** @param {import("./shapes.js").Props} props @param {() => void} changed */
  constructor({ update: { view }, link }, changed) {
    this.target = view.target;
    /** Each piece as the player last turned it. */
    this.shapes = view.pieces.map(atOrigin);
    this.link = link;
    this.changed = changed;
  }

  /**
   * Takes the hall's word for the board, and forgets the moves that it has made.
   * @param {import("./shapes.js").Props} props
   */
  follow({ update: { view, seat }, events }) {
    const moves = events.filter((event) => event.seat === seat && OWN_MOVES.includes(event.type)).length;
    this.#unanswered.splice(0, moves - this.#moves);
    this.#moves = moves;
    this.#confirmed = view.placed[seat ?? 0];
  }

  /** With the moves still on their way, so that a piece lands the moment it is dropped. */
  get placed() {
    const placed = [...this.#confirmed];
    for (const { type, piece, cells } of this.#unanswered) {
      if (type === "clear") placed.fill(null);
      else if (type !== "hint") placed[piece] = cells ?? null;
    }
    return placed;
  }

  /** What is turned or flipped: the piece last handled, though it has been set down. */
  get chosen() {
    return this.held?.piece ?? this.#chosen ?? this.next;
  }

  /** What is picked up: the piece last handled, or the next that is in the tray. */
  get next() {
    const loose = this.placed.flatMap((cells, piece) => (cells ? [] : [piece]));
    return this.held?.piece ?? loose.find((piece) => piece >= (this.#chosen ?? 0)) ?? loose[0] ?? 0;
  }

  get canUndo() {
    return this.#earlier.length > 0 && !this.#unanswered.some(({ type }) => type === "hint");
  }

  /** @param {number} piece */
  choose(piece) {
    this.#chosen = piece;
    if (this.held?.piece !== piece) this.held = null;
  }

  /** @param {number} piece @param {Cell} [by] The cell that is grasped, on the board if the piece is there. */
  pick(piece, by) {
    const lying = this.held?.piece === piece ? cellsOf(this.held) : this.placed[piece];
    const cells = lying ?? this.shapes[piece];
    const at = by && has(cells, by) ? by : middleOf(cells);
    const held = { piece, around: moved(cells, [-at[0], -at[1]]), at };
    if (!lying) held.at = this.#fitting(held)[0] ?? middleOf(this.target);
    this.#chosen = piece;
    return (this.held = held);
  }

  /** A piece in the hand or in the tray. @param {number} piece @param {import("./shapes.js").Turn} how */
  turn(piece, how) {
    const held = this.held?.piece === piece ? this.held : null;
    const cells = turned(held?.around ?? this.shapes[piece], how);
    if (same(atOrigin(cells), atOrigin(held?.around ?? this.shapes[piece]))) return void (this.note = t("This piece is the same that way round."));
    this.shapes[piece] = atOrigin(cells);
    if (held) held.around = cells;
  }

  /**
   * One on the shape. If it then does not fit, it hovers there.
   * @param {number} piece @param {import("./shapes.js").Turn} how
   */
  turnInPlace(piece, how) {
    const held = this.held?.piece === piece ? this.held : this.pick(piece);
    this.turn(piece, how);
    if (!this.misfits(held).length) this.drop();
    else if (this.placed[piece]) this.#do({ type: "remove", piece });
  }

  /** @param {Held} held @param {Cell} by */
  nudge(held, [down, along]) {
    const { rows, cols } = bounds(this.target);
    held.at = [Math.max(0, Math.min(rows - 1, held.at[0] + down)), Math.max(0, Math.min(cols - 1, held.at[1] + along))];
  }

  /** To the next place where it fits, turned as it is. @param {Held} held */
  jump(held) {
    const fitting = this.#fitting(held);
    if (!fitting.length) this.note = t("Turned this way, it fits nowhere.");
    held.at = fitting.find((at) => order(at, held.at) > 0) ?? fitting[0] ?? held.at;
  }

  /** Sets the next piece down over that cell, for those who can't drag. @param {Cell} cell */
  cover(cell) {
    const held = this.pick(this.next);
    const at = this.#fitting(held).find((one) => has(moved(held.around, one), cell));
    held.at = at ?? cell;
    if (!this.drop()) this.held = null;
  }

  /** @param {Held} held */
  misfits(held) {
    const others = this.placed.flatMap((cells, piece) => (piece === held.piece ? [] : (cells ?? [])));
    return cellsOf(held).filter((cell) => !has(this.target, cell) || has(others, cell));
  }

  /** Sets the piece down, if it fits. */
  drop() {
    const held = this.held;
    if (!held) return false;
    const [misfits, cells] = [this.misfits(held), cellsOf(held)];
    if (misfits.length) {
      const inside = misfits.every((cell) => has(this.target, cell));
      this.note = inside ? t("Another piece is in the way.") : t("It sticks out of the shape.");
      return false;
    }
    this.held = null;
    this.shapes[held.piece] = atOrigin(cells);
    if (!same(cells, this.placed[held.piece])) this.#do({ type: "place", piece: held.piece, cells });
    return true;
  }

  /** The piece in the hand goes to the tray. */
  putAway() {
    const held = this.held;
    this.held = null;
    if (!held) return;
    this.shapes[held.piece] = atOrigin(held.around);
    if (this.placed[held.piece]) this.#do({ type: "remove", piece: held.piece });
  }

  clear() {
    this.held = null;
    if (this.placed.some(Boolean)) this.#do({ type: "clear" });
    else this.note = t("There is no piece on the shape.");
  }

  hint() {
    this.held = null;
    this.#do({ type: "hint" });
  }

  undo() {
    this.held = null;
    const [now, before] = [this.placed, this.canUndo && this.#earlier.pop()];
    if (!before) return void (this.note = this.#earlier.length ? t("Wait for the hint.") : t("There is nothing to undo."));
    const changed = [...now.keys()].filter((piece) => !same(now[piece], before[piece]));
    // What is on the shape moves first, to make room for what comes back.
    for (const piece of changed.sort((one, other) => Number(!now[one]) - Number(!now[other]))) {
      const cells = before[piece];
      this.#post(cells ? { type: "place", piece, cells } : { type: "remove", piece }).then((made) => {
        if (!made && !this.#earlier.includes(before)) this.#earlier.push(before);
      });
    }
  }

  /** @param {Held} held */
  #fitting(held) {
    return this.target.filter((at) => !this.misfits({ ...held, at }).length);
  }

  /** @param {Action} action */
  async #do(action) {
    const before = this.placed;
    this.#earlier.push(before);
    if (await this.#post(action)) return;
    this.#earlier = this.#earlier.filter((one) => one !== before);
    this.changed();
  }

  /** @param {Action} action */
  async #post(action) {
    this.#unanswered.push(action);
    if (await this.link.send(action)) return true;
    this.#unanswered = this.#unanswered.filter((one) => one !== action);
    this.changed();
    return false;
  }
}
