// Making a set for Pairs of one's own photos, or changing one.
import { doing, once, refreshInfo } from "/static/hall.js";
import { classes, Confirm, html, t, tc, tn, useState } from "/static/kit.js";
import { Choices, Field, Icon } from "/static/parts.js";
import { Corner, DRAWINGS, Drawn, dropping, FileInput, Slot, Thumbnail } from "/static/screens/attachments.js";
import { draftOf } from "/static/screens/pictures-draft.js";
import { requireAllSent } from "/static/screens/uploads.js";
import { tell } from "/static/store.js";

/** @typedef {import("../api").ListedSet} ListedSet @typedef {import("./pictures-draft").SetDraft} SetDraft */

const LONGEST_NAME = 40;

/** @param {ListedSet[]} sets */
function freeName(sets) {
  const stem = t("Our pictures");
  let name = stem;
  for (let count = 2; sets.some((set) => set.name.toLowerCase() === name.toLowerCase()); count++) name = `${stem} ${count}`;
  return name;
}

/**
 * `saved` is the set to change, if it is not a new one. `play` gives it a second way of saving.
 * @param {{sets: ListedSet[], saved?: ListedSet, alwaysShared?: boolean, done: (set: ListedSet) => void, play?: (set: ListedSet) => Promise<unknown>}} props
 */
export function SetEditor({ sets, saved, alwaysShared, done, play }) {
  const [discarding, setDiscarding] = useState(false);
  const draft = draftOf(saved);
  const { pictures, chosen, back_picture } = draft.now;
  const name = draft.now.name ?? freeName(sets);
  const secret = draft.now.private && !alwaysShared;
  const isBegun = Boolean(saved || pictures.length || chosen.length);
  const add = (/** @type {File[]} */ files) => draft.add(files);
  const save = (/** @type {typeof play} */ then) => doing(async () => {
    requireAllSent();
    const replace = name.trim().toLowerCase() === saved?.name.toLowerCase();
    const set = await once("save_pictures", { name, pictures, back_picture, private: secret, replace });
    if (saved && !replace) await once("remove_pictures", { name: saved.name }).catch(({ message }) => tell(message));
    await refreshInfo();
    done(set);
    draft.drop();
    if (then) await then(set);
    else tell(t("The set is saved."));
  });
  return html`
    <div class=${classes("set-editor", isBegun && "begun")} ...${dropping(add)}>
      <section class="panel stack tight">
        ${isBegun && html`
          <div class="spread wraps"><h2 aria-live="polite">${tn("{count} picture", "{count} pictures", pictures.length)}</h2>
            ${Object.keys(draft.changes).length > 0 && html`<button onClick=${() => setDiscarding(true)}>${t("Start again")}</button>`}</div>`}
        <label class=${classes("button photos", !isBegun && "main")}><${Drawn} path=${DRAWINGS.picture} />${isBegun ? t("Add more photos") : t("Choose photos")}
          <${FileInput} accept="image/*" multiple take=${add} /></label>
        <small class="faded">${t("Photos are made small, and lose the place where they were taken.")}</small>
        <${Refused} draft=${draft} />
        ${isBegun && html`<${Tiles} draft=${draft} />`}
      </section>
      ${isBegun && html`
        <div class="panel stack">
          <div class="slots"><${Slot} kind="picture" label=${t("Back of the cards")} path=${back_picture} saved=${saved?.back_picture} set=${(/** @type {string | null} */ path) => draft.change({ back_picture: path })} />
            <b class="grows">${t("Back of the cards")} <small class="faded">${t("If you like.")}</small></b></div>
          <${Field} label=${t("Name of the set")} maxlength=${LONGEST_NAME} value=${name} onInput=${(/** @type {any} */ { target }) => draft.change({ name: target.value })} />
          <div class="stack tight">
            ${!alwaysShared && html`
              <${Choices} label=${t("Who can use it")} choices=${[[true, t("Only for me")], [false, tc("who can use a set", "For everyone")]]} value=${secret}
                choose=${(/** @type {boolean} */ value) => draft.change({ private: value })} />`}
            <small class="faded">${secret ? t("Others see these pictures only at a table that you open with them.") : t("Everyone who can reach this hall can see these pictures and play with them.")}</small></div>
        </div>
        <div class="row wraps sticks">
          <button class=${classes("grows", !play && "main")} onClick=${save(undefined)}>${t("Save")}</button>
          ${play && html`<button class="main grows" onClick=${save(play)}><${Icon} name="play" />${t("Save and play")}</button>`}</div>`}
    </div>
    ${discarding && html`
      <${Confirm} heading=${t("Start again?")} yes=${t("Discard it")} close=${() => setDiscarding(false)} confirm=${() => (draft.drop(), setDiscarding(false))}>
        <p>${t("What you have chosen here and not saved will be lost.")}</p><//>`}`;
}

/** The pictures, and after them those that are on their way. @param {{draft: SetDraft}} props */
function Tiles({ draft }) {
  const { pictures, chosen } = draft.now;
  const remove = (/** @type {number} */ place) => () => draft.change({ pictures: pictures.filter((_, at) => at !== place) });
  return html`
    <ul class="tiles-of-set">
      ${pictures.map(({ picture }, at) => html`
        <li key=${picture} class="slot"><${Thumbnail} path=${picture} /><${Corner} label=${t("Remove picture {number}", { number: at + 1 })} act=${remove(at)} /></li>`)}
      ${chosen.filter(({ stop }) => stop).map((one) => html`
        <li key=${one} class="slot">
          <span class="button vacant sending"><${Drawn} path=${DRAWINGS.picture} /><progress aria-label=${t("Sending…")} value=${one.share ?? 0} /></span>
          <${Corner} label=${tc("a picture or a sound", "Remove")} act=${() => draft.forget(one)} /></li>`)}
    </ul>`;
}

/** The files that did not become pictures, by the reason. @param {{draft: SetDraft}} props */
function Refused({ draft }) {
  const refused = draft.now.chosen.filter(({ stop }) => !stop);
  const why = (/** @type {import("./pictures-draft").Chosen} */ { trouble }) => trouble?.message ?? t("Not sent. Choose it again.");
  return [...new Set(refused.map(why))].map((reason) => {
    const files = refused.filter((one) => why(one) === reason);
    return html`
      <div key=${reason} class="row refused">
        <p class="grows" role="alert"><bdi>${files.map(({ name }) => name).join(", ")}</bdi><span class="trouble">${reason}</span></p>
        <button class="plain" aria-label=${t("Close")} onClick=${() => files.forEach((one) => draft.forget(one))}><${Icon} name="cross" /></button></div>`;
  });
}
