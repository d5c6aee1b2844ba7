// What every screen shares, and where the player is.
import { useEffect, useState } from "/static/vendor/hooks.js";

/** The second half of a double tap comes within this. */
export const DOUBLE_TAP_MS = 500;

/** Storage may be switched off, and then the page only forgets. */
export const kept = {
  /** @param {string} key */
  get(key) {
    try { return JSON.parse(localStorage.getItem(key) ?? "null"); } catch { return null; }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try { value === null ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)); } catch { /* It is forgotten. */ }
  },
};

export const state = {
  info: /** @type {import("./types").Info} */ (/** @type {unknown} */ (null)),
  lobby: /** @type {import("./types").Lobby | null} */ (null),
  me: /** @type {{name: string, token: string} | null} */ (null),
  /** Until it is known which hall this is, and who is signed in to it. */
  starting: true,
  connected: true,
  muted: Boolean(kept.get("muted")),
  notice: "",
  /** The host's announcement, once it has been put away. */
  dismissed: kept.get("announcement"),
  /** The codes of the player's games that have started while they were in another. */
  begun: /** @type {string[]} */ ([]),
  /** What they have been told of their other tables, and have put away. */
  putOff: /** @type {string[]} */ ([]),
  /** They are ending their sign-in themselves. */
  leaving: false,
  /** Why the player is back at the first screen. */
  shutOut: /** @type {Error | null} */ (null),
  /** Which of the page and the hall is too old for the other. */
  mismatch: "",
};

/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  const isSomeoneElse = "me" in changes && changes.me?.token !== state.me?.token;
  Object.assign(state, isSomeoneElse && { lobby: null, begun: [], putOff: [] }, changes);
  for (const watcher of watchers) watcher();
}

export function useChanges() {
  const [, setCount] = useState(0);
  useEffect(() => {
    const watcher = () => setCount((count) => count + 1);
    watchers.add(watcher);
    watcher();
    return () => watchers.delete(watcher);
  }, []);
}

let noticeTimer = 0;

/** @param {string} notice */
export function tell(notice) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: "" }), 3000 + 40 * notice.length);
  change({ notice });
}

/** @param {string} path @param {{replace?: boolean, watch?: boolean}} how */
export function go(path, { replace = false, watch = false } = {}) {
  history[replace || path === location.pathname + location.search ? "replaceState" : "pushState"]({ watch }, "", path);
  scrollTo(0, 0);
  dispatchEvent(new Event("navigated"));
  change({});
}

addEventListener("popstate", () => {
  history.replaceState({ watch: true }, ""); // Going back to a table takes no seat that one has given up.
  change({});
});

export const allGames = () => [...state.info.games, ...state.info.withheld_games];

/** @param {string} id */
export const gameOf = (id) => allGames().find((game) => game.id === id);

/** The player's seat at an unfinished table, or the one that is kept for them. @param {string} code */
export const ownSeat = (code) => state.lobby?.you?.seats.find(({ table }) => table === code);
