// Showing the face of a card, with its picture and its sound.
import { html, useEffect, useState } from "/static/kit.js";
import { Speaker, Thumbnail } from "/static/screens/attachments.js";
import { readDeck } from "/static/screens/deck-calls.js";
import { faceOf, isStandIn } from "/static/screens/deck-draft.js";

/** @param {import("./deck-draft").Face} props */
export const Face = ({ text, picture, sound }) => html`
  <span class="shown-face">${picture && html`<${Thumbnail} path=${picture} />`}${sound && html`<${Speaker} path=${sound} />`}${text && html`<bdi>${text}</bdi>`}</span>`;

/** A deck's cards, or null until they have come. @param {string} name Empty for none. */
export function useCards(name) {
  const [got, setGot] = useState(/** @type {Awaited<ReturnType<typeof readDeck>> | null} */ (null));
  useEffect(() => {
    const stop = new AbortController();
    if (name) readDeck(name, stop.signal).then(setGot, () => {}); // It has been removed, and its list will soon say so.
    return () => stop.abort();
  }, [name]);
  return got?.deck.name === name ? got.cards : null;
}

/** For a list that has only the texts. It gives a way to show one, or what it stands in for. @param {string} deck @param {{front: string, back: string}[]} words */
export function useFaces(deck, words) {
  const cards = useCards(words.some(({ front, back }) => isStandIn(front) || isStandIn(back)) ? deck : "");
  return (/** @type {string} */ text) => {
    const card = isStandIn(text) && cards?.find(({ front, back }) => front === text || back === text);
    return card ? html`<${Face} ...${faceOf(card, Number(card.back === text))} />` : html`<bdi>${text}</bdi>`;
  };
}
