// The game in words: moves, the draft's verdict, and the tiles to come.
import { classes, html, nameOf, refusalText, Sheet, t, tc, tn } from "/static/kit.js";
import { letterOf, RACK_SIZE, spoken, squareName } from "./model.js";

/**
 * @typedef {import("./model.js").Props} Props
 * @typedef {import("./model.js").View} View
 */

const ICONS = {
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M12 3v11M7 9l5 5 5-5M4 15v5h16v-5",
  exchange: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  pass: "M6 5l9 7-9 7zM19 5v14",
  close: "M6 6l12 12M18 6L6 18",
  plot: "M3 4v16h18M7 15l4-6 4 3 5-7",
  in: "M16 16l5 5M10.5 3a7.5 7.5 0 1 0 .01 0M7.5 10.5h6M10.5 7.5v6",
  out: "M16 16l5 5M10.5 3a7.5 7.5 0 1 0 .01 0M7.5 10.5h6",
};

/** A button with an icon, and with its label too if it is `named`. @param {{icon: keyof typeof ICONS, label: string, named?: boolean} & Record<string, any>} props */
export const Tool = ({ icon, label, named, ...more }) => html`
  <button class=${classes("scr-tool", named && "named")} aria-label=${label} title=${label} ...${more}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>${named && label}</button>`;

/** @param {import("/static/types").GameEvent} event @returns {string | undefined} */
export function describe(event) {
  if (event.type === "pass") return tc("gave up a turn", "passed");
  if (event.type === "rack_counted") {
    const [points, named] = [Math.abs(event.score), { tiles: event.tiles.toUpperCase() }];
    return event.score < 0 ? tn("lost {count} point for the tiles {tiles}", "lost {count} points for the tiles {tiles}", points, named)
      : tn("gained {count} point for the tiles {tiles}", "gained {count} points for the tiles {tiles}", points, named);
  }
  if (event.type !== "play") return undefined;
  /** @type {import("./model.js").Word[]} */
  const words = event.words;
  const made = words.length && tn("{words} at {square} for {count} point", "{words} at {square} for {count} points", event.score,
    { words: words.map(({ word }) => word.toUpperCase()).join(", "), square: squareName(words[0].row, words[0].col) });
  const swapped = event.exchanged && tn("exchanged {count} tile", "exchanged {count} tiles", event.exchanged);
  return [made, event.tiles.length === RACK_SIZE && t("all seven tiles"), swapped].filter(Boolean).join(" · ");
}

/** The latest first. @param {Props} props */
export const moves = ({ update: { table, seat }, events }) =>
  events.flatMap((event) => {
    const told = describe(event) ?? { timeout: t("ran out of time"), left: t("left the game") }[event.type];
    return told ? [html`<b>${event.seat === seat ? t("You") : html`<bdi>${nameOf(table.seats[event.seat].name)}</bdi>`}:</b> ${told}`] : [];
  }).reverse();

/** @param {import("./model.js").Verdict} verdict */
export const problemOf = ({ problem, reason, params }) =>
  problem && refusalText({ reason, message: problem, params: { ...params, words: params.words?.map((/** @type {string} */ word) => word.toUpperCase()) } });

/** @param {{verdict: import("./model.js").Verdict, exchange: string}} props */
export const Verdict = ({ verdict: { words }, exchange }) => html`
  ${words.map(({ word, score, known }) => html`
    <span class=${classes("scr-word", !known && "unknown")} translate=${false}>
      ${known ? "✓" : "✕"} ${word.toUpperCase()} <b>${score}</b></span>${" "}`)}
  ${exchange && html`<span class="scr-word" translate=${false}>⇄ ${exchange.toUpperCase()}</span>`}`;

/** @param {Props} props */
export function Details(props) {
  const { view, table } = props.update;
  const unseen = Object.entries(view.unseen);
  const total = unseen.reduce((sum, [, count]) => sum + count, 0);
  const told = moves(props);
  const racks = table.seats.map(({ name }, seat) => `${nameOf(name)} ${view.rack_sizes[seat]}`);
  return html`
    <h3>${t("Unseen tiles")} <span class="faded">${t("{count}, in the bag and on other racks", { count: total })}</span></h3>
    <ul class="scr-unseen" translate=${false}>${unseen.map(([letter, count]) => html`<li><b>${letter.toUpperCase()}</b> ${count}</li>`)}</ul>
    ${!view.bag && html`<p class="faded">${t("Tiles on the racks: {names_with_counts}", { names_with_counts: racks })}</p>`}
    <h3>${t("Moves")}</h3>
    <ul class="scr-moves" tabindex="0" aria-label=${t("Moves so far")}>
      ${told.length ? told.map((line) => html`<li>${line}</li>`) : html`<li class="faded">${t("No moves yet.")}</li>`}</ul>`;
}

/** For a blank that is being laid, or that lies in the draft. @param {{view: View, editor: import("./editor.js").Editor}} props */
export function BlankPicker({ view, editor }) {
  const blank = editor.rack.find(({ id }) => id === editor.naming?.id);
  function type(/** @type {KeyboardEvent} */ event) {
    const letter = letterOf(view, event.key);
    if (!letter || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    editor.nameBlank(letter);
  }
  return html`
    <${Sheet} heading=${t("The blank tile's letter")} close=${() => editor.set({ cursor: editor.cursor })} onKeyDown=${type}>
      <div class="scr-letters" translate=${false}>${Object.keys(view.alphabet.values).map((letter) => html`
        <button aria-current=${letter.toUpperCase() === blank?.letter} onClick=${() => editor.nameBlank(letter)}>${spoken(letter)}</button>`)}</div>
      ${blank?.at !== null && html`<button onClick=${editor.takeBlankBack}>${t("Put it back on the rack")}</button>`}
    <//>`;
}
