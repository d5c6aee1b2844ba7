// Pieces that several screens use.
import { doing, once } from "/static/hall.js";
import { classes, html, nameOf, t, useEffect, useRef } from "/static/kit.js";
import { loadLanguage, words } from "/static/language.js";
import { go, kept, state, tell } from "/static/store.js";

/** A link within the page. @param {{to: string, watch?: boolean} & Record<string, any>} props */
export function Go({ to, watch, ...more }) {
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to, { watch });
  };
  return html`<a href=${to} onClick=${follow} ...${more} />`;
}

/** @param {{game: string}} props */
export const GameIcon = ({ game }) => html`<img class="game-icon" src="/games/${game}/${game}.svg" alt="" width="48" height="48" />`;

const ICONS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  language: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  more: "M5 12h.1M12 12h.1M19 12h.1M5 11.5v1M12 11.5v1M19 11.5v1",
  lobby: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  games: "M8 4h11v14H8zM5 7v14h11",
  scores: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 2 5 4 5M16 6h4c0 3-2 5-4 5M12 14v6M8 20h8",
  decks: "M4 5h6l2 2 2-2h6v13h-6l-2 2-2-2H4zM12 7v13",
  classes: "M2 9l10-5 10 5-10 5zM6 11v6c3 3 9 3 12 0v-6M22 9v6",
  cross: "M6 6l12 12M18 6L6 18",
  tick: "M4 13l5 5L20 6",
  clock: "M12 5a8 8 0 1 0 .01 0M12 9v4l3 2M9 2h6",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  me: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8M4 21c0-8 16-8 16 0",
};

/** @param {{name: keyof typeof ICONS}} props */
export const Icon = ({ name }) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/** @param {{count: number}} props */
export const Badge = ({ count }) => count > 0 && html`<span class="badge">${count}</span>`;

/** `waiting` is the number of the player's other tables at which it is their turn. @param {{back: string, waiting?: number, children?: any}} props */
export const TableHeader = ({ back, waiting = 0, children }) => html`
  <header class="top of-table">
    <${Go} class="button plain" to=${back} aria-label=${back === "/" ? t("Back to the lobby") : back.startsWith("/c/") ? t("Back to the contest") : t("Back to the game")}><${Icon} name="back" /><${Badge} count=${waiting} /><//>
    ${children}
  </header>`;

/** @param {{pieces?: number}} props */
export const Confetti = ({ pieces = 24 }) => html`
  <div class="confetti" aria-hidden="true">${Array.from({ length: pieces }, (_, n) => html`<i style=${{ "--n": n, "--late": (n * 7) % 11 }} />`)}</div>`;

/** As a QR code has it. On the hall's own machine, the address in use would be no good to anyone else. @param {string} path */
export function addressOf(path) {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return ((isLocal && state.info.url) || location.origin).replace(/\/$/, "") + path;
}

/** @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** @param {string} name */
export const profileOf = (name) => `/player?${new URLSearchParams({ name })}`;

/** A former player has no profile. @param {{name: string}} props */
export const PlayerLink = ({ name }) => /^Former player \d+$/.test(name)
  ? html`<bdi>${nameOf(name)}</bdi>`
  : html`<${Go} class="player" to=${profileOf(name)}><bdi>${name}</bdi><//>`;

/** Each language is in its own words, beside a globe, for someone who can't read the present one. */
export function LanguagePicker() {
  const choose = (/** @type {any} */ { target: { value } }) =>
    loadLanguage(value).then(() => kept.set("language", value), () => tell(t("The hall is not answering. Try again in a moment.")));
  return html`
    <label class="row language"><${Icon} name="language" />
      <select aria-label=${t("Language")} value=${words.language} onChange=${choose}>
        ${Object.entries(words.languages).map(([code, name]) => html`<option value=${code} lang=${code} translate=${false}>${name}</option>`)}</select></label>`;
}

/** One of a few, as buttons. @param {{label: string, choices: [any, string][], value: any, choose: (value: any) => void}} props */
export const Choices = ({ label, choices, value, choose }) => html`
  <fieldset class="choices"><legend>${label}</legend>
    ${choices.map(([one, words]) => html`
      <label><input type="radio" name=${label} checked=${one === value} onChange=${() => choose(one)} /><span>${words}</span></label>`)}
  </fieldset>`;

/** @param {{label: string} & Record<string, any>} props */
export const Field = ({ label, ...more }) => html`<label class="field">${label}<input ...${more} /></label>`;

/** A form's fields by name. @param {Event} event */
export const filledIn = (event) => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target))));

/** A cell is markup, or text that people wrote. @param {{heading: string, columns: string[], rows: any[][], marked?: (row: number) => boolean}} props */
export const Grid = ({ heading, columns, rows, marked }) => html`
  <div class="scrolls" tabindex="0" role="group" aria-label=${heading}><table>
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map((row, at) => html`
      <tr class=${classes(marked?.(at) && "marked")}>${row.map((cell) => (typeof cell === "object"
        ? html`<td class="long">${cell}</td>`
        : html`<td class=${classes(/\S{11}/.test(cell) && "long")}><bdi>${cell}</bdi></td>`))}</tr>`)}</tbody>
  </table></div>`;

/** @param {{remarks: import("./types").Remark[], table: string | null}} props */
export function Chat({ remarks, table }) {
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [JSON.stringify(remarks.slice(-2))]);
  const say = doing(async (event) => {
    await once("say", { table, text: filledIn(event).text });
    event.target.reset();
  });
  return html`
    <div class="chat">
      <div ref=${log} role="log" aria-label=${t("Chat")} tabindex="0">
        ${remarks.length ? remarks.map(({ name, text }) => html`<p><b><bdi>${nameOf(name)}</bdi></b> <bdi>${text}</bdi></p>`) : html`<p class="faded">${t("Nobody has said anything yet.")}</p>`}
      </div>
      ${state.lobby?.chat_on === false ? html`<p class="faded">${t("The host has switched chat off.")}</p>` : html`
        <form class="row" onSubmit=${say}>
          <input name="text" aria-label=${t("Your message")} placeholder=${t("Say something")} maxlength="200" autocomplete="off" required />
          <button>${t("Send")}</button>
        </form>`}
    </div>`;
}

/** @param {import("./types").Table} table @param {boolean} replace */
export const enter = (table, replace = false) => go(`/t/${table.id}`, { replace });

/** The player is ready, unless there is something to look at first. @param {string} game @param {import("./types").Options} options @param {string[]} bots @param {object} more */
export async function startAtOnce(game, options, bots = [], more = {}) {
  const seats = 1 + bots.length;
  const table = await once("create_table", { game, options, min_seats: seats, max_seats: seats, ...more });
  for (const level of bots) await once("add_bot", { table: table.id, level });
  return table.pregame ? table : once("ready", { table: table.id });
}
