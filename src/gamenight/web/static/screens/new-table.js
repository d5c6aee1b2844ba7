// The way to a new table, and the words that its screens share with the table's.
import { loadStyles } from "/static/game-module.js";
import { html, t, tc, useEffect, useState } from "/static/kit.js";
import { state } from "/static/store.js";

/** @returns {[string, string][]} */
export const levels = () => [["easy", tc("level of a bot", "easy")], ["medium", tc("level of a bot", "medium")], ["hard", tc("level of a bot", "hard")]];

/** It is fetched at its first use, so that the lobby comes sooner. */
export function NewTable() {
  const [loaded, setLoaded] = useState(/** @type {{default: () => any} | false | null} */ (null));
  useEffect(() => {
    Promise.all([import("/static/screens/start.js"), loadStyles("/static/screens/start.css")]).then(([start]) => setLoaded(start), () => setLoaded(false));
  }, [state.connected]);
  // A browser may remember that a module failed to come, until the page is loaded again.
  if (loaded === false) return html`<button class="main" onClick=${() => location.reload()}>${t("Reload")}</button>`;
  return loaded ? html`<${loaded.default} />` : html`<p class="empty">${t("Loading…")}</p>`;
}

/** @param {{game?: import("../types").GameInfo}} props */
export const Rules = ({ game }) => html`<div class="stack tight">${game?.rules.split("\n\n").map((part) => html`<p>${t(part)}</p>`)}</div>`;
