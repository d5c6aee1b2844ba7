// One table from start to end: the waiting room, then the game's own module, then the result.
import { Followed } from "/static/follow.js";
import { call, doing, once, Refusal, sleep } from "/static/hall.js";
import { classes, duration, html, Sheet, useEffect, useMemo, useRef, useState, useTick } from "/static/kit.js";
import { Chat, Go, Icon } from "/static/parts.js";
import { Rules } from "/static/screens/new-table.js";
import { Moves, Result } from "/static/screens/result.js";
import { WaitingRoom } from "/static/screens/waiting-room.js";
import { sound } from "/static/sound.js";
import { change, gameOf, go, kept, state, tell } from "/static/store.js";
import { useErrorBoundary } from "/static/vendor/hooks.js";
import { summary, title } from "/static/words.js";

/** @typedef {import("../types").Update} Update */

const TRIES_TO_LOAD = 4;

/** @param {string} game @returns {Promise<import("../types").GameModule>} */
async function loadGame(game) {
  const href = `/games/${game}/game.css`;
  if (!document.querySelector(`link[href="${href}"]`)) {
    const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    await new Promise((onload, fail) => document.head.append(Object.assign(sheet, { onload, onerror: () => fail(sheet.remove()) })));
  }
  return import(`/games/${game}/game.js`);
}

/** Sits where that is possible, and watches where it is not. @param {string} table */
async function takeSeat(table) {
  try {
    await call(history.state?.watch ? "watch" : "sit", { table });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "conflict")) throw error;
    if ((await call("watch", { table })).status === "waiting") tell(error.message);
  }
}

/** @param {string} code */
function useTable(code) {
  const followed = useMemo(() => new Followed(code), [code]);
  const [, setSeen] = useState(followed.update);
  useEffect(() => {
    const stop = new AbortController();
    takeSeat(code).then(() => followed.follow(() => setSeen(followed.update), stop.signal)).catch((error) => {
      if (stop.signal.aborted || !state.me) return;
      tell(followed.update ? "That table has been closed." : error.message);
      go("/", { replace: true });
    });
    return () => {
      stop.abort();
      if (followed.update?.seat === null && state.me) once("leave", { table: code, resign: false }).catch(() => {});
    };
  }, [followed]);
  useEffect(() => {
    const catchUp = () => {
      if (!followed.update || document.hidden || !state.connected) return;
      followed.setClock().catch(() => {});
      // The hall forgets a spectator who goes offline.
      if (followed.update.seat === null) once("watch", { table: code }).catch(() => {});
    };
    catchUp();
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  }, [followed, state.connected]);
  return followed;
}

/** @param {{code: string}} props */
export function AtTable({ code }) {
  const { update, events, remarks, link } = useTable(code);
  const [module, setModule] = useState(/** @type {import("../types").GameModule | "missing" | null} */ (null));
  const [sheet, setSheet] = useState("");
  const [fault] = useErrorBoundary((error) => console.error(error));
  const heard = useRef(0);
  const sawPlay = useRef(false);
  const table = update?.table;
  const game = module === "missing" ? null : module;
  const myTurn = Boolean(update && update.table.seats.length > 1 && gameOf(update.table.game)?.has_turns && update.waiting_on.includes(update.seat ?? -1));

  useEffect(() => {
    let wanted = Boolean(table && !game);
    (async () => {
      for (let tries = 0; table && wanted && tries < TRIES_TO_LOAD; tries++) {
        await loadGame(table.game).then((loaded) => ((wanted = false), setModule(loaded)), () => (wanted && setModule("missing"), sleep(1000)));
      }
    })();
    return () => void (wanted = false);
  }, [table?.game, table?.status, state.connected]);
  useEffect(() => {
    document.title = myTurn ? "Your turn · Gamenight" : "Gamenight";
    if (myTurn && document.hidden) sound([[84, 0.1], [88, 0.2]]);
    return () => void (document.title = "Gamenight");
  }, [myTurn]);
  useEffect(() => {
    sawPlay.current ||= table?.status === "playing";
    if (table?.status !== "finished" || !module) return undefined;
    const timer = setTimeout(() => setSheet((open) => (open === "chat" ? open : "result")), sawPlay.current ? (game?.finalMs ?? 1200) : 0);
    return () => clearTimeout(timer);
  }, [table?.status, module]);
  if (!update || !table) return null;

  const chatInSight = table.status === "waiting" && matchMedia("(min-width: 760px)").matches;
  if (sheet === "chat" || chatInSight || heard.current > remarks.length) heard.current = remarks.length;
  const unread = remarks.slice(heard.current).filter(({ name }) => name !== state.me?.name).length;
  const seat = update.seat === null ? null : table.seats[update.seat];
  const props = { update, events, link, playing: Boolean(seat && !seat.left && !seat.bot && !table.results && !table.stopped) };
  const close = () => setSheet("");
  return html`
    <div class=${classes("at-table", table.status === "waiting" && "waiting")}>
      <header class="top">
        <${Go} class="button plain" to="/" aria-label="Back to the lobby"><${Icon} name="back" /><//>
        <div class="grows"><h1>${title(table)}</h1><p class="faded">${update.seat === null && "Watching · "}${summary(table.game, table.options)}</p></div>
        ${update.turn_ends_at !== null && html`<${TurnClock} end=${update.turn_ends_at} link=${link} />`}
        ${table.results && html`<button class="main" onClick=${() => setSheet("result")}>Result</button>`}
        <button class="plain" aria-label=${unread ? `Chat, ${unread} new` : "Chat"} onClick=${() => setSheet("chat")}>
          <${Icon} name="chat" />${unread > 0 && html`<span class="badge">${unread}</span>`}</button>
        <button class="plain" aria-label="Menu" onClick=${() => setSheet("menu")}><${Icon} name="more" /></button>
      </header>
      <main>
        <${Holdups} update=${update} />
        ${!update.view ? html`<${WaitingRoom} update=${update} remarks=${remarks} />`
          : module === "missing" || fault ? html`<p class="panel empty">This game can't be shown in a browser. Try reloading, or play it from a terminal.</p>`
          : game && html`<div class="stage"><${game.default} ...${props} /></div>`}
      </main>
    </div>
    ${sheet === "chat" && html`<${Sheet} heading="Chat" close=${close}><${Chat} remarks=${remarks} table=${code} /><//>`}
    ${sheet === "menu" && html`<${Menu} update=${update} close=${close} show=${setSheet} />`}
    ${sheet === "moves" && html`<${Sheet} heading="Moves" close=${close}><${Moves} ...${props} describe=${game?.describe} /><//>`}
    ${sheet === "result" && html`<${Result} props=${props} PostgameView=${game?.PostgameView ?? game?.Afterword} close=${close} show=${setSheet} />`}`;
}

/** @param {{end: number, link: import("../types").Link}} props */
function TurnClock({ end, link }) {
  useTick(250);
  return html`<span class="tag" role="timer" aria-label="Time for this turn">${duration(Math.ceil((end - link.now()) / 1000))}</span>`;
}

/** @param {{update: Update}} props */
function Holdups({ update: { table, seat } }) {
  const asking = (/** @type {keyof import("../types").Results} */ method, more = {}) => doing(() => once(method, { table: table.id, ...more }));
  const away = table.seats.findIndex((one, number) => one.absent && number !== seat);
  if (table.stopped) return html`<p class="announcement">This game has stopped through a fault. Tell the host, or cancel it in the menu.</p>`;
  if (seat === null || table.status !== "playing" || table.seats[seat].left) return null;
  if (table.seats[seat].bot) return html`<p class="announcement row"><span class="grows">A bot has your seat.</span><button onClick=${asking("sit")}>Take it back</button></p>`;
  return away >= 0 && html`
    <p class="announcement row"><span class="grows"><bdi>${table.seats[away].name}</bdi> is away.</span>
      ${gameOf(table.game)?.has_bots && html`<button onClick=${asking("add_bot", { seat: away })}>Use a bot</button>`}
      <button onClick=${asking("go_on_without", { seat: away })}>Go on</button></p>`;
}

/** @param {{update: Update, close: () => void, show: (sheet: string) => void}} props */
function Menu({ update: { table, seat }, close, show }) {
  const [sure, setSure] = useState(false);
  const alone = table.stopped || table.seats.filter((one) => !one.bot || one.standing_in_for).length === 1;
  const counts = table.seats.length === 1 && !table.stopped ? " If you have made an attempt, it counts as not won." : "";
  const giveUp = doing(async () => {
    await call(alone ? "cancel" : "leave", { table: table.id });
    go("/", { replace: true });
  });
  const mute = () => (kept.set("muted", !state.muted), change({ muted: !state.muted }));
  return html`
    <${Sheet} heading="Table ${table.id}" close=${close}>
      <${Rules} game=${gameOf(table.game)} />
      <label class="switch"><input type="checkbox" checked=${!state.muted} onChange=${mute} />Sounds</label>
      ${table.results && html`<button onClick=${() => show("moves")}>Moves</button>`}
      ${table.status === "playing" && seat !== null && !table.seats[seat].left && (sure ? html`
        <p class="trouble" role="alert">${alone ? `Cancelling throws this game away.${counts}` : "Leaving resigns this game, and puts you last."}</p>
        <button class="danger" onClick=${giveUp}>Yes, ${alone ? "cancel it" : "resign"}</button>`
        : html`<button onClick=${() => setSure(true)}>${alone ? "Cancel the game" : "Leave the game"}</button>`)}
    <//>`;
}
