// The terminal's keys.
import { t } from "/static/kit.js";

/** @type {Record<string, import("./shapes.js").Cell>} */
const STEPS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };
/** @type {Record<string, import("./shapes.js").Turn>} */
const TURNS = { r: "right", " ": "right", e: "left", f: "over" };
const OTHERS = ["n", "enter", "backspace", "delete", "escape"];
/** @type {Record<string, string>} */
export const COMMANDS = { u: "undo", c: "clear", h: "hint", g: "give_up" };

/**
 * The key, or its place on the keyboard in a layout that is not Latin. Nothing if it is not the game's.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input") || document.querySelector("dialog[open]")) return "";
  const key = (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace(/^Key|^Digit/, "")).toLowerCase();
  if (event.repeat && !(key in STEPS)) return "";
  return ["enter", " "].includes(key) && target.closest("button, a") ? "" : key;
}

/** Whether it was a key for the pieces. @param {import("./editor.js").PieceEditor} editor @param {string} key */
export function handle(editor, key) {
  const { held } = editor;
  const numbered = /^[1-9]$/.test(key);
  if (!(numbered || key in STEPS || key in TURNS || OTHERS.includes(key))) return false;
  Object.assign(editor, { note: "", offered: null });
  if (Number(key) > editor.shapes.length) editor.note = t("There is no piece {number}.", { number: key });
  else if (numbered) editor.pick(Number(key) - 1);
  else if (key === "escape") editor.held = null;
  else if (key in TURNS && !held && editor.placed[editor.chosen]) editor.turnInPlace(editor.chosen, TURNS[key]);
  else if (key in TURNS) editor.turn(editor.chosen, TURNS[key]);
  else if (!held) editor.pick(["backspace", "delete"].includes(key) ? editor.chosen : editor.next);
  else if (key in STEPS) editor.nudge(held, STEPS[key]);
  else if (key === "n") editor.jump(held);
  else if (key !== "enter") editor.putAway();
  else if (editor.drop() && !editor.placed.every(Boolean)) editor.pick(editor.next);
  return true;
}
