// The words of a deck that the player has missed most.
import { html, t, tc } from "/static/kit.js";
import { Grid } from "/static/parts.js";
import { useFaces } from "/static/screens/deck-faces.js";

/** @param {{deck: import("../api").DeckProgress, name: string}} props */
export default function Hardest({ deck, name }) {
  const shown = useFaces(deck.name, deck.hardest);
  return html`
    <${Grid} heading=${t("Hardest words of {deck}", { deck: name })} columns=${[tc("side of a flashcard", "Front"), tc("side of a flashcard", "Back"), t("Times missed")]}
      rows=${deck.hardest.map((word) => [shown(word.front), shown(word.back), word.lapses])} />`;
}
