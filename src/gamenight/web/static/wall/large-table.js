// The table that the host has picked, as its game draws it for a spectator.
import { onlookersLink, Stage, useGameModule } from "/static/game-module.js";
import { once } from "/static/hall.js";
import { html, useEffect, useMemo } from "/static/kit.js";

/** @typedef {import("../types").GameEvent} GameEvent */

/** @param {{update: import("../types").Update, time: number, heardAt: number}} props */
export function LargeTable({ update, time, heardAt }) {
  const loaded = useGameModule(update.table);
  const seen = useMemo(() => ({ events: update.events, origin: 0, listeners: /** @type {Set<(event: GameEvent) => void>} */ (new Set()) }), []);
  seen.origin = heardAt - time;
  const link = useMemo(() => onlookersLink({
    ask: (query) => once("ask", { table: update.table.id, query }),
    now: () => performance.now() - seen.origin,
    listen: (hear) => (seen.listeners.add(hear), () => void seen.listeners.delete(hear)),
  }), []);
  // Each reply has the last few steps' events, most of which have come before.
  const news = update.events.filter(({ seq }) => seq > (seen.events.at(-1)?.seq ?? -1));
  if (news.length) seen.events = [...seen.events, ...news];
  useEffect(() => news.forEach((event) => seen.listeners.forEach((hear) => hear(event))));
  return html`<div class="large-table">${loaded && html`<${Stage} game=${loaded.game} props=${{ update, events: seen.events, link, playing: false }} />`}</div>`;
}
