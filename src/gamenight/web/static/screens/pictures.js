// The hall's sets of pictures for Pairs, under the way to make one's own.
import { doing, once, refreshInfo, Refusal } from "/static/hall.js";
import { Confirm, html, t, tc, useState } from "/static/kit.js";
import { enter, Go, Icon, startAtOnce } from "/static/parts.js";
import { draftOf } from "/static/screens/pictures-draft.js";
import { SetEditor } from "/static/screens/pictures-editor.js";
import { GAME, PictureSet, titleOf, useSets } from "/static/screens/pictures-set.js";
import { go, state } from "/static/store.js";

/** @typedef {import("../api").ListedSet} ListedSet */

const SAMPLES = 5;
const PAIRS = 6;

const canPlay = () => state.info.games.some(({ id }) => id === GAME);

/** @param {ListedSet} set */
const optionsOf = ({ name, pictures }) => ({ pictures: name, pairs: Math.min(PAIRS, pictures.length) });

/** @param {ListedSet} set */
const play = async (set) => enter(await startAtOnce(GAME, optionsOf(set), [], { private: set.private }));

/** One's own come first, and those that come with Gamenight last. @param {ListedSet} set */
const rank = ({ mine, shipped }) => Number(shipped) - Number(mine);

export default function Pictures() {
  const [changes, setChanges] = useState(0);
  const sets = useSets(changes);
  if (!sets) return html`<p class="empty">${t("Loading…")}</p>`;
  const opened = new URLSearchParams(location.search).get("edit");
  const saved = sets.find(({ name, mine }) => mine && name === opened);
  const changed = () => setChanges((count) => count + 1);
  const done = () => (changed(), location.pathname === "/pictures" && go("/pictures", { replace: true }));
  return html`
    <div class="row"><${Go} class="button plain" to=${opened ? "/pictures" : "/decks"} aria-label=${t("Go back")}><${Icon} name="back" /><//>
      <h1 class="grows">${opened ? html`<bdi>${opened}</bdi>` : t("Your own pictures")}</h1></div>
    ${opened && !saved
      ? html`<p class="trouble" role="alert">${new Refusal("not_found", "", "set_not_found", { name: opened }).message}</p>`
      : html`<${SetEditor} sets=${sets} saved=${saved} done=${done} play=${canPlay() ? play : undefined} />`}
    ${!opened && html`
      <ul class="cards" aria-label=${t("Sets of pictures")}>${[...sets].sort((one, other) => rank(one) - rank(other)).map((set) => html`
        <${Listed} key=${set.name} set=${set} changed=${changed} />`)}</ul>`}`;
}

/** @param {{set: ListedSet, changed: () => void}} props */
function Listed({ set, changed }) {
  const [removing, setRemoving] = useState(false);
  const remove = doing(async () => {
    await once("remove_pictures", { name: set.name });
    draftOf(set).drop();
    setRemoving(false);
    changed();
    await refreshInfo();
  });
  return html`
    <${PictureSet} set=${set} most=${SAMPLES}>
      ${set.mine && html`
        <${Go} class="button" to="/pictures?${new URLSearchParams({ edit: set.name })}">${tc("change a deck", "Edit")}<//>
        <button onClick=${() => setRemoving(true)}>${tc("delete a deck", "Remove")}</button>`}
      ${canPlay() && html`
        <${Go} class="button main grows" to="/new?${new URLSearchParams({ game: GAME, pictures: set.name })}"><${Icon} name="play" />${tc("start a game with a deck", "Play")}<//>`}
      ${removing && html`
        <${Confirm} heading=${t("Remove this set?")} yes=${t("Remove the set")} confirm=${remove} close=${() => setRemoving(false)}>
          <p>${t("Nobody will be able to choose {set} again. Its finished games can still be replayed.", { set: titleOf(set) })}</p><//>`}
    <//>`;
}
