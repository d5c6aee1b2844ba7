// After the game: its lead and largest mistakes, and each turn beside the best moves that it had.
import { classes, html, nameOf, seatsHere, t, tc, tn, useEffect, useState } from "/static/kit.js";
import { tile } from "./board.js";
import { LeadPlot, signed } from "./lead-plot.js";
import { squareName } from "./model.js";
import { Tool } from "./panel.js";

/**
 * @typedef {import("./model.js").Props} Props
 * @typedef {import("./model.js").View} View
 * @typedef {{tiles: import("./model.js").Tile[], words: import("./model.js").Word[], exchange: string, score: number, kept: string,
 *   total: number, played: boolean}} Play
 * @typedef {{board: string[], bonuses: View["bonuses"], plays: Play[], gave_away: number, reached_target: boolean, one_line_only: boolean}} TurnReview
 * @typedef {{turn: number, gave_away: number, best: Play}} Mistake
 * @typedef {{gave_away: number[], mistakes: Mistake[], seats: {leads: number[], mistakes: Mistake[]}[], leader: number, one_line_only: boolean}} GameReview
 * @typedef {{props: Props, review: ReturnType<typeof useReview>}} Given
 */

const OVERVIEW = -1;

/** @param {string[]} board @param {import("./model.js").Tile[]} tiles */
const withTiles = (board, tiles) =>
  board.map((line, row) => [...line].map((letter, col) => tiles.find((one) => one.row === row && one.col === col)?.letter ?? letter).join(""));

/** `last` stays while the next is on its way. @template T @param {Props["link"]} link @param {{type: string} & Record<string, unknown> | null} query */
function useAsked(link, query) {
  const key = query && JSON.stringify(query);
  const [answered, setAnswered] = useState({ key: "", last: /** @type {T | null} */ (null) });
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    let wanted = true;
    setTrouble("");
    if (query && key !== answered.key) {
      link.ask(query).then((last) => wanted && setAnswered({ key: key ?? "", last }), (error) => wanted && setTrouble(error.message));
    }
    return () => void (wanted = false);
  }, [key]);
  return { last: answered.last, found: answered.key === key ? answered.last : null, trouble };
}

/** @param {Props} props */
export function useReview({ update, link }) {
  const { view } = update;
  const turns = view.record?.turns ?? [];
  // A spectator, and those who shared a device, begin with everyone's turns.
  const [whose, setWhose] = useState(seatsHere(update).length === 1 ? update.seat : null);
  const [shown, setShown] = useState({ number: /** @type {number | null} */ (null), choice: -1 });
  const number = view.record ? shown.number : null; // A replay can go back from the end.
  const numbers = turns.flatMap((turn, n) => (whose === null || turn.seat === whose ? [n] : []));
  const turn = turns[number ?? OVERVIEW];
  // As many as fit whole. game.css keeps room for them.
  const limit = matchMedia("(min-aspect-ratio: 5/4) and (min-height: 640px)").matches ? 10 : 5;
  /** @type {ReturnType<typeof useAsked<GameReview>>} */
  const ofGame = useAsked(link, number === OVERVIEW ? { type: "review" } : null);
  /** @type {ReturnType<typeof useAsked<TurnReview>>} */
  const ofTurn = useAsked(link, turn ? { type: "ranked_plays", turn: number, limit } : null);

  const { last, found } = ofTurn;
  const chosen = found?.plays[shown.choice] ?? last?.plays.find(({ played }) => played);
  const tiles = chosen?.tiles ?? [];
  const goTo = (/** @type {number | null} */ to) => setShown({ number: to, choice: -1 });
  const ring = [OVERVIEW, ...numbers];
  return {
    isOpen: number !== null, whose, setWhose, numbers, turn, ofGame, ofTurn, chosen, goTo, place: ring.indexOf(number ?? OVERVIEW),
    /** @type {View} */
    view: last && turn ? { ...view, board: withTiles(last.board, tiles), bonuses: last.bonuses, last_tiles: tiles } : view,
    step: (/** @type {number} */ by) => goTo(ring[(ring.indexOf(number ?? OVERVIEW) + by + ring.length) % ring.length]),
    choose: (/** @type {number} */ choice) => setShown({ number, choice }),
  };
}

/** @param {Props} props */
async function saveRecord({ update: { table }, link }) {
  const text = await link.ask({ type: "gcg", names: table.seats.map(({ name }) => name) });
  const url = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href: url, download: `${table.id}.gcg` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** A blank is a small letter, so that two ways of laying one word differ. @param {string} word */
const spelt = (word) => [...word].map((letter) => (letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase())).join("");

/** @param {Play} play */
function named({ words: [first], exchange }) {
  if (!first) return exchange ? t("exchange {tiles}", { tiles: exchange.toUpperCase() }) : tc("gave up a turn", "passed");
  return html`<span translate=${false}><b>${spelt(first.word)}</b> ${squareName(first.row, first.col)}${exchange && ` ⇄${exchange.toUpperCase()}`}</span>`;
}

/** @param {{trouble: string}} asked */
const waiting = ({ trouble }) => html`<p class=${trouble ? "trouble" : "faded"} role="status">${trouble || t("Searching…")}</p>`;

/** @param {{one_line_only: boolean} | null} found */
const caveat = (found) => found?.one_line_only && html`<p class="scr-note faded">${t("Only moves in one line were tried.")}</p>`;

/** @param {TurnReview} found */
function verdict({ gave_away: lost, reached_target: won, one_line_only: oneLine }) {
  if (lost) return html`<span>${tn("gave away {count} point", "gave away {count} points", lost)}</span>`;
  return html`<span class="good">✓ ${won ? t("reached the target") : oneLine ? t("none better in one line") : t("no play was better")}</span>`;
}

/** @param {Given} given */
export function Review({ props, review }) {
  const { view } = props.update;
  const [unsaved, setUnsaved] = useState("");
  if (review.isOpen) return html`<${review.turn ? OneTurn : Overview} props=${props} review=${review} />`;
  return html`
    ${unsaved && html`<p class="trouble" role="alert">${unsaved}</p>`}
    <div class="scr-buttons wraps">
      ${view.rules === "classic" && html`<button onClick=${() => saveRecord(props).catch((error) => setUnsaved(error.message))}>${t("Save as GCG")}</button>`}
      ${Boolean(view.record?.turns.length) && html`<button class="main" onClick=${() => review.goTo(OVERVIEW)}>${t("Review the game")}</button>`}
    </div>`;
}

/** @param {Given} given */
function Overview({ props: { update: { table, view } }, review: { whose, setWhose, numbers, ofGame, goTo, step } }) {
  const { found } = ofGame;
  const name = (/** @type {number} */ seat) => nameOf(table.seats[seat].name);
  const plotted = whose ?? found?.leader ?? 0;
  const mistakes = (whose === null ? found : found?.seats[whose])?.mistakes ?? [];
  return html`
    <div class="scr-steps">
      <${Tool} icon="close" label=${t("Close the review")} onClick=${() => goTo(null)} />
      <select aria-label=${t("Whose turns")} value=${whose ?? ""} onChange=${(/** @type {any} */ { target }) => setWhose(target.value ? Number(target.value) : null)}>
        <option value="">${tc("whose turns are reviewed", "Everyone")}</option>
        ${table.seats.map((_, seat) => html`<option value=${seat} translate=${false}>${name(seat)}</option>`)}</select>
      ${numbers.length > 0 && html`<button class="main" onClick=${() => step(1)}>${t("Turn by turn")} ›</button>`}
    </div>
    <div class="scr-review">
      ${!found ? waiting(ofGame) : html`
        <${LeadPlot} name=${name(plotted)} leads=${found.seats[plotted].leads} gaveAway=${found.gave_away} numbers=${numbers}
          marked=${mistakes.map(({ turn }) => turn)} goTo=${goTo} />
        <h2>${mistakes.length ? t("Largest mistakes") : t("No turn gave points away.")}</h2>
        <div class="scr-mistakes">${mistakes.map(({ turn, gave_away: lost, best }, n) => html`
          <button onClick=${() => goTo(turn)}><i>${n + 1}</i>
            <span>${whose === null ? html`<bdi>${name(view.record?.turns[turn].seat ?? 0)}</bdi>` : t("Turn {number}", { number: numbers.indexOf(turn) + 1 })}</span>
            <span class="grows"><span class="faded">· ${t("better:")}</span> ${named(best)}</span><b>${signed(-lost)}</b></button>`)}</div>
        ${caveat(found)}`}
    </div>`;
}

/** @param {Given} given */
function OneTurn({ props: { update: { table, view, seat } }, review: { whose, numbers, place, turn, ofTurn, chosen, goTo, step, choose } }) {
  const { found } = ofTurn;
  return html`
    <div class="scr-steps">
      <${Tool} icon="plot" label=${t("The whole game")} onClick=${() => goTo(OVERVIEW)} />
      <p role="status"><span class="scr-which">${(whose === null || whose !== seat) && html`<bdi>${nameOf(table.seats[turn.seat].name)}</bdi>`}
        <b>${t("Turn {number} of {total}", { number: place, total: numbers.length })}</b></span>${found && verdict(found)}</p>
      <button class="scr-step" aria-label=${t("Earlier turn")} onClick=${() => step(-1)}>‹</button>
      <button class="scr-step" aria-label=${t("Next turn")} onClick=${() => step(1)}>›</button>
    </div>
    <div class="scr-review">
      <div class="scr-had" role="img" aria-label=${t("The rack: {tiles}", { tiles: [...turn.rack.toUpperCase()].join(" ") })}>
        ${[...turn.rack].sort().map((letter) => html`<span>${tile(view, letter)}</span>`)}</div>
      ${!found ? waiting(ofTurn) : html`
        <div class="scr-best" role="group" aria-label=${t("Possible plays")}>
          <p class="faded" aria-hidden="true"><span>● ${tc("the move that was made", "played")}</span><span>${tc("of one move", "Points")}</span>
            <span>${tc("the tiles left on the rack", "Keeps")}</span><span>${tc("points plus the worth of the tiles kept", "Total")}</span></p>
          ${found.plays.map((play, n) => html`
            <button class=${classes(play.played && "made")} aria-pressed=${play === chosen} onClick=${() => choose(n)}>
              <span>${play.played && html`<span role="img" aria-label=${tc("the move that was made", "played")}>● </span>`}${named(play)}</span>
              <span>${play.score}</span>
              <span><span class="unseen">${tc("the tiles left on the rack", "Keeps")}</span>
                <span translate=${false}>${play.kept.toUpperCase()}</span> ${signed(play.total - play.score)}</span>
              <b><span class="unseen">${tc("points plus the worth of the tiles kept", "Total")}</span> ${signed(play.total, "auto")}</b></button>`)}
        </div>
        ${caveat(found)}`}
    </div>`;
}
