// The frame around every screen, and the lobby's poll, which keeps the player online.
import { become, call, refreshInfo, savedSignIns, sleep, syncSignIns } from "/static/hall.js";
import { html, useEffect } from "/static/kit.js";
import { loadLanguage } from "/static/language.js";
import { enter, Go, Icon } from "/static/parts.js";
import { poll } from "/static/polls.js";
import { Account } from "/static/screens/account.js";
import { Decks } from "/static/screens/decks.js";
import { Join } from "/static/screens/join.js";
import { Lobby } from "/static/screens/lobby.js";
import { MyGames } from "/static/screens/my-games.js";
import { NewTable } from "/static/screens/new-table.js";
import { Scores } from "/static/screens/scores.js";
import { AtTable } from "/static/screens/table.js";
import { change, kept, state, tell, useChanges } from "/static/store.js";
import { render } from "/static/vendor/preact.js";
import { mySeat } from "/static/words.js";

/** @type {[string, string, string, () => any][]} */
const PLACES = [
  ["/", "lobby", "Lobby", Lobby],
  ["/my-games", "games", "My games", MyGames],
  ["/scores", "scores", "Scores", Scores],
  ["/decks", "decks", "Decks", Decks],
  ["/me", "me", "Account", Account],
];

const tableInSight = () => /^\/t\/([^/]+)/.exec(location.pathname)?.[1].toUpperCase();

/** @param {AbortSignal} signal */
async function followTheLobby(signal) {
  await refreshInfo();
  for (let before = /** @type {import("./types").Lobby | null} */ (null); ; ) {
    /** @type {import("./types").Lobby} */
    const lobby = await poll("lobby", { since: before?.seq ?? 0 }, signal);
    if (lobby.seq !== before?.seq) {
      if (state.me && !lobby.players.some(({ name }) => name === state.me?.name)) {
        become({ ...state.me, name: (await call("account", {}, signal)).name });
      }
      if (before && String(before.games) !== String(lobby.games)) await refreshInfo();
      change({ lobby });
      if (before) react(before, lobby);
    }
    before = lobby;
    await sleep(tableInSight() ? 1000 : 50);
  }
}

/** @param {import("./types").Lobby} before @param {import("./types").Lobby} lobby */
function react(before, lobby) {
  if (lobby.announcement && lobby.announcement.date !== before.announcement?.date && location.pathname !== "/") {
    tell(`From the host: ${lobby.announcement.text}`);
  }
  for (const table of lobby.tables.filter((one) => mySeat(one) >= 0 && one.id !== tableInSight())) {
    const was = before.tables.find(({ id }) => id === table.id);
    const seatedByTheHost = table.hosted && !(was && mySeat(was) >= 0);
    const hasBegun = was?.status === "waiting" && table.status === "playing" && (table.hosted || !tableInSight());
    if (seatedByTheHost || hasBegun) enter(table);
  }
}

/** To a game with others in it. One alone can wait. */
async function returnToSeat() {
  /** @type {import("./types").Table[]} */
  const tables = await call("my_games", { active: true });
  const shared = tables.find(({ status, seats }) => status === "playing" && seats.length > 1);
  if (shared && location.pathname === "/" && !history.state) enter(shared);
}

function App() {
  useChanges();
  useEffect(() => {
    if (!state.me) return undefined;
    const stop = new AbortController();
    returnToSeat().catch(() => {}); // The lobby shows the table anyway.
    (async () => {
      while (!stop.signal.aborted) await followTheLobby(stop.signal).catch(() => sleep(1000));
    })();
    return () => stop.abort();
  }, [state.me?.token]);
  const code = tableInSight();
  const place = PLACES.find(([path]) => path === location.pathname);
  useEffect(() => {
    if (!code) document.title = place && place !== PLACES[0] ? `${place[2]} · Gamenight` : "Gamenight";
    // Or the keyboard, and a screen reader, would start again from the top.
    if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
  }, [location.pathname, Boolean(state.me)]);
  if (state.mismatch) {
    return html`
      <main class="door stack">
        <h1>Gamenight</h1>
        <p class="trouble" role="alert">${state.mismatch}</p>
        <button class="main" onClick=${() => location.reload()}>Reload</button>
      </main>`;
  }
  const Screen = location.pathname === "/new" ? NewTable : (place ?? PLACES[0])[3];
  return html`
    ${!state.connected && html`<p class="banner" role="alert">Reconnecting… Your games are safe.</p>`}
    ${state.starting ? null : !state.me ? html`<${Join} />` : code ? html`<${AtTable} key=${code} code=${code} />` : html`
      <header class="top">
        <span class="brand"><img src="/static/icon.svg" alt="" width="28" height="28" />Gamenight</span>
        <nav aria-label="Places">${PLACES.map(([path, icon, words]) => html`
          <${Go} to=${path} aria-current=${path === place?.[0] && "page"}><${Icon} name=${icon} />${words}<//>`)}</nav>
        <span class="who faded"><bdi>${state.me.name}</bdi></span>
      </header>
      <main class="page stack" tabindex="-1"><${Screen} key=${location.search} /></main>`}
    <div class="notice" role="status">${state.notice && html`<p>${state.notice}</p>`}</div>`;
}

// As someone may have typed it.
const path = location.pathname.replace(/^\/T\//, "/t/").replace(/(.)\/$/, "$1");
history.replaceState(history.state, "", path + location.search);
while (await loadLanguage().then(() => false, () => true)) await sleep(1000);
render(html`<${App} />`, document.body);
await refreshInfo();
if (state.info) {
  const latest = () => (kept.get("switching") ? null : (savedSignIns()[0] ?? null));
  const synced = syncSignIns();
  if (!latest()) await synced;
  change({ me: latest(), starting: false });
}
