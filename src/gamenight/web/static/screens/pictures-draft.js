// A set of pictures that is being made. It is kept outside its screen, so sending goes on while the player is elsewhere.
import { Refusal } from "/static/hall.js";
import { t } from "/static/kit.js";
import { sendMedia } from "/static/screens/uploads.js";
import { change, state } from "/static/store.js";

const MOST_PICTURES = 200;

/**
 * A file that was chosen. It is on its way, or has been refused, or else was cut off by a reload.
 * @typedef {{name: string, stop?: AbortController, share?: number, trouble?: Error}} Chosen
 * @typedef {{pictures: import("../api").Picture[], chosen: Chosen[], back_picture: string | null, name: string | null, private: boolean}} Fields
 */

/** @type {Map<string, SetDraft>} */
const drafts = new Map();

/** @param {import("../api").ListedSet} [saved] */
export function draftOf(saved) {
  const key = `set-draft ${state.me?.token.slice(0, 8)} ${saved?.name ?? ""}`;
  const draft = drafts.get(key) ?? new SetDraft(key);
  drafts.set(key, Object.assign(draft, { saved }));
  return draft;
}

export class SetDraft {
  /** @type {import("../api").ListedSet | undefined} */
  saved;
  /** @type {Partial<Fields>} */
  changes = {};

  /** It is in the tab's storage, as a deck's draft is. @param {string} key */
  constructor(key) {
    this.key = key;
    try { this.changes = JSON.parse(sessionStorage.getItem(key) ?? "{}"); } catch { /* There is no storage. */ }
  }

  /** @returns {Fields} */
  get now() {
    return { pictures: [], chosen: [], back_picture: null, name: null, private: true, ...this.saved, ...this.changes };
  }

  /** @param {Partial<Fields>} changes */
  change(changes) {
    Object.assign(this.changes, changes);
    const chosen = this.changes.chosen?.filter(({ trouble }) => !trouble).map(({ name }) => ({ name }));
    try { sessionStorage.setItem(this.key, JSON.stringify({ ...this.changes, chosen })); } catch { /* Then it lasts only as long as the page. */ }
    change({});
  }

  drop() {
    for (const { stop } of this.now.chosen) stop?.abort();
    this.changes = {};
    this.change({});
  }

  /** @param {File[]} files */
  add(files) {
    const earlier = this.now.chosen.filter(({ stop, name }) => stop || !files.some((file) => file.name === name));
    const added = files.map(({ name }) => ({ name, stop: new AbortController() }));
    const room = MOST_PICTURES - this.now.pictures.length - earlier.filter(({ stop }) => stop).length;
    this.change({ chosen: [...earlier, ...added] });
    added.forEach((one, at) => this.#send(one, files[at], at < room));
  }

  /** @param {Chosen} one */
  forget(one) {
    one.stop?.abort();
    this.change({ chosen: this.now.chosen.filter((other) => other !== one) });
  }

  /** @param {Chosen} one @param {File} file @param {boolean} hasRoom */
  async #send(one, file, hasRoom) {
    const signal = one.stop?.signal;
    try {
      if (!hasRoom) throw new Refusal("limit", "", "too_many_pictures", { most: MOST_PICTURES });
      const picture = await sendMedia(file, "picture", { signal, progress: (share) => ((one.share = share), change({})) });
      if (signal?.aborted) return;
      if (this.now.pictures.some((other) => other.picture === picture)) throw new Refusal("conflict", t("That picture is in the set already."));
      this.change({ pictures: [...this.now.pictures, { picture, face: file.name.replace(/\.\w+$/, "") }] });
      this.forget(one);
    } catch (trouble) {
      Object.assign(one, { trouble, stop: undefined });
      this.change({});
    }
  }
}
