// The frame around every screen.
import { refreshInfo, savedSignIns, sleep, syncSignIns } from "/static/hall.js";
import { html, t, useEffect } from "/static/kit.js";
import { loadLanguage, loadOnlyPlayersWords } from "/static/language.js";
import { contestInSight, followTheLobby, tableInSight } from "/static/own-tables.js";
import { Badge, Go, Icon } from "/static/parts.js";
import { Account } from "/static/screens/account.js";
import { Decks } from "/static/screens/decks.js";
import { fetched } from "/static/screens/fetched.js";
import { Join } from "/static/screens/join.js";
import { Lobby } from "/static/screens/lobby.js";
import { MyGames } from "/static/screens/my-games.js";
import { NewTable } from "/static/screens/new-table.js";
import { Profile } from "/static/screens/profile.js";
import { Replay } from "/static/screens/replay.js";
import { Scores } from "/static/screens/scores.js";
import { AtTable } from "/static/screens/table.js";
import { Announcement, Headline, OtherTables, turnsWaiting } from "/static/status.js";
import { change, kept, state, useChanges } from "/static/store.js";
import { render } from "/static/vendor/preact.js";

/** @returns {[string, string, string, () => any][]} */
const places = () => [
  ["/", "lobby", t("Lobby"), Lobby],
  ["/my-games", "games", t("My games"), MyGames],
  ["/scores", "scores", t("Scores"), Scores],
  ["/decks", "decks", t("Decks"), Decks],
  ["/me", "me", t("Account"), Account],
];

const Contests = fetched(() => import("/static/screens/contests.js"), "/static/screens/contest.css", "/static/podium.css");
const Pictures = fetched(() => import("/static/screens/pictures.js"), "/static/screens/attachments.css", "/static/screens/pictures.css");

function App() {
  useChanges();
  useEffect(() => {
    const stop = new AbortController();
    if (state.me) followTheLobby(stop.signal);
    return () => stop.abort();
  }, [state.me?.token]);
  const code = tableInSight();
  const replayed = /^\/replay\/([^/]+)/.exec(location.pathname)?.[1].toUpperCase();
  const place = places().find(([path]) => path === location.pathname);
  const isIn = Boolean(state.me && state.lobby);
  useEffect(() => void (code || (document.title = place && place[0] !== "/" ? `${place[2]} · Gamenight` : "Gamenight")), [code, place?.[2]]);
  useEffect(() => {
    // Or the keyboard, and a screen reader, would start again from the top.
    if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
  }, [location.pathname, isIn]);
  if (state.mismatch) {
    return html`
      <main class="door stack">
        <h1 translate=${false}>Gamenight</h1>
        <p class="trouble" role="alert">${state.mismatch}</p>
        <button class="main" onClick=${() => location.reload()}>${t("Reload")}</button>
      </main>`;
  }
  // A saved name may be someone else's by now, so no screen is drawn until the hall has said who this is.
  if (!isIn) return html`<header class="top"><${Headline} /></header>${!state.starting && !state.me && html`<${Join} />`}`;
  if (code) return html`<${AtTable} key=${code} code=${code} />`;
  if (replayed) return html`<${Replay} key=${replayed} code=${replayed} />`;
  const className = state.lobby?.you?.class_name;
  const Screen = contestInSight() ? Contests : { "/new": NewTable, "/player": Profile, "/contests": Contests, "/pictures": Pictures }[location.pathname] ?? place?.[3] ?? Lobby;
  return html`
    <header class="top">
      <span class="brand" translate=${false}><img src="/static/icon.svg" alt="" width="28" height="28" />Gamenight</span>
      <nav aria-label=${t("Main menu")}>${places().map(([path, icon, words]) => html`
        <${Go} to=${path} aria-current=${path === place?.[0] && "page"}><${Icon} name=${icon} />${words}
          ${path === "/" && html`<${Badge} count=${turnsWaiting()} />`}<//>`)}</nav>
      <${Headline}><p class="who faded"><bdi>${state.me?.name}</bdi></p>
        ${className && html`<p class="own-class faded"><bdi>${className}</bdi></p>`}<//>
    </header>
    <main class="page stack" tabindex="-1">
      <${Announcement} lasting=${Screen === Lobby} />
      <${OtherTables} quiet=${Screen === Lobby} />
      <${Screen} key=${place ? place[0] : location.pathname + location.search} />
    </main>`;
}

// As someone may have typed it.
const path = location.pathname.replace(/^\/T\//, "/t/").replace(/(.)\/$/, "$1");
history.replaceState(history.state, "", path + location.search);
loadOnlyPlayersWords();
while (await loadLanguage().then(() => false, () => true)) await sleep(1000);
render(html`<${App} />`, document.body);
await refreshInfo();
if (state.info) {
  const latest = () => (kept.get("switching") ? null : (savedSignIns()[0] ?? null));
  const synced = syncSignIns();
  if (!latest()) await synced;
  change({ me: latest(), starting: false });
}
