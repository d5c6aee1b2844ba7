// Dragging a tile, with a finger or a mouse.
import { claimTouch, useEffect, useRef, useState } from "/static/kit.js";

/** @typedef {{at?: number, slot?: number}} Target */

const SLOP = 8;
const EDGE = 28;
// A tile that only crosses the edge, on its way from the rack, must not pan the board.
const DWELL_FRAMES = 20;

/** @param {number} x @param {number} y @returns {Target} */
function targetAt(x, y) {
  const found = document.elementFromPoint(x, y)?.closest("[data-at], [data-slot]");
  const { at, slot } = found instanceof HTMLElement ? found.dataset : { at: undefined, slot: undefined };
  return at ? { at: Number(at) } : slot ? { slot: Number(slot) } : {};
}

/** @param {{current: HTMLElement | null}} room Which the board scrolls in. @param {(id: number, target: Target) => void} drop */
export function useDrag(room, drop) {
  const [dragged, setDragged] = useState(0);
  const [over, setOver] = useState(/** @type {number | undefined} */ (undefined));
  const ghost = useRef(/** @type {HTMLElement | null} */ (null));
  const cancel = useRef(() => {});
  const latest = useRef(drop);
  latest.current = drop;
  useEffect(() => () => cancel.current(), []);

  /** @param {PointerEvent} down @param {number} id */
  function grab(down, id) {
    if (down.button || !down.isPrimary) return;
    claimTouch(down);
    cancel.current();
    const ended = new AbortController();
    const { signal } = ended;
    let [x, y, frame, dwelt] = [down.clientX, down.clientY, 0, 0];
    const from = JSON.stringify(targetAt(x, y));
    cancel.current = () => (ended.abort(), cancelAnimationFrame(frame), setDragged(0), setOver(undefined));

    function draw() {
      if (ghost.current) ghost.current.style.translate = `${x}px ${y}px`;
      const { at } = targetAt(x, y);
      const box = at === undefined ? undefined : room.current?.getBoundingClientRect();
      const across = box ? Number(x > box.right - EDGE) - Number(x < box.left + EDGE) : 0;
      const along = box ? Number(y > box.bottom - EDGE) - Number(y < box.top + EDGE) : 0;
      dwelt = across || along ? dwelt + 1 : 0;
      if (dwelt > DWELL_FRAMES) room.current?.scrollBy(across * 5, along * 5);
      setOver(at);
      frame = requestAnimationFrame(draw);
    }
    addEventListener("pointermove", (move) => {
      if (move.pointerId !== down.pointerId) return;
      [x, y] = [move.clientX, move.clientY];
      if (frame || Math.hypot(x - down.clientX, y - down.clientY) < SLOP) return;
      setDragged(id);
      draw();
    }, { signal });
    addEventListener("pointerup", (up) => {
      if (up.pointerId !== down.pointerId) return;
      const target = targetAt(up.clientX, up.clientY);
      cancel.current();
      if (!frame || JSON.stringify(target) === from) return;
      // A short drag would be taken for a tap as well.
      const noTap = (/** @type {Event} */ end) => end.cancelable && end.preventDefault();
      if (up.pointerType === "touch") down.target?.addEventListener("touchend", noTap, { once: true });
      latest.current(id, target);
    }, { signal });
    addEventListener("pointercancel", () => cancel.current(), { signal });
    // A second finger makes it a pinch.
    addEventListener("pointerdown", (other) => other.isPrimary || cancel.current(), { signal });
  }
  return { dragged, over, ghost, grab };
}
