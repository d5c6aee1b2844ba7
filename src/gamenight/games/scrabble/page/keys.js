// Playing from a keyboard. Nothing needs the focus first.
import { t, useLayoutEffect, useRef } from "/static/kit.js";
import { BLANK, letterOf, step } from "./model.js";

/** @type {Record<string, [boolean, number]>} */
const ARROWS = { ArrowLeft: [true, -1], ArrowRight: [true, 1], ArrowUp: [false, -1], ArrowDown: [false, 1] };

/**
 * @param {import("./model.js").Props} props @param {import("./editor.js").Editor} editor
 * @param {{current: HTMLElement | null}} board @param {() => void} send
 */
export function useKeys({ update: { view }, playing }, editor, board, send) {
  /** Whether the key was the game's. @param {string} key @param {boolean} onBoard */
  function press(key, onBoard) {
    const { cursor, picked } = editor;
    const letter = key === BLANK ? key : letterOf(view, key);
    const foreign = !letter && /^\p{L}$/u.test(key);
    const changes = letter || foreign || ["Backspace", "Delete", "Escape"].includes(key) || (onBoard && [" ", "Enter"].includes(key));
    // Whoever is not playing may need the keys for something else, such as a replay.
    if (!playing && !(key in ARROWS && document.activeElement === board.current)) return false;
    if (key in ARROWS) {
      const [across, by] = ARROWS[key];
      const middle = Math.floor(view.board.length / 2) * (view.board.length + 1);
      const at = cursor ? (step(view, { at: cursor.at, across }, by) ?? cursor).at : (picked?.at ?? middle);
      editor.set({ cursor: { at, across: cursor?.across ?? true }, picked: picked?.id ?? 0 });
    } else if (!changes) return false;
    else if (!editor.mayChange()) return true;
    else if (letter) editor.type(letter);
    else if (foreign) editor.say(t("{given} is not in this game's alphabet.", { given: key.toUpperCase() }));
    else if (key === "Backspace" || key === "Delete") editor.rubOut();
    else if (key === "Escape") editor.recall();
    else if (key === " ") editor.shuffle();
    else if ((!cursor && !picked) || (!editor.isEmpty && (editor.typed || editor.exchanging))) send();
    else if (cursor && picked) editor.tapSquare(cursor.at);
    else if (cursor) editor.set({ cursor: { ...cursor, across: !cursor.across } });
    else editor.say(t("Choose a square first, with a click or the arrow keys."));
    return true;
  }

  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const hear = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if (event.key in ARROWS && document.activeElement?.matches(".scr-moves")) return;
      if (!latest.current(event.key, event.target === board.current || event.target === document.body)) return;
      event.preventDefault();
      board.current?.focus({ preventScroll: true });
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
