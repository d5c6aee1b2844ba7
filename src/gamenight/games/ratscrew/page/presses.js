// Turns presses into answers: which card each was for, and how quick. presses.py does so in a terminal.
import { t, useEffect, useLayoutEffect, useRef, useState } from "/static/kit.js";

// Nobody reacts this quickly, so such a press was meant for the card before.
const TOO_QUICK_MS = 100;
const LONGEST_REACTION_MS = 10_000;
const NOTE_MS = 2000;

/** @typedef {(type: "slap" | "pass", press: Event) => void} Answer */

/** @typedef {Record<string, "slap" | "pass">} Keys By `KeyboardEvent.code` or `key`. */

/** @param {import("./game.js").Props} props @param {Keys} keys */
export function useAnswers({ update: { view, table, seat }, playing, link }, keys = { " ": "slap", Enter: "pass" }) {
  const shown = useRef(/** @type {{flip: number, at: number}[]} */ ([]));
  const lastFlip = useRef(0);
  const [sent, setSent] = useState(/** @type {import("/static/types").Action | null} */ (null));
  const [note, setNote] = useState(/** @type {{words: string, flip: number} | null} */ (null));
  const lockstep = table.options.pace === "lockstep";
  if (view.answered.includes(seat ?? -1)) lastFlip.current = view.flip; // As after a reload.

  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      shown.current = [{ flip: view.flip, at: performance.now() }, ...shown.current.slice(0, 3)];
    });
    return () => cancelAnimationFrame(frame);
  }, [view.flip]);

  useEffect(() => {
    const timer = setTimeout(() => setNote(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);

  const say = (/** @type {string} */ words) => setNote({ words, flip: view.flip });

  /** It goes by the event's own time, which a busy page can't delay. @param {"slap" | "pass"} type @param {Event} press */
  async function answer(type, { timeStamp }) {
    const card = shown.current.find(({ at }) => timeStamp - at >= TOO_QUICK_MS);
    if (!playing) return say(table.results ? t("The game is over.") : t("You are only watching."));
    if (type === "pass" && !lockstep) return say(t("There is no need to pass in a live game."));
    if (!view.flip) return say(t("Wait for the first card."));
    if (!card || card.flip <= lastFlip.current) {
      return say(lastFlip.current < view.flip ? t("Too early for this card. Try again.") : t("You have already answered this card."));
    }
    setNote(null);
    const ms = Math.min(LONGEST_REACTION_MS, Math.round(timeStamp - card.at));
    const action = { type, flip: card.flip, ...(type === "slap" && { reaction_ms: ms }) };
    const before = lastFlip.current;
    lastFlip.current = card.flip;
    setSent(action);
    if ((await link.send(action)) || lastFlip.current !== card.flip) return;
    lastFlip.current = before;
    setSent(null);
  }

  useKeys(playing, answer, keys);
  return { answer, lockstep, say, note: note?.flip === view.flip && note?.words, sent: sent?.flip === view.flip ? sent?.type : undefined };
}

/** They act wherever the focus is, except for Enter on a control. @param {boolean} on @param {Answer} answer @param {Keys} keys */
function useKeys(on, answer, keys) {
  const latest = useRef(answer);
  latest.current = answer;
  useEffect(() => {
    if (!on) return undefined;
    const hear = (/** @type {KeyboardEvent} */ event) => {
      if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
      const onControl = event.target instanceof Element && event.target.closest("a, button");
      const type = keys[event.code] ?? keys[event.key];
      if (!type || (event.key === "Enter" && onControl && !event.repeat)) return;
      event.preventDefault(); // On the way up too, when Firefox would click the button in focus.
      if (event.type === "keydown" && !event.repeat) latest.current(type, event);
    };
    const stop = new AbortController();
    addEventListener("keydown", hear, { signal: stop.signal });
    addEventListener("keyup", hear, { signal: stop.signal });
    return () => stop.abort();
  }, [on]);
}

/** Makes an element answer as it goes down. @param {"slap" | "pass"} type @param {Answer} answer */
export const pressing = (type, answer) => ({
  onPointerDown: (/** @type {PointerEvent} */ event) => event.button === 0 && answer(type, event),
  // If a click left the focus on Slap, Enter would slap instead of passing.
  onMouseDown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
  // From a keyboard or a screen reader.
  onClick: (/** @type {MouseEvent} */ event) => event.detail === 0 && answer(type, event),
});
