// The hall's decks, any of which the host may change or remove.
import { admin } from "/static/host/commands.js";
import { Grave } from "/static/host/parts.js";
import { once, refreshInfo, useAnswer } from "/static/hall.js";
import { html, t, tc, tn, useState } from "/static/kit.js";
import { Go } from "/static/parts.js";
import { Editor } from "/static/screens/deck-editor.js";
import { allGames, go, state } from "/static/store.js";
import { labelOf } from "/static/words.js";

const HOME = "/host?page=decks";

export function Decks() {
  const opened = new URLSearchParams(location.search).get("edit");
  return opened === null ? html`<${AllDecks} />` : html`<${Editor} key=${opened} opened=${opened} home=${HOME} />`;
}

function AllDecks() {
  const [changes, setChanges] = useState(0);
  const decks = useAnswer("progress", {}, changes) ?? [];
  const option = allGames().find(({ options }) => options.deck)?.options.deck;
  const editorOf = (/** @type {string} */ edit) => `${HOME}&${new URLSearchParams({ edit })}`;
  const remove = (/** @type {import("../api").DeckProgress} */ { name, mine }) => async () => {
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
          <span class="row wraps"><${Go} class="button" to=${editorOf(name)}>${mine ? tc("change a deck", "Edit") : tc("make one's own deck of another", "Copy")}<//>
          ${!mine && !isShipped && html`
            <${Grave} label=${tc("change a deck", "Edit")} warning=${t("{deck} becomes yours, so that only you can change it from now on.", { deck: shown })}
              work=${() => admin("give_deck", { deck: name, name: state.me?.name }).then(() => go(editorOf(name)))} />`}
          ${!isShipped && html`
            <${Grave} label=${tc("delete a deck", "Remove")} work=${remove(deck)}
              warning=${t("Nobody will be able to choose {deck} again. Its games, and what you have learned, stay.", { deck: shown })} />`}</span>
        </li>`;
    })}</ul>`;
}
