// The hall's decks, any of which the host may change or remove.
import { admin } from "/static/host/commands.js";
import { Grave } from "/static/host/parts.js";
import { HostsSet, Removal, SharedSets } from "/static/host/pictures.js";
import { once, refreshInfo, useAnswer } from "/static/hall.js";
import { html, Sheet, t, tc, tn, useState } from "/static/kit.js";
import { Go } from "/static/parts.js";
import { readDeck } from "/static/screens/deck-calls.js";
import { faceOf } from "/static/screens/deck-draft.js";
import Editor from "/static/screens/deck-editor.js";
import { Face, useCards } from "/static/screens/deck-faces.js";
import { allGames, go, state } from "/static/store.js";
import { labelOf } from "/static/words.js";

const HOME = "/host?page=decks";
const PATHS_IN_A_CALL = 2000;

export function Decks() {
  const query = new URLSearchParams(location.search);
  const [deck, set] = [query.get("edit"), query.get("set")];
  if (deck !== null) return html`<${Editor} key=${deck} opened=${deck} home=${HOME} />`;
  return set === null ? html`<${AllDecks} /><${SharedSets} home=${HOME} />` : html`<${HostsSet} key=${set} opened=${set} home=${HOME} />`;
}

/** @param {import("../api").Flashcard} card */
const pathsOf = (card) => [card.front_picture, card.front_sound, card.back_picture, card.back_sound].filter(Boolean);

/** @param {string} deck */
async function eraseMedia(deck) {
  const paths = [...new Set((await readDeck(deck)).cards.flatMap(pathsOf))];
  while (paths.length) await admin("erase_media", { paths: paths.splice(0, PATHS_IN_A_CALL) });
}

/** The cards that have a picture or a sound. @param {{deck: string, close: () => void}} props */
function DeckMedia({ deck, close }) {
  const cards = useCards(deck)?.filter((card) => pathsOf(card).length);
  return html`
    <${Sheet} heading=${t("Pictures and sounds")} close=${close}>
      ${!cards?.length && html`<p class="empty" role="status">${cards ? t("This deck has no pictures or sounds.") : t("Loading…")}</p>`}
      <ul class="rows cards-with-media">${cards?.map((card) => html`<li><${Face} ...${faceOf(card, 0)} /><${Face} ...${faceOf(card, 1)} /></li>`)}</ul><//>`;
}

function AllDecks() {
  const [changes, setChanges] = useState(0);
  const [inspected, inspect] = useState("");
  const decks = useAnswer("progress", {}, changes) ?? [];
  const option = allGames().find(({ options }) => options.deck)?.options.deck;
  const editorOf = (/** @type {string} */ edit) => `${HOME}&${new URLSearchParams({ edit })}`;
  const remove = (/** @type {import("../api").DeckProgress} */ { name, mine }) => async (/** @type {boolean} */ erase) => {
    if (erase) await eraseMedia(name);
    await (mine ? once("remove_deck", { name }) : admin("withdraw_deck", { deck: name }));
    setChanges((count) => count + 1);
    await refreshInfo();
  };
  return html`
    <div class="spread wraps"><h1>${t("Decks")}</h1><${Go} class="button main" to=${editorOf("")}>${t("New deck")}<//></div>
    <ul class="panel rows">${decks.map((deck) => {
      const { name, cards, mine, added_by: owner } = deck;
      const shown = labelOf(option, name);
      // Only the decks that come with Gamenight have a label.
      const isShipped = typeof shown === "string" && !owner;
      return html`
        <li key=${name}>
          <span class="grows"><b>${shown}</b><small class="faded">${tn("{count} card", "{count} cards", cards)}${owner && html` · <bdi>${owner}</bdi>`}</small></span>
          <span class="row wraps">
          ${!isShipped && html`<button onClick=${() => inspect(name)}>${t("Pictures and sounds")}</button>`}
          <${Go} class="button" to=${editorOf(name)}>${mine ? tc("change a deck", "Edit") : tc("make one's own deck of another", "Copy")}<//>
          ${!mine && !isShipped && html`
            <${Grave} label=${tc("change a deck", "Edit")} warning=${t("{deck} becomes yours, so that only you can change it from now on.", { deck: shown })}
              work=${() => admin("give_deck", { deck: name, name: state.me?.name }).then(() => go(editorOf(name)))} />`}
          ${!isShipped && html`
            <${Removal} work=${remove(deck)} canErase
              warning=${t("Nobody will be able to choose {deck} again. Its games, and what you have learned, stay.", { deck: shown })} />`}</span>
        </li>`;
    })}</ul>
    ${inspected && html`<${DeckMedia} deck=${inspected} close=${() => inspect("")} />`}`;
}
