// The whole board at a glance, or a part of it with squares that a finger can hit.
import { useLayoutEffect, useRef, useSize, useState } from "/static/kit.js";

const FINGER = 40;
const RULER = 14;

/** @param {number} size Squares along a side. @param {number | undefined} cursor */
export function useZoom(size, cursor) {
  const room = useRef(/** @type {HTMLElement | null} */ (null));
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const { width, height } = useSize(room);
  const [centre, setCentre] = useState(/** @type {number | null} */ (null));
  const fit = Math.max(0, Math.min(64, Math.floor((4 * (Math.min(width, height) - RULER)) / size) / 4));
  const possible = fit < FINGER - 6;
  const zoomed = possible && centre !== null;

  /** @param {number | null | undefined} at @param {ScrollLogicalPosition} where */
  const reveal = (at, where) => board.current?.querySelector(`[data-at="${at}"]`)?.scrollIntoView({ block: where, inline: where });
  useLayoutEffect(() => void (zoomed && reveal(cursor, "nearest")), [cursor]);
  useLayoutEffect(() => void (zoomed && reveal(centre, "center")), [zoomed]);
  return {
    room, board, possible, zoomed, setCentre,
    square: zoomed ? FINGER : fit,
    /** A mouse needs no help unless the squares are tiny. @param {number} at */
    closeIn: (at) => void (!zoomed && (fit < 22 || matchMedia("(pointer: coarse)").matches) && setCentre(at)),
  };
}
