// For the screens that are fetched at their first use, so that the lobby comes sooner.
import { loadStyles } from "/static/game-module.js";
import { html, t, useEffect, useState } from "/static/kit.js";
import { state } from "/static/store.js";

/** A component that draws the default of a module. @param {() => Promise<{default: Function}>} load @param {string[]} styles */
export const fetched = (load, ...styles) => function Fetched(/** @type {object} */ props) {
  const [loaded, setLoaded] = useState(/** @type {{default: Function} | false | null} */ (null));
  useEffect(() => {
    if (!loaded) Promise.all([load(), ...styles.map(loadStyles)]).then(([module]) => setLoaded(module), () => setLoaded(false));
  }, [state.connected]);
  if (loaded) return html`<${loaded.default} ...${props} />`;
  // A browser may remember that a module failed to come, until the page is loaded again.
  return loaded === null ? html`<p class="empty">${t("Loading…")}</p>` : html`
    <p class="trouble" role="alert">${t("The hall is not answering. Try again in a moment.")}</p>
    <button class="main" onClick=${() => location.reload()}>${t("Reload")}</button>`;
};
