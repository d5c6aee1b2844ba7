// After the game: stepping through one's turns, beside the best plays that each one had.
import { classes, html, nameOf, t, tc, tn, useEffect, useState } from "/static/kit.js";
import { tile } from "./board.js";
import { squareName } from "./model.js";

/**
 * @typedef {import("./model.js").Props} Props
 * @typedef {import("./model.js").View} View
 * @typedef {{tiles: import("./model.js").Tile[], words: import("./model.js").Word[], score: number}} Play
 * @typedef {{number: number, board: string[], bonuses: View["bonuses"], plays: Play[]}} Found The first play is the one made.
 */

/** @param {string[]} board @param {import("./model.js").Tile[]} tiles */
const withTiles = (board, tiles) =>
  board.map((line, row) => [...line].map((letter, col) => tiles.find((one) => one.row === row && one.col === col)?.letter ?? letter).join(""));

/** @param {Props} props */
export function useReview({ update: { view, seat }, link }) {
  const turns = view.record?.turns ?? [];
  const numbers = turns.flatMap((turn, number) => (seat === null || turn.seat === seat ? [number] : []));
  const [shown, setShown] = useState({ place: -1, choice: 0 });
  // A replay can go back from the end, or to another seat.
  const [place, choice] = [shown.place < numbers.length ? shown.place : -1, shown.choice];
  const [last, setFound] = useState(/** @type {Found | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const number = numbers[place];
  useEffect(() => {
    if (number === undefined) return undefined;
    let wanted = true;
    const { tiles = [], score = 0 } = turns[number];
    setTrouble("");
    (async () => {
      const { board, bonuses, words } = await link.ask({ type: "position", turn: number });
      if (!wanted) return;
      const best = await link.ask({ type: "best_plays", turn: number });
      if (wanted) setFound({ number, board, bonuses, plays: [{ tiles, words, score }, ...best] });
    })().catch((error) => wanted && setTrouble(error.message));
    return () => void (wanted = false);
  }, [number]);

  const found = last?.number === number ? last : null;
  // While the next turn is on its way, the last stays in sight.
  const tiles = last?.plays[found ? choice : 0]?.tiles ?? [];
  return {
    place, choice, found, trouble, count: numbers.length, turn: turns[number],
    /** @type {View} */
    view: last && place >= 0 ? { ...view, board: withTiles(last.board, tiles), bonuses: last.bonuses, last_tiles: tiles } : view,
    /** Round the turns and the final board, which is place -1. @param {number} by */
    step: (by) => setShown({ place: ((place + by + numbers.length + 2) % (numbers.length + 1)) - 1, choice: 0 }),
    choose: (/** @type {number} */ chosen) => setShown({ place, choice: chosen }),
  };
}

/** @param {Props} props */
async function saveRecord({ update: { table }, link }) {
  const text = await link.ask({ type: "gcg", names: table.seats.map(({ name }) => name) });
  const url = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href: url, download: `${table.id}.gcg` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {Play} play */
const named = ({ words: [first] }) => first && t("{word} at {square}", { word: first.word.toUpperCase(), square: squareName(first.row, first.col) });

/** @param {{props: Props, review: ReturnType<typeof useReview>}} given */
export function Review({ props, review: { place, choice, found, trouble, count, turn, step, choose } }) {
  const { view, table, seat } = props.update;
  const [unsaved, setUnsaved] = useState("");
  if (!turn) {
    return html`
      ${unsaved && html`<p class="trouble" role="alert">${unsaved}</p>`}
      <div class="scr-buttons wraps">
        ${view.rules === "classic" && html`<button onClick=${() => saveRecord(props).catch((error) => setUnsaved(error.message))}>${t("Save as GCG")}</button>`}
        ${count > 0 && html`<button class="main" onClick=${() => step(1)}>${t("See the best plays")}</button>`}
      </div>`;
  }
  const missed = found?.plays[1] ? found.plays[1].score - found.plays[0].score : 0;
  const made = turn.exchange ? t("exchanged {tiles}", { tiles: turn.exchange.toUpperCase() }) : tc("gave up a turn", "passed");
  return html`
    <div class="scr-steps">
      <button aria-label=${t("Earlier turn")} onClick=${() => step(-1)}>‹</button>
      <p role="status">${seat === null && html`<bdi>${nameOf(table.seats[turn.seat].name)}</bdi>: `}
        <b>${t("Turn {number} of {total}", { number: place + 1, total: count })}</b>${" "}
        ${found && html`<span class=${missed > 0 ? "faded" : "good"}>
          ${missed > 0 ? tn("{count} more point to be had", "{count} more points to be had", missed) : `✓ ${t("no play was better")}`}</span>`}</p>
      <button aria-label=${t("Next turn")} onClick=${() => step(1)}>›</button>
    </div>
    <div class="scr-had" role="img" aria-label=${t("The rack: {tiles}", { tiles: [...turn.rack.toUpperCase()].join(" ") })}>
      ${[...turn.rack].sort().map((letter) => html`<span>${tile(view, letter)}</span>`)}</div>
    <div class="scr-best" role="group" aria-label=${t("Possible plays")}>
      ${found ? found.plays.map((play, n) => html`
        <button class=${classes(!n && "made")} aria-pressed=${n === choice} onClick=${() => choose(n)}>
          ${n ? named(play) : t("Played: {move}", { move: named(play) ?? made })} <b>${play.score}</b></button>`)
        : html`<p class=${trouble ? "trouble" : "faded"}>${trouble || t("Searching…")}</p>`}
    </div>`;
}
