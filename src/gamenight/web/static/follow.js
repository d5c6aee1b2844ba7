// One table: following it, and what its game may ask of it.
import { loadPart } from "/static/game-module.js";
import { call, once } from "/static/hall.js";
import { seatsHere, t } from "/static/kit.js";
import { sendMove } from "/static/outbox.js";
import { poll } from "/static/polls.js";
import { sound } from "/static/sound.js";
import { change, go, kept, state, tell } from "/static/store.js";

/** @typedef {import("./types").GameEvent} GameEvent */

const LONG_AWAY_MS = 60_000;
const DRAFTS_KEPT = 50;

/** The latest first. @returns {Record<string, unknown>} */
const drafts = () => kept.get("drafts") ?? {};

export class Followed {
  /** @type {import("./types").Update | null} */
  update = null;
  /** @type {GameEvent[]} */
  events = [];
  /** @type {import("./types").Remark[]} */
  remarks = [];
  /** The player has given the table up, so its closing is no news. */
  left = false;
  /** Loaded once a game with the player's guests has begun. @type {typeof import("./one-device.js") | null} */
  sharing = null;
  /** @type {import("./one-device.js").Hand | null} */
  hand = null;
  /** @type {import("./one-device.js").Device | null} */
  #device = null;
  #origin = 0;
  /** @type {Set<(event: GameEvent) => void>} */
  #listeners = new Set();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    /** @type {import("./types").Link} */
    this.link = {
      send: (action, seat) => sendMove(code, action, seat ?? this.#seat),
      ask: (query) => call("ask", { table: code, query, seat: this.#seat }),
      now: () => performance.now() - this.#origin,
      sound,
      draft: {
        get: () => drafts()[this.#draftKey()] ?? null,
        set: (value) => {
          const others = Object.entries(drafts()).filter(([key]) => key !== this.#draftKey());
          kept.set("drafts", Object.fromEntries([...(value === null ? [] : [[this.#draftKey(), value]]), ...others].slice(0, DRAFTS_KEPT)));
        },
      },
      listen: (hear) => (this.#listeners.add(hear), () => void this.#listeners.delete(hear)),
    };
  }

  /** Rejects when the table has gone. @param {() => void} changed @param {AbortSignal} signal */
  async follow(changed, signal) {
    for (;;) {
      const [before, askedAt] = [this.update, Date.now()];
      /** @type {import("./types").Update} */
      const update = await poll("poll", { table: this.code, since: before?.seq ?? 0 }, signal);
      if (update.seq === before?.seq) continue;
      if (!this.sharing && update.view && seatsHere(update).length > 1) this.sharing = await loadPart("/static/one-device.js", "/static/one-device.css");
      const hand = this.sharing && (await (this.#device ??= new this.sharing.Device()).hand(update));
      if (this.sharing && !hand) continue;
      const lostSeat = before && before.seat !== null && update.seat === null;
      if (lostSeat && Date.now() - askedAt > LONG_AWAY_MS) await this.#sitAgain();
      else if (lostSeat && !this.left) tell(t("You no longer have a seat at this table."));
      if (update.view && !before?.view) await this.setClock();
      const news = update.events.filter(({ type }) => type !== "chat");
      this.remarks = update.chat ?? [...this.remarks, .../** @type {any[]} */ (update.events.filter(({ type }) => type === "chat"))];
      if (before?.view && JSON.stringify(before.table.options) !== JSON.stringify(update.table.options)) this.events = []; // Its deck is erased.
      this.events = news.length ? [...this.events, ...news] : this.events;
      [this.update, this.hand] = [update, hand];
      changed();
      for (const event of before ? news : []) for (const hear of this.#listeners) hear(event);
    }
  }

  /** The one to whom the device is passed has it now. */
  async uncover() {
    const update = this.update;
    if (!update || !this.#device) return;
    this.#device.uncovered = this.hand?.seat ?? null;
    const hand = await this.#device.hand(update);
    if (hand && update === this.update) this.hand = hand;
    change({});
  }

  /** @param {"leave" | "cancel" | "decline_rematch"} method @param {object} more */
  async leave(method, more) {
    this.left = true;
    await once(method, { table: this.code, ...more }).catch((error) => {
      this.left = false;
      throw error;
    });
    go(this.wayBack, { replace: true });
  }

  get wayBack() {
    return this.update?.table.contest ? `/c/${this.update.table.contest}` : "/";
  }

  /** Needed again after any gap: a hall that is down stops time, and so does a locked phone. */
  async setClock() {
    const elapsed = await call("table_time", { table: this.code });
    this.#origin = performance.now() - elapsed;
  }

  /** A waiting room does not keep the seat of a phone that is locked for long. */
  async #sitAgain() {
    await call("sit", { table: this.code }).then(
      () => tell(t("You were away, and have sat down again. Say when you are ready.")),
      (error) => tell(t("You were away, and lost your seat. {why}", { why: error.message })),
    );
  }

  /** The one that the game is shown for, on a shared device. */
  get #seat() {
    return this.hand?.update.seat ?? undefined;
  }

  #draftKey() {
    return `${state.info.id} ${this.code} ${(this.hand ?? this).update?.seat}`;
  }
}
