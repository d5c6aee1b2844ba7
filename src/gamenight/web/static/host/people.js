// Who is here, who is away and who is stuck. Each is a button that opens what can be done for them.
import { useCommand } from "/static/host/commands.js";
import { Panel } from "/static/host/parts.js";
import { room, show } from "/static/host/room.js";
import { classes, duration, html, Person, t, useState } from "/static/kit.js";

/** @typedef {import("./room").Guest} Guest */

const MOST_FOUND = 100;

/** @param {{name: string, share?: number, children?: any}} props `share` fills so much of it, as a bar. */
export function Chip({ name, share = 0, children }) {
  const { online = false, stuck_seconds: stuck } = room.people.find((one) => one.name === name) ?? {};
  return html`
    <button class=${classes("chip", stuck && "stuck")} style=${{ "--share": `${100 * share}%` }} onClick=${() => show({ person: name })}>
      <${Person} name=${name} online=${online} />
      ${stuck && html`<small class="waited"><span class="unseen">${t("Stuck")} </span>${duration(stuck)}</small>`}${children}</button>`;
}

/** @param {{heading: string, people: {name: string}[]}} props */
export const Group = ({ heading, people }) => people.length > 0 && html`
  <div class="stack tight"><h2>${heading} <span class="tag">${people.length}</span></h2>
    <ul class="people">${people.map(({ name }) => html`<li key=${name}><${Chip} name=${name} /></li>`)}</ul></div>`;

/** Pupils who are missing from the lesson have a list of their own, except on the tab that has `everyone`. @param {{onlyInTrouble?: boolean, everyone?: boolean}} props */
export function People({ onlyInTrouble, everyone }) {
  const isMissing = (/** @type {Guest} */ { name, online }) => !online && room.lesson?.pupils.some((one) => one.name === name);
  const guests = room.people.filter((one) => !one.is_host && (everyone || !isMissing(one)));
  const [here, away] = [guests.filter(({ online }) => online), guests.filter(({ online }) => !online)];
  const stuck = here.filter(({ stuck_seconds: seconds }) => seconds);
  if (onlyInTrouble && !stuck.length && !away.length) return null;
  return html`
    <section class="panel stack">
      <${Group} heading=${t("Stuck")} people=${stuck} />
      ${!onlyInTrouble && html`<${Group} heading=${t("Here")} people=${here.filter((one) => !stuck.includes(one))} />`}
      <${Group} heading=${t("Away")} people=${away} />
      ${!guests.length && html`<p class="empty">${t("Nobody is here yet. Show them the QR code.")}</p>`}
    </section>`;
}

export function Everyone() {
  const [sought, seek] = useState("");
  const all = /** @type {{name: string, status: string}[]} */ (useCommand("players", {}, room.person) ?? []);
  const found = all.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  return html`
    <h1>${t("People")}</h1>
    <${People} everyone />
    <${Panel} heading=${t("Everyone who has a name here")}>
      <input type="search" aria-label=${t("Find a name")} placeholder=${t("Find a name")} onInput=${(/** @type {any} */ { target }) => seek(target.value)} />
      <ul class="people">${found.slice(0, MOST_FOUND).map(({ name, status }) => html`
        <li key=${name}><${Chip} name=${name}>${status === "banned" && html`<small class="trouble">${t("Banned")}</small>`}<//></li>`)}
        ${found.length > MOST_FOUND && html`<li>…</li>`}</ul>
    <//>`;
}
