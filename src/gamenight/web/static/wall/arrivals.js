// The way in, and who has come.
import { html, t, tn } from "/static/kit.js";
import { addressOf } from "/static/parts.js";
import { kept, state } from "/static/store.js";
import { password } from "/static/wall/feed.js";
import { colourOf, Fits, Fitted, Name } from "/static/wall/fitting.js";

/** @param {{path: string, size: string}} props */
export const WayIn = ({ path, size }) => html`
  <div class="way-in ${size}">
    <img src="${path}/qr.svg" alt=${t("A QR code that leads to this hall")} />
    <div>
      ${state.info.only_class && html`<p class="by-card"><${Fits}>${t("Sign in with your card")}<//></p>`}
      <p class="faded"><${Fits}>${t("Scan it, or open")}<//></p>
      <p class="address" translate=${false}><${Fits}>${addressOf(path).replace("http://", "")}<//></p>
      ${state.info.needs_password && kept.get("wall-shows-password") && html`
        <p><${Fits}>${t("Password: {password}", { password: html`<b><bdi>${password()}</bdi></b>` })}<//></p>`}
    </div>
  </div>`;

/** @param {{view: import("../api").WallView}} props */
export function Arrivals({ view: { people, way_in: path } }) {
  const items = people.map(({ name, online }) => html`
    <li key=${name} class=${!online && "away"} style=${{ "--hue": colourOf(name) }}>${!online && html`<${Away} />`}<${Name} name=${name} /></li>`);
  return html`
    <${WayIn} path=${path} size="large" />
    <section class="stack grows">
      <h2>${people.length ? tn("{count} player", "{count} players", people.length) : t("Waiting for players…")}</h2>
      <${Fitted} kind="wall-names" items=${items} cell=${[7, 2]} largest=${2} latest />
    </section>`;
}

export const Away = () => html`<span class="wall-gone" role="img" aria-label=${t("(offline)")}>✕</span>`;
