// The shared sets of pictures, any of which the host may remove.
import { admin } from "/static/host/commands.js";
import { BackTo, Grave } from "/static/host/parts.js";
import { refreshInfo } from "/static/hall.js";
import { html, t, tc, useState } from "/static/kit.js";
import { Go } from "/static/parts.js";
import { SetEditor } from "/static/screens/pictures-editor.js";
import { PictureSet, titleOf, useSets } from "/static/screens/pictures-set.js";
import { go } from "/static/store.js";

/** @param {{opened: string, home: string}} props The name of one of the host's sets, or nothing for a new one. */
export function HostsSet({ opened, home }) {
  const sets = useSets();
  const saved = sets?.find(({ name, mine }) => mine && name === opened);
  return html`
    <${BackTo} to=${home}>${saved ? html`<bdi>${opened}</bdi>` : t("New set")}<//>
    ${sets && html`<${SetEditor} sets=${sets} saved=${saved} alwaysShared done=${() => go(home, { replace: true })} />`}`;
}

/** @param {{home: string}} props */
export function SharedSets({ home }) {
  const [changes, setChanges] = useState(0);
  const sets = useSets(changes)?.filter((set) => !set.private && !set.shipped);
  const editorOf = (/** @type {string} */ set) => `${home}&${new URLSearchParams({ set })}`;
  const remove = (/** @type {string} */ name) => async (/** @type {boolean} */ erase) => {
    await admin("withdraw_pictures", { name, erase });
    setChanges((count) => count + 1);
    await refreshInfo();
  };
  return html`
    <div class="spread wraps"><h1>${t("Sets of pictures")}</h1><${Go} class="button main" to=${editorOf("")}>${t("New set")}<//></div>
    ${sets?.length === 0 && html`<p class="panel empty">${t("Nobody has shared a set of pictures.")}</p>`}
    <ul class="stack shared-sets">${sets?.map((set) => html`
      <${PictureSet} key=${set.name} set=${set}>
        ${set.mine && html`<${Go} class="button" to=${editorOf(set.name)}>${tc("change a deck", "Edit")}<//>`}
        <${Removal} work=${remove(set.name)} canErase=${set.pictures.some(({ picture }) => picture)}
          warning=${t("Nobody will be able to choose {set} again. Its finished games can still be replayed.", { set: titleOf(set) })} />
      <//>`)}</ul>`;
}

/** Remove, which asks first. `canErase` offers to take the media out of games too. @param {{warning: any, work: (erase: boolean) => Promise<unknown>, canErase: boolean}} props */
export function Removal({ warning, work, canErase }) {
  const [erase, setErase] = useState(false);
  return html`
    <${Grave} label=${tc("delete a deck", "Remove")} warning=${warning} work=${() => work(erase)}>
      ${canErase && html`
        <label class="switch erasing"><input type="checkbox" checked=${erase} onChange=${() => setErase(!erase)} />
          ${t("Also erase its pictures and sounds from games, replays and anything else that has them")}</label>`}<//>`;
}
