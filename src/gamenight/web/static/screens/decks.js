// Flashcard decks: progress and reviews.
import { doing, once, useAnswer } from "/static/hall.js";
import { Confirm, html, t, tc, tn, useState } from "/static/kit.js";
import { enter, Go, Grid, startAtOnce } from "/static/parts.js";
import { sides, Upload } from "/static/screens/upload.js";
import { gameOf } from "/static/store.js";
import { labelOf } from "/static/words.js";

const GAME = "wordmatch";
const PAIRS = 8;
const ATTEMPTS_FOR_A_PAIR = 5;

export function Decks() {
  const [changes, setChanges] = useState(0);
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const decks = useAnswer("progress", {}, changes);
  const changed = () => setChanges((count) => count + 1);
  const choose = (/** @type {any} */ { target }) => {
    setFile(target.files[0] ?? null);
    target.value = "";
  };
  // An upload may end after its sheet was closed, and another opened.
  const close = () => (setFile((open) => (open === file ? null : open)), changed());
  return html`
    <div class="spread wraps"><h1>${t("Decks")}</h1>
      <label class="button main">${t("Upload a deck")}<input class="unseen" type="file" onChange=${choose} /></label></div>
    <p class="faded">${t("From a spreadsheet, Quizlet or Anki. A review deals the cards that you missed, then those that are due, then new ones.")}</p>
    <ul class="cards">${decks?.map((deck) => html`<${Deck} key=${deck.name} deck=${deck} changed=${changed} />`)}</ul>
    ${file && html`<${Upload} file=${file} close=${close} />`}`;
}

/** @param {{deck: import("../api").DeckProgress, changed: () => void}} props */
function Deck({ deck, changed }) {
  const [removing, setRemoving] = useState(false);
  const name = labelOf(gameOf(GAME)?.options.deck, deck.name);
  const pairs = Math.max(1, Math.min(PAIRS, deck.most_pairs));
  const review = doing(async () => {
    enter(await startAtOnce(GAME, { deck: deck.name, review: true, pairs, max_attempts: ATTEMPTS_FOR_A_PAIR * pairs }));
  });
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
      ${deck.hardest.length > 0 && html`<details><summary>${t("Hardest words")}</summary>
        <${Grid} heading=${t("Hardest words of {deck}", { deck: typeof name === "string" ? name : deck.name })} columns=${[...sides(), t("Times missed")]} rows=${deck.hardest.map((word) => [word.front, word.back, word.lapses])} /></details>`}
      <div class="row wraps">
        ${deck.mine && html`<button onClick=${() => setRemoving(true)}>${tc("delete a deck", "Remove")}</button>`}
        <${Go} class="button" to="/new?${new URLSearchParams({ game: GAME, deck: deck.name, pairs: String(pairs) })}">${tc("start a game with a deck", "Play")}<//>
        <button class="main grows" onClick=${review}>${tc("button: practise flashcards", "Review")}</button>
      </div>
      ${removing && html`
        <${Confirm} heading=${t("Remove this deck?")} yes=${t("Remove the deck")} confirm=${remove} close=${() => setRemoving(false)}>
          <p>${t("Nobody will be able to choose {deck} again. Its games, and what you have learned, stay.", { deck: name })}</p>
        <//>`}
    </li>`;
}
