// The whole board at a glance, or a part of it with squares that a finger can hit.
import { useLayoutEffect, useRef, useSize, useState } from "/static/kit.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{square: number, spot: Point, point: Point, margin: Point}} Zoom That spot of the board, in squares, goes to that point of the screen.
 */

const FINGER = 40;
const LARGEST = 64;
const RULER = 14;

/** @param {TouchList} touches */
const between = ([one, other]) => ({
  point: { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 },
  apart: Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY)),
});

/** @param {number} size Squares along a side. @param {number | undefined} cursor */
export function useZoom(size, cursor) {
  const room = useRef(/** @type {HTMLElement | null} */ (null));
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const tapped = useRef(/** @type {number | null} */ (null));
  const pinch = useRef(/** @type {{spot: Point, scale: number} | null} */ (null));
  const { width, height } = useSize(room);
  const [wanted, setWanted] = useState(/** @type {Zoom | null} */ (null));
  const fit = Math.max(0, Math.min(LARGEST, Math.floor((4 * (Math.min(width, height) - RULER)) / size) / 4));
  const zoom = wanted && wanted.square > fit ? wanted : null;
  const square = zoom?.square ?? fit;
  const spare = (/** @type {number} */ side) => Math.max(0, Math.floor((side - RULER - fit * size) / 2));
  // The whole board's margin stays round a zoomed one, or a square at its edge could not be scrolled to where it was.
  const margin = zoom?.margin ?? { x: spare(width), y: spare(height) };
  const possible = Boolean(zoom) || fit < FINGER - 6;

  /** @param {Point} point */
  function spotAt({ x, y }) {
    const { left, top, width: side } = /** @type {HTMLElement} */ (board.current).getBoundingClientRect();
    const drawn = (side - RULER) / size;
    return { x: (x - left - RULER) / drawn, y: (y - top - RULER) / drawn };
  }
  const middleOf = (/** @type {number} */ at) => ({ x: (at % size) + 0.5, y: Math.floor(at / size) + 0.5 });

  /** @param {Point} spot @param {Element | null | undefined} over */
  function zoomTo(spot, over) {
    const box = over?.getBoundingClientRect();
    if (box) setWanted({ square: FINGER, spot, point: { x: box.x + box.width / 2, y: box.y + box.height / 2 }, margin });
  }
  const squareAt = (/** @type {number | undefined} */ at) => board.current?.querySelector(`[data-at="${at}"]`);

  useLayoutEffect(() => {
    if (!zoom) return;
    const there = spotAt(zoom.point);
    room.current?.scrollBy((zoom.spot.x - there.x) * square, (zoom.spot.y - there.y) * square);
  }, [wanted]);
  useLayoutEffect(() => {
    if (zoom && cursor !== tapped.current) squareAt(cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    tapped.current = null;
  }, [cursor]);

  /** @param {TouchEvent} event */
  function touch(event) {
    if (event.touches.length !== 2) return void (pinch.current = null);
    if (event.cancelable) event.preventDefault();
    const { point, apart } = between(event.touches);
    const { spot, scale } = (pinch.current ??= { spot: spotAt(point), scale: square / apart });
    setWanted({ square: Math.min(LARGEST, Math.round(4 * scale * apart) / 4), spot, point, margin });
  }

  return {
    room, board, possible, square, margin, touch, zoomed: Boolean(zoom),
    out: () => setWanted(null),
    centreOn: (/** @type {number} */ at) => zoomTo(middleOf(at), room.current),
    /** That square stays under the finger. A mouse needs no help unless the squares are tiny. @param {number} at */
    closeIn(at) {
      tapped.current = at;
      const closing = square < FINGER - 6 && !zoom && (fit < 22 || matchMedia("(pointer: coarse)").matches);
      if (closing) zoomTo(middleOf(at), squareAt(at));
      return closing;
    },
  };
}
