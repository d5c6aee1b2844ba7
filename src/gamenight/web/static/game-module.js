// Loads a game's own part of the page, and draws it.
import { sleep } from "/static/hall.js";
import { html, t, useEffect, useState } from "/static/kit.js";
import { sayLocked } from "/static/outbox.js";
import { state } from "/static/store.js";
import { useErrorBoundary } from "/static/vendor/hooks.js";

/** @typedef {import("./types").GameModule} GameModule */

const TRIES_TO_LOAD = 4;

/** @param {string} href */
export async function loadStyles(href) {
  if (!document.querySelector(`link[href="${href}"]`)) {
    const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    await new Promise((onload, fail) => document.head.append(Object.assign(sheet, { onload, onerror: () => fail(sheet.remove()) })));
  }
}

/** A part of the page that few need. It waits out an outage, under new addresses, since a browser remembers a module that failed. @param {string} path @param {string} [styles] */
export async function loadPart(path, styles) {
  for (let tries = 0; ; tries++) {
    const both = await Promise.all([import(tries ? `${path}?${tries}` : path), styles && loadStyles(styles)]).catch(() => sleep(1000));
    if (Array.isArray(both)) return both[0];
  }
}

/** @param {string} game @returns {Promise<GameModule>} */
async function loadGame(game) {
  await loadStyles(`/games/${game}/game.css`);
  return import(`/games/${game}/game.js`);
}

/** Null until it has come. `game` is null too if it is missing or has failed. @param {{id?: string, game: string, status: string} | undefined} table */
export function useGameModule(table) {
  const [loaded, setLoaded] = useState(/** @type {{game: GameModule | null} | null} */ (null));
  const [fault] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    let wanted = !loaded?.game;
    const preload = (/** @type {GameModule | null | undefined} */ game) => table?.id && game?.preload?.(table.id);
    preload(loaded?.game);
    (async () => {
      for (let tries = 0; table && wanted && tries < TRIES_TO_LOAD; tries++) {
        await loadGame(table.game).then((game) => ((wanted = false), preload(game), setLoaded({ game })), () => (wanted && setLoaded({ game: null }), sleep(1000)));
      }
    })();
    return () => void (wanted = false);
  }, [table?.game, table?.status, state.connected]);
  return fault ? { game: null } : loaded;
}

/** For a game that is only looked at. @param {Pick<import("./types").Link, "ask" | "now"> & Partial<import("./types").Link>} own @returns {import("./types").Link} */
export const onlookersLink = (own) => ({ send: async () => false, sound() {}, draft: { get: () => null, set() {} }, listen: () => () => {}, ...own });

/** While it is locked, no tap or key reaches the game. @param {{game: GameModule | null, props: import("./types").GameProps, locked?: boolean}} given */
export function Stage({ game, props, locked }) {
  useEffect(() => {
    const stop = (/** @type {KeyboardEvent} */ event) => {
      const forTheFrame = /** @type {Element} */ (event.target).closest("header, .announcement, dialog:not(.stage dialog)");
      if (forTheFrame || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|Shift|F\d+)$/.test(event.key)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      sayLocked();
    };
    if (locked) addEventListener("keydown", stop, true);
    return () => removeEventListener("keydown", stop, true);
  }, [locked]);
  if (!game) return html`<p class="panel empty">${t("This game can't be shown in a browser. Try reloading, or play it from a terminal.")}</p>`;
  return html`
    <div class="stage" aria-busy=${Boolean(locked)}>
      <${game.default} ...${props} />${locked && html`<div class="lock" onPointerDown=${sayLocked} />`}</div>`;
}
