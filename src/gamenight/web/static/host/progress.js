// The round that is in play: how far each player has got, and which table the wall shows.
import { Chip } from "/static/host/people.js";
import { changing, organise, room } from "/static/host/room.js";
import { classes, html, number, t } from "/static/kit.js";
import { ordinal } from "/static/words.js";

/** @param {{contest: import("../api").Contest}} props */
export function Progress({ contest: { results, tables, latest, shown_table: shown } }) {
  const groups = results.at(-1) ?? [];
  const open = new Set(tables.filter(({ status }) => status === "playing").map(({ id }) => id));
  const isRace = latest?.table_size === 1;
  const onTheWall = (/** @type {string} */ table, /** @type {string[]} */ names) => html`
    <button class=${classes("plain", table === shown && "lit")} aria-pressed=${String(table === shown)} title=${t("Show {names} on the wall", { names })}
      aria-label=${t("Show {names} on the wall", { names })} onClick=${changing(() => organise("change_contest", { shown_table: table === shown ? "" : table }))}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 5h18v11H3zM12 16v4M8 20h8" /></svg></button>`;

  function lane(/** @type {import("../api").Entrant} */ { name, table, place }) {
    const { score = null, total = null } = room.people.find((one) => one.name === name) ?? {};
    const isDone = !table || !open.has(table);
    const figure = !table ? t("Sits this round out") : isDone ? (place ? ordinal(place) : "✓") : score !== null && (total ? `${number(score)}/${number(total)}` : number(score));
    return html`<${Chip} key=${name} name=${name} share=${isDone ? 1 : total ? (score ?? 0) / total : 0}><b>${figure}</b><//>`;
  }

  // A race keeps the order of the names, so that nobody moves from under the host's finger.
  const boxes = isRace ? [...groups[0]].sort((one, other) => one.name.localeCompare(other.name)).map((one) => [one]) : groups;
  return html`
    <section class="panel stack tight">
      <h2>${t("{done} of {all} finished", { done: tables.length - open.size, all: tables.length })}</h2>
      <ul class=${classes("lanes", !isRace && "of-tables")}>${boxes.map((group) => html`
        <li key=${group[0].name}><div class="grows">${group.map(lane)}</div>
          ${group[0].table && onTheWall(group[0].table, group.map(({ name }) => name))}</li>`)}</ul>
    </section>`;
}
