// The wall, for a projector: its frame, and which scene is in it.
import { refreshInfo, sleep, useFreshInfo } from "/static/hall.js";
import { html, t, useLayoutEffect, useRef } from "/static/kit.js";
import { loadLanguage } from "/static/language.js";
import { GameIcon } from "/static/parts.js";
import { change, state, useChanges } from "/static/store.js";
import { render } from "/static/vendor/preact.js";
import { Arrivals, WayIn } from "/static/wall/arrivals.js";
import { Bracket } from "/static/wall/bracket.js";
import { Clock, useEnding } from "/static/wall/clock.js";
import { Controls, PasswordForm } from "/static/wall/controls.js";
import { useFeed } from "/static/wall/feed.js";
import { Fits, shrinkTexts } from "/static/wall/fitting.js";
import { LargeTable } from "/static/wall/large-table.js";
import { Round } from "/static/wall/round.js";
import { Finale, Standings } from "/static/wall/standings.js";
import { stage, title } from "/static/words.js";

/** @typedef {import("./feed.js").View} View */

/** @param {{view: View, isLive: boolean, isLost: boolean}} props */
function Header({ view: { contest, way_in: path, heardAt }, isLive, isLost }) {
  const { latest, next, ms_left: left = null } = contest ?? {};
  const name = html`<bdi>${contest?.title ?? state.info.name}</bdi>`;
  return html`
    <header>
      ${isLive && latest ? html`<${GameIcon} game=${latest.game} />` : html`<img class="game-icon" src="/static/icon.svg" alt="" />`}
      <div class="grows">
        <h1><${Fits}>${isLive && latest ? title(latest) : name}<//></h1>
        ${contest && html`<p class="faded"><${Fits}>${isLive ? [name, " · ", stage({ ...contest, status: "playing", in_play: true })] : stage(contest)}<//></p>`}
      </div>
      ${left !== null && html`<${Clock} left=${left} heardAt=${heardAt} whole=${60_000 * (latest?.minutes ?? 1)} isLost=${isLost} />`}
      ${!isLive && next && html`<p class="wall-next"><${GameIcon} game=${next.game} /><${Fits}>${t("Next: {game}", { game: title(next) })}<//></p>`}
      ${contest?.status === "playing" && html`<${WayIn} path=${path} size="small" />`}
    </header>`;
}

/** @param {{view: View, isLive: boolean}} props */
function Scene({ view, isLive }) {
  const { contest, large, bracket } = view;
  // A table that was followed to its end makes way for the standings.
  const followed = useRef("");
  if (contest?.in_play && large) followed.current = large.table.id;
  if (!contest || contest.status === "waiting") return html`<${Arrivals} view=${view} />`;
  if (!isLive && contest.status === "finished") return html`<${Finale} key=${contest.id} standings=${contest.standings} />`;
  const isLarge = large && (isLive || large.table.id !== followed.current);
  const scores = isLive ? html`<${Round} view=${view} />`
    : bracket.length && !isLarge ? html`<${Bracket} bracket=${bracket} />`
    : html`<${Standings} key="${contest.id} ${contest.round}" standings=${contest.standings} />`;
  return !isLarge ? scores : html`
    <${LargeTable} key=${large.table.id} update=${large} time=${view.large_time} heardAt=${view.heardAt} />
    ${(!isLive || view.groups.length > 1) && html`<div class="wall-aside">${scores}</div>`}`;
}

function Wall() {
  useChanges();
  useFreshInfo();
  const { view, trouble } = useFeed();
  const ending = useEnding(view?.contest ?? null);
  useLayoutEffect(() => shrinkTexts(document.body));
  const isLive = Boolean(view?.contest?.in_play || ending);
  const isLocked = trouble?.code === "unauthorized";
  const problem = state.mismatch || (trouble && !isLocked && (trouble.code === "away" ? t("Reconnecting… Your games are safe.") : trouble.message));
  return html`
    ${isLocked ? html`<main><${PasswordForm} refusal=${trouble} /></main>` : view && html`
      <${Header} view=${view} isLive=${isLive} isLost=${Boolean(trouble)} />
      <main><${Scene} view=${view} isLive=${isLive} />
        ${ending && html`<p class="wall-ending" role="status">${ending === "time" ? t("Time's up!") : t("The round is over!")}</p>`}</main>
      ${view.announcement && html`<p class="announcement" role="status"><${Fits}><bdi>${view.announcement.text}</bdi><//></p>`}`}
    ${problem && html`<p class="announcement urgent" role="alert"><${Fits}>${problem}<//></p>`}
    <${Controls} />`;
}

/** Nobody touches a wall's computer for an hour. A browser grants this only on the hall's own machine, or with TLS. */
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});

while (await loadLanguage().then(() => false, () => true)) await sleep(1000);
await refreshInfo();
render(state.info ? html`<${Wall} />` : html`<p class="announcement urgent" role="alert">${state.mismatch}</p>`, document.body);
addEventListener("resize", () => change({}));
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
