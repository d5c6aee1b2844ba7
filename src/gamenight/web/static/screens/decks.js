// Flashcard decks: progress and reviews, and the way into the editor.
import { doing, once, useAnswer } from "/static/hall.js";
import { classes, Confirm, html, t, tc, tn, useState } from "/static/kit.js";
import { Choices, enter, GameIcon, Go, Icon, startAtOnce } from "/static/parts.js";
import { fetched } from "/static/screens/fetched.js";
import { gameOf, kept, state } from "/static/store.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("../api").DeckProgress} DeckProgress */

const PAIRS = 8;
const ATTEMPTS_FOR_A_PAIR = 5;

/**
 * The games that a deck is played with, the usual one first. Each gives its options for a game and
 * the further ones for a review, or nothing if it can't use the deck.
 * @type {Record<string, (deck: {most_pairs?: number}) => {play: Record<string, any>, review: object} | null>}
 */
const GAMES = {
  wordrace: () => ({ play: {}, review: { look: false } }),
  wordmatch({ most_pairs: most = 0 }) {
    const pairs = Math.min(PAIRS, most);
    return pairs ? { play: { pairs }, review: { max_attempts: ATTEMPTS_FOR_A_PAIR * pairs } } : null;
  },
};

/** @param {string} game @param {{name: string, most_pairs?: number}} deck @param {object} more */
export function startReview(game, deck, more = {}) {
  const options = GAMES[game](deck);
  return startAtOnce(game, { deck: deck.name, ...options?.play, ...options?.review, review: true }, [], more);
}

const Editor = fetched(() => import("/static/screens/deck-editor.js"), "/static/screens/attachments.css", "/static/screens/deck-editor.css");
const Hardest = fetched(() => import("/static/screens/deck-hardest.js"), "/static/screens/attachments.css");

export function Decks() {
  const query = new URLSearchParams(location.search);
  const opened = query.get("edit");
  return opened === null ? html`<${AllDecks} saved=${query.get("saved")} />` : html`<${Editor} key=${opened} opened=${opened} />`;
}

/** @param {{saved: string | null}} props The deck that has just been saved, which comes first. */
function AllDecks({ saved }) {
  const [changes, setChanges] = useState(0);
  const [chosen, setChosen] = useState(kept.get("deck game"));
  const decks = [...(useAnswer("progress", {}, changes) ?? [])].sort((one, other) => Number(other.name === saved) - Number(one.name === saved));
  const isWithheld = (/** @type {string} */ id) => Number(!state.info.games.some((game) => game.id === id));
  const installed = Object.keys(GAMES).filter(gameOf).sort((one, other) => isWithheld(one) - isWithheld(other));
  const games = [...installed.filter((id) => id === chosen), ...installed];
  const choose = (/** @type {string} */ id) => (kept.set("deck game", id), setChosen(id));
  return html`
    <div class="spread wraps"><h1>${t("Decks")}</h1><${Go} class="button main" to="/decks?edit=">${t("New deck")}<//></div>
    <p class="faded">${t("Paste a word list, or bring one from a spreadsheet, Quizlet or Anki. A review deals the cards that you missed, then those that are due, then new ones.")}</p>
    ${gameOf("pairs") && html`
      <${Go} class="panel row" to="/pictures"><${GameIcon} game="pairs" /><b class="grows">${t("Your own pictures")}</b><${Icon} name="on" /><//>`}
    ${installed.length > 1 && html`
      <${Choices} label=${t("Play and review with")} choices=${installed.map((id) => [id, t(gameOf(id)?.title ?? id)])} value=${games[0]} choose=${choose} />`}
    <ul class="cards">${decks.map((deck) => html`
      <${Deck} key=${deck.name} deck=${deck} games=${games} isNew=${deck.name === saved} changed=${() => setChanges((count) => count + 1)} />`)}</ul>`;
}

/** @param {{deck: DeckProgress, games: string[], isNew: boolean, changed: () => void}} props */
function Deck({ deck, games, isNew, changed }) {
  const [removing, setRemoving] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const game = games.find((id) => GAMES[id](deck)) ?? "";
  const play = { deck: deck.name, ...GAMES[game]?.(deck)?.play };
  const name = labelOf(gameOf(games[0])?.options.deck, deck.name);
  const review = doing(async () => enter(await startReview(game, deck)));
  const remove = doing(async () => {
    await once("remove_deck", { name: deck.name });
    setRemoving(false);
    changed();
  });
  const stages = [
    tn("{count} card known", "{count} cards known", deck.known),
    tn("{count} card being learned", "{count} cards being learned", deck.learning),
    tn("{count} new card", "{count} new cards", deck.new),
  ];
  return html`
    <li class="panel stack tight">
      <div class="spread wraps"><h2>${name}</h2>
        ${deck.due > 0 ? html`<span class="tag lit">${tn("{count} card due", "{count} cards due", deck.due)}</span>` : deck.private && html`<span class="tag">${t("Only for me")}</span>`}</div>
      <div class="meter" aria-hidden="true"><i style=${{ flex: deck.known }} /><i style=${{ flex: deck.learning }} /><i style=${{ flex: deck.new }} /></div>
      <p class="faded">${stages.join(" · ")}</p>
      ${deck.hardest.length > 0 && html`<details onToggle=${() => setUnfolded(true)}><summary>${t("Hardest words")}</summary>
        ${unfolded && html`<${Hardest} deck=${deck} name=${typeof name === "string" ? name : deck.name} />`}</details>`}
      <div class="row wraps">
        <div class="row wraps">
          <${Go} class="button" to="/decks?${new URLSearchParams({ edit: deck.name })}">${deck.mine ? tc("change a deck", "Edit") : tc("make one's own deck of another", "Copy")}<//>
          ${deck.mine && html`<button onClick=${() => setRemoving(true)}>${tc("delete a deck", "Remove")}</button>`}</div>
        ${game && html`<div class="row wraps fills">
          <${Go} class=${classes("button grows", isNew && "main")} to="/new?${new URLSearchParams({ game, ...play })}">${tc("start a game with a deck", "Play")}<//>
          <button class=${classes("grows", !isNew && "main")} onClick=${review}>${tc("button: practise flashcards", "Review")}</button></div>`}
      </div>
      ${removing && html`
        <${Confirm} heading=${t("Remove this deck?")} yes=${t("Remove the deck")} confirm=${remove} close=${() => setRemoving(false)}>
          <p>${t("Nobody will be able to choose {deck} again. Its games, and what you have learned, stay.", { deck: name })}</p>
        <//>`}
    </li>`;
}
