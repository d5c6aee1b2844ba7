// Playing from a keyboard. Nothing needs the focus first.
import { useLayoutEffect, useRef } from "/static/kit.js";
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
    if (key in ARROWS) {
      const [across, by] = ARROWS[key];
      const middle = Math.floor(view.board.length / 2) * (view.board.length + 1);
      const at = cursor ? (step(view, { at: cursor.at, across }, by) ?? cursor).at : (picked?.at ?? middle);
      editor.set({ cursor: { at, across: cursor?.across ?? true }, picked: picked?.id ?? 0 });
    } else if (!playing) return false;
    else if (letter) editor.type(letter);
    else if (key === "Backspace" || key === "Delete") editor.rubOut();
    else if (key === "Escape") editor.recall();
    else if (!onBoard) return false;
    else if (key === " ") editor.shuffle();
    else if (key !== "Enter") return false;
    else if (!editor.isEmpty && (editor.typed || (!cursor && !picked) || editor.exchanging)) send();
    else if (cursor && picked) editor.tapSquare(cursor.at);
    else if (cursor) editor.set({ cursor: { ...cursor, across: !cursor.across } });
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
