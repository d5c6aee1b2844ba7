// The sets of pictures, and one of them in a list.
import { useAnswer } from "/static/hall.js";
import { html, t, tn } from "/static/kit.js";
import { Thumbnail } from "/static/screens/attachments.js";
import { gameOf } from "/static/store.js";
import { labelOf } from "/static/words.js";

export const GAME = "pairs";

/** All that the player may see. It asks anew when `changes` does. */
export const useSets = (changes = 0) => useAnswer("picture_sets", { limit: 10_000 }, changes);

/** @param {import("../api").ListedSet} set */
export const titleOf = ({ name, shipped }) => (shipped ? labelOf(gameOf(GAME)?.options.pictures, name) : html`<bdi>${name}</bdi>`);

/** It shows the first `most` pictures, or else all and the back. Its children are its buttons. @param {{set: import("../api").ListedSet, most?: number, children?: any}} props */
export const PictureSet = ({ set, most, children }) => html`
  <li class="panel stack tight">
    <div class="spread wraps"><h2>${titleOf(set)}</h2>${set.private && html`<span class="tag">${t("Only for me")}</span>`}</div>
    <p class="faded">${tn("{count} picture", "{count} pictures", set.pictures.length)}${set.added_by && html` · <bdi>${set.added_by}</bdi>`}</p>
    <div class=${most ? "samples-of-set" : "tiles-of-set"}>
      ${set.pictures.slice(0, most).map(({ face, picture }) => (picture ? html`<${Thumbnail} path=${picture} />` : html`<span class="thumbnail" translate=${false}>${face}</span>`))}
      ${!most && set.back_picture && html`<${Thumbnail} path=${set.back_picture} label=${t("Back of the cards")} />`}</div>
    <div class="row wraps">${children}</div>
  </li>`;
