// The frame of the host's page.
import { Classes } from "/static/host/classes.js";
import { Running } from "/static/host/contest.js";
import { Decks } from "/static/host/decks.js";
import { HallSettings } from "/static/host/hall-settings.js";
import { Lesson, LessonStrip } from "/static/host/lesson.js";
import { Invitation } from "/static/host/parts.js";
import { Everyone, People } from "/static/host/people.js";
import { PersonSheet } from "/static/host/person.js";
import { Planning } from "/static/host/planning.js";
import { follow, room } from "/static/host/room.js";
import { Tables } from "/static/host/tables.js";
import { refreshInfo, sleep } from "/static/hall.js";
import { html, t, tc, useEffect } from "/static/kit.js";
import { loadLanguage } from "/static/language.js";
import { Badge, Go, Icon, LanguagePicker } from "/static/parts.js";
import { Headline } from "/static/status.js";
import { state, useChanges } from "/static/store.js";
import { render } from "/static/vendor/preact.js";

function Playing() {
  const { contest } = room;
  // Once the games have begun, they come first.
  const hasBegun = Boolean(contest?.round);
  return html`
    ${hasBegun && html`<${LessonStrip} />`}
    <div class="columns playing">
      <div class="stack">${!hasBegun && html`<${Lesson} />`}${contest ? html`<${Running} key=${contest.id} contest=${contest} />` : html`<${Planning} />`}</div>
      <aside class="stack">${hasBegun && html`<${Lesson} />`}<${Invitation} />${(!contest || contest.status === "playing") && html`<${People} onlyInTrouble=${Boolean(contest)} />`}</aside>
    </div>`;
}

/** @returns {[string, string, string, () => any][]} */
const pages = () => [
  ["", "play", tc("the host's first screen", "Play"), Playing],
  ["classes", "classes", t("Classes"), Classes],
  ["people", "me", t("People"), Everyone],
  ["tables", "games", t("Tables"), Tables],
  ["decks", "decks", t("Decks"), Decks],
  ["hall", "lobby", t("Hall"), HallSettings],
];

/** @param {{children?: any}} props */
const Shut = ({ children }) => html`
  <main class="door stack"><${LanguagePicker} /><img src="/static/icon.svg" alt="" width="96" height="96" />${children}</main>`;

function App() {
  useChanges();
  useEffect(() => void (document.title = `${t("The host's page")} · Gamenight`));
  const howToOpen = html`<p>${t("On the computer that runs the hall, use the Gamenight icon, or type {command}.", { command: html`<code translate=${false}>gamenight open</code>` })}</p>`;
  if (state.mismatch) return html`<${Shut}><h1>${state.mismatch}</h1><button class="main" onClick=${() => location.reload()}>${t("Reload")}</button><//>`;
  if (room.door === "closed") return html`<${Shut}><h1>${t("The hall is closed")}</h1>${howToOpen}<//>`;
  if (room.door === "locked") {
    return html`
      <${Shut}><h1>${t("The host's page")}</h1>${room.refusal && html`<p class="trouble" role="alert">${room.refusal.message}</p>`}${howToOpen}
        <a class="button" href="/">${t("I am a player")}</a><//>`;
  }
  if (room.door === "opening" || !state.me) return html`<header class="top"><${Headline} /></header>`;
  const wanted = new URLSearchParams(location.search).get("page");
  const [current, , , Page] = pages().find(([name]) => name === wanted) ?? pages()[0];
  return html`
    <header class="top">
      <span class="brand" translate=${false}><img src="/static/icon.svg" alt="" width="28" height="28" /><span>Gamenight</span></span>
      <nav aria-label=${t("Main menu")}>${pages().map(([name, icon, words]) => html`
        <${Go} to=${name ? `/host?page=${name}` : "/host"} aria-current=${name === current && "page"}><${Icon} name=${icon} />${words}
          ${name === "people" && html`<${Badge} count=${room.people.filter(({ stuck_seconds: seconds }) => seconds).length} />`}<//>`)}</nav>
      <${Headline}><${LanguagePicker} /><//>
    </header>
    <main class="page stack host" tabindex="-1">
      ${room.status.trouble && html`<p class="panel trouble" role="alert">${t("The hall can't save anything just now. Its disk may be full.")}</p>`}
      ${Page !== Playing && html`<${LessonStrip} />`}
      <${Page} key=${current} />
      ${room.person && html`<${PersonSheet} key=${room.person} name=${room.person} />`}
    </main>`;
}

// A link's code leaves the address bar at once. A new link in an open tab changes only the hash.
const code = location.hash.slice(1);
history.replaceState(null, "", `/host${location.search}`);
addEventListener("hashchange", () => location.reload());
while (await loadLanguage().then(() => false, () => true)) await sleep(1000);
render(html`<${App} />`, document.body);
await refreshInfo();
if (state.info) follow(code);
