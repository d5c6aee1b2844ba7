// The player's rack, with where they have put each tile. None of it is sent until they say so.
import { useEffect, useLayoutEffect, useRef, useState } from "/static/kit.js";
import { letterAt, rowAndCol } from "./model.js";

/**
 * @typedef {{id: number, tile: string, letter: string, at: number | null, marked: boolean}} Held
 * @typedef {{created: string, plays: number, rack: Held[]}} Draft A later table may have the same code, but is `created` later.
 * @typedef {import("./model.js").View} View
 */

/** @param {Held} one */
export const isFree = (one) => one.at === null && !one.marked;

/** @param {Held} one @returns {Held} */
export const recalled = (one) => ({ ...one, at: null, letter: one.tile, marked: false });

/**
 * Keeps the order of the tiles still held, and the squares still free. A new play of the player's own spends the draft.
 * @param {Draft} draft @param {View} view @param {number} plays
 */
function follow(draft, view, plays) {
  const coming = [...(view.rack ?? "")];
  const rack = draft.rack
    .filter((one) => plays === draft.plays || isFree(one))
    .filter(({ tile }) => coming.includes(tile) && coming.splice(coming.indexOf(tile), 1))
    .map((one) => (one.at !== null && letterAt(view, one.at) ? recalled(one) : one));
  let id = Math.max(0, ...rack.map((one) => one.id));
  for (const tile of coming) rack.push({ id: ++id, tile, letter: tile, at: null, marked: false });
  return { ...draft, plays, rack };
}

/** Only a player has a draft, which their browser keeps. @param {import("./model.js").Props} props @returns {[Held[], (rack: Held[]) => void]} */
export function useDraft({ update: { view, table: { created, results }, seat }, events, playing, link }) {
  const plays = events.filter((event) => event.type === "play" && event.seat === seat).length;
  const kept = useRef(/** @type {Draft | null} */ (null));
  const [, redraw] = useState({});
  const before = playing ? (kept.current ?? link.draft.get()) : null;
  const draft = follow(before?.created === created ? before : { created, plays, rack: [] }, view, plays);
  kept.current = playing ? draft : null;
  useLayoutEffect(() => void ((playing || results) && link.draft.set(kept.current)), [JSON.stringify(kept.current)]);
  return [draft.rack, (rack) => ((kept.current = { ...draft, rack }), redraw({}))];
}

/**
 * A tile that was on that square goes to where this one came from.
 * @param {Held[]} rack @param {Held} held @param {number} at @param {string} letter
 */
export const placed = (rack, held, at, letter) =>
  rack.map((one) => {
    if (one.id === held.id) return { ...one, at, letter, marked: false };
    return one.at !== at ? one : held.at === null ? recalled(one) : { ...one, at: held.at };
  });

/** @param {Held[]} rack */
export function shuffled(rack) {
  const left = [...rack];
  return rack.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

/** @param {Held[]} rack @param {View} view */
export function asPlay(rack, view) {
  const tiles = rack.flatMap(({ at, letter }) => (at === null ? [] : [{ at, letter }])).sort((a, b) => a.at - b.at);
  return {
    type: "play",
    tiles: tiles.map(({ at, letter }) => ({ row: rowAndCol(view, at)[0], col: rowAndCol(view, at)[1], letter })),
    exchange: rack.filter((one) => one.marked).map((one) => one.tile).sort().join(""),
  };
}

/**
 * The hall's word on a draft, or null until it comes.
 * @param {import("./model.js").Props} props @param {ReturnType<typeof asPlay> | null} play
 */
export function useVerdict({ update: { view }, link }, play) {
  const question = JSON.stringify([play, view.board, view.bag]);
  const [answer, setAnswer] = useState({ question: "", verdict: /** @type {import("./model.js").Verdict | null} */ (null) });
  useEffect(() => {
    if (!play) return undefined;
    let wanted = true;
    // Quick typing asks once. With no answer the move can still be sent, and is judged then.
    const timer = setTimeout(() => link.ask(play).then((verdict) => wanted && setAnswer({ question, verdict }), () => {}), 60);
    return () => ((wanted = false), clearTimeout(timer));
  }, [question]);
  return answer.question === question ? answer.verdict : null;
}
