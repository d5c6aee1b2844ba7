// One table: following it, and sending its moves.
import { call, newId, POLL_SECONDS, Refusal } from "/static/hall.js";
import { sound } from "/static/sound.js";
import { state, tell } from "/static/store.js";

/** @typedef {import("./types").GameEvent} GameEvent */

export class Followed {
  /** @type {import("./types").Update | null} */
  update = null;
  /** @type {GameEvent[]} */
  events = [];
  /** @type {import("./types").Remark[]} */
  remarks = [];
  #origin = 0;
  #outbox = Promise.resolve(true);
  /** @type {Set<(event: GameEvent) => void>} */
  #listeners = new Set();

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    /** @type {import("./types").Link} */
    this.link = {
      send: (action) => (state.connected ? (this.#outbox = this.#outbox.then(() => this.#move(action))) : Promise.resolve(false)),
      ask: (query) => call("ask", { table: code, query }),
      now: () => performance.now() - this.#origin,
      sound,
      listen: (hear) => (this.#listeners.add(hear), () => void this.#listeners.delete(hear)),
    };
  }

  /** Rejects when the table has gone. @param {() => void} changed @param {AbortSignal} signal */
  async follow(changed, signal) {
    for (;;) {
      const before = this.update;
      /** @type {import("./types").Update} */
      const update = await call("poll", { table: this.code, since: before?.seq ?? 0, wait: POLL_SECONDS }, signal);
      if (update.seq === before?.seq) continue;
      if (update.view && !before?.view) await this.setClock();
      const news = update.events.filter(({ type }) => type !== "chat");
      this.remarks = [...this.remarks, .../** @type {any[]} */ (update.events.filter(({ type }) => type === "chat"))];
      this.events = news.length ? [...this.events, ...news] : this.events;
      this.update = update;
      changed();
      for (const event of before ? news : []) for (const hear of this.#listeners) hear(event);
    }
  }

  /** Needed again after any gap: a hall that is down stops time, and so does a locked phone. */
  async setClock() {
    const elapsed = await call("table_time", { table: this.code });
    this.#origin = performance.now() - elapsed;
  }

  /** @param {import("./types").Action} action */
  async #move(action) {
    try {
      await call("move", { table: this.code, action, request_id: newId() });
      return true;
    } catch (error) {
      if (error instanceof Refusal) tell(error.message);
      return false;
    }
  }
}
