// The game in words: moves, the draft's verdict, and the tiles to come.
import { classes, counted, html, Sheet } from "/static/kit.js";
import { letterOf, RACK_SIZE, spoken, squareName } from "./model.js";

/**
 * @typedef {import("./model.js").Props} Props
 * @typedef {import("./model.js").View} View
 */

const ICONS = {
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M12 3v11M7 9l5 5 5-5M4 15v5h16v-5",
  in: "M16 16l5 5M10.5 3a7.5 7.5 0 1 0 .01 0M7.5 10.5h6M10.5 7.5v6",
  out: "M16 16l5 5M10.5 3a7.5 7.5 0 1 0 .01 0M7.5 10.5h6",
};

/** @param {{icon: keyof typeof ICONS, label: string} & Record<string, any>} props */
export const Tool = ({ icon, label, ...more }) => html`
  <button class="scr-tool" aria-label=${label} title=${label} ...${more}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg></button>`;

/** @param {import("/static/types").GameEvent} event */
export function describe(event) {
  if (event.type === "pass") return "passed";
  if (event.type === "rack_counted") {
    return `${event.score < 0 ? "lost" : "gained"} ${Math.abs(event.score)} for ${event.tiles.toUpperCase()}`;
  }
  if (event.type !== "play") return undefined;
  /** @type {import("./model.js").Word[]} */
  const words = event.words;
  const made = words.length && `played ${words.map(({ word }) => word.toUpperCase()).join(", ")} `
    + `at ${squareName(words[0].row, words[0].col)} for ${event.score}`;
  const swapped = event.exchanged && `exchanged ${counted(event.exchanged, "tile")}`;
  return [made, event.tiles.length === RACK_SIZE && "with all seven", swapped].filter(Boolean).join(", ");
}

/** The latest first. @param {Props} props */
export const moves = ({ update: { table, seat }, events }) =>
  events.flatMap((event) => {
    const told = describe(event) ?? { timeout: "ran out of time", left: "left" }[event.type];
    return told ? [html`<b><bdi>${event.seat === seat ? "You" : table.seats[event.seat]?.name}</bdi></b> ${told}`] : [];
  }).reverse();

/** @param {{verdict: import("./model.js").Verdict, exchange: string}} props */
export const Verdict = ({ verdict: { words, problem }, exchange }) => html`
  ${words.map(({ word, score, known }) => html`
    <span class=${classes("scr-word", !known && "unknown")}>
      ${known ? "✓" : "✕"} ${word.toUpperCase()} <b>${score}</b></span>${" "}`)}
  ${exchange && html`<span class="scr-word">⇄ ${exchange.toUpperCase()}</span>${" "}`}
  ${problem && html`<span class="trouble">${problem}</span>`}`;

/** @param {Props} props */
export function Details(props) {
  const { view, table } = props.update;
  const unseen = Object.entries(view.unseen);
  const total = unseen.reduce((sum, [, count]) => sum + count, 0);
  const told = moves(props);
  return html`
    <h3>Unseen tiles <span class="faded">${total}, in the bag and on other racks</span></h3>
    <ul class="scr-unseen">${unseen.map(([letter, count]) => html`<li><b>${letter.toUpperCase()}</b> ${count}</li>`)}</ul>
    ${!view.bag && html`
      <p class="faded">On the racks: ${table.seats.map(({ name }, seat) => html`
        ${seat ? ", " : ""}<bdi>${name}</bdi> ${view.rack_sizes[seat]}`)}</p>`}
    <h3>Moves</h3>
    <ul class="scr-moves" tabindex="0" aria-label="Moves so far">
      ${told.length ? told.map((line) => html`<li>${line}</li>`) : html`<li class="faded">None yet.</li>`}</ul>`;
}

/** @param {{view: View, choose: (letter: string) => void, close: () => void}} props */
export function BlankPicker({ view, choose, close }) {
  function type(/** @type {KeyboardEvent} */ event) {
    const letter = letterOf(view, event.key);
    if (!letter || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    choose(letter);
  }
  return html`
    <${Sheet} heading="The blank stands for" close=${close} onKeyDown=${type}>
      <div class="scr-letters">${Object.keys(view.alphabet.values).map((letter) => html`
        <button onClick=${() => choose(letter)}>${spoken(letter)}</button>`)}</div>
    <//>`;
}
