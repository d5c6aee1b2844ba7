// One table from start to end: the waiting room, then the game's own module, then the result.
import { Followed } from "/static/follow.js";
import { useFollowUp } from "/static/follow-up.js";
import { Stage, useGameModule } from "/static/game-module.js";
import { call, doing, once, Refusal } from "/static/hall.js";
import { classes, Confirm, duration, html, seatsHere, Sheet, t, tn, useEffect, useMemo, useRef, useState, useTick } from "/static/kit.js";
import { isHeldUp } from "/static/outbox.js";
import { seenInPlay } from "/static/own-tables.js";
import { Badge, Chat, Go, Icon, TableHeader } from "/static/parts.js";
import { Rules } from "/static/screens/new-table.js";
import { Moves, Result } from "/static/screens/result.js";
import { WaitingRoom } from "/static/screens/waiting-room.js";
import { sound } from "/static/sound.js";
import { Announcement, Headline, OtherTables, Strip, turnsWaiting } from "/static/status.js";
import { change, gameOf, go, kept, state, tell } from "/static/store.js";
import { HURRY_SECONDS, summary, timeLeft, title } from "/static/words.js";

/** @typedef {import("../types").Update} Update */

/** Sits where that is possible, and watches where it is not. @param {string} table @param {AbortSignal} signal */
async function takeSeat(table, signal) {
  try {
    await call(history.state?.watch ? "watch" : "sit", { table }, signal);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "conflict")) throw error;
    if ((await call("watch", { table }, signal)).status === "waiting") tell(error.message);
  }
}

/** Merely leaving a rematch would keep the seat, and the others waiting. @param {import("../types").Table} table @returns {["leave" | "decline_rematch", object]} */
const standingUp = (table) => (table.is_rematch ? ["decline_rematch", {}] : ["leave", { resign: false }]);

/** By their codes, the tables that the hall has yet to hear that the player has gone from. @type {Map<string, AbortController>} */
const departures = new Map();

/** The hall decides whether the seat is given up, since the page may be behind. @param {string} table @param {string} token */
function stepAway(table, token) {
  const stop = new AbortController();
  departures.set(table, stop);
  call("step_away", { table, token }, stop.signal).then((left) => left && tell(t("You were not ready, so you have left that table.")), () => {});
}

/** @param {string} code */
function useTable(code) {
  const followed = useMemo(() => new Followed(code), [code]);
  const [, setSeen] = useState(followed.update);
  useEffect(() => {
    const stop = new AbortController();
    change({ begun: state.begun.filter((one) => one !== code) });
    departures.get(code)?.abort();
    const token = state.me?.token;
    takeSeat(code, stop.signal).then(() => followed.follow(() => setSeen(followed.update), stop.signal)).catch((error) => {
      if (stop.signal.aborted || !state.me) return;
      if (!followed.left) tell(followed.update ? t("That table has been closed.") : error.message);
      followed.left = true;
      go("/", { replace: true });
    });
    return () => {
      stop.abort();
      const { update, left } = followed;
      if (update?.view) seenInPlay.add(code);
      const staysAsItIs = update && (update.table.results || (update.view && update.seat !== null));
      if (!left && !staysAsItIs && token && token === state.me?.token) stepAway(code, token);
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
  const followed = useTable(code);
  const { update, events, remarks, link, sharing, hand } = followed;
  const table = update?.table;
  const loaded = useGameModule(table);
  const game = loaded?.game ?? null;
  const followUp = useFollowUp(table?.contest ? null : game, update);
  const [sheet, setSheet] = useState("");
  const heard = useRef(0);
  const sawPlay = useRef(false);
  const myTurn = Boolean(update && update.table.seats.length > 1 && gameOf(update.table.game)?.has_turns && seatsHere(update).some((one) => update.waiting_on.includes(one)));

  useEffect(() => {
    document.title = myTurn ? `${t("Your turn")} · Gamenight` : "Gamenight";
    if (myTurn && document.hidden) sound([[84, 0.1], [88, 0.2]]);
    return () => void (document.title = "Gamenight");
  }, [myTurn]);
  useEffect(() => {
    sawPlay.current ||= table?.status === "playing";
    if (table?.status !== "finished" || !loaded) return undefined;
    const timer = setTimeout(() => setSheet((open) => (open === "chat" ? open : "result")), sawPlay.current ? (game?.finalMs ?? 1200) : 0);
    return () => clearTimeout(timer);
  }, [table?.status, Boolean(loaded), game]);
  if (!update || !table) return html`<${TableHeader} back="/"><${Headline} /><//>`;

  const chatInSight = table.status === "waiting" && matchMedia("(min-width: 760px)").matches;
  if (sheet === "chat" || chatInSight || heard.current > remarks.length) heard.current = remarks.length;
  const unread = remarks.slice(heard.current).filter(({ name }) => name !== state.me?.name).length;
  const shown = hand?.update ?? update;
  const seat = shown.seat === null ? null : table.seats[shown.seat];
  const takesTurns = hand && !table.results && gameOf(table.game)?.has_turns;
  const props = { update: shown, events, link, playing: Boolean(seat && !seat.left && !seat.bot && !table.results && !table.stopped) };
  const pregame = table.pregame && game?.PregameView && html`<${game.PregameView} key=${JSON.stringify(table.options)} ...${props} />`;
  const close = () => setSheet("");
  const leave = (/** @type {"leave" | "cancel" | "decline_rematch"} */ method, more = {}) => doing(() => followed.leave(method, more));
  return html`
    <div class=${classes("at-table", hand && "shared", table.status === "waiting" && "waiting")}>
      <${TableHeader} back=${followed.wayBack} waiting=${turnsWaiting(code)}>
        <${Headline}>${takesTurns ? html`<h1 class="unseen">${title(table)}</h1><${sharing?.WhoseTurn} update=${update} hand=${hand} />` : html`
          <h1>${title(table)}</h1><p class="faded">${!seat && `${t("Watching")} · `}
          ${table.round_ends_at !== null && !table.results ? html`<${RoundClock} end=${table.round_ends_at} link=${link} />` : summary(table.game, table.options)}</p>`}<//>
        ${update.turn_ends_at !== null && html`<${TurnClock} end=${update.turn_ends_at} link=${link} />`}
        ${table.results && html`<button class="main plain" aria-label=${t("Result")} title=${t("Result")} onClick=${() => setSheet("result")}><${Icon} name="scores" /></button>`}
        <button class="plain" aria-label=${unread ? tn("Chat, {count} new", "Chat, {count} new", unread) : t("Chat")} onClick=${() => setSheet("chat")}>
          <${Icon} name="chat" /><${Badge} count=${unread} /></button>
        <button class="plain" aria-label=${t("Menu")} onClick=${() => setSheet("menu")}><${Icon} name="more" /></button>
      <//>
      <main>
        <${Announcement} />
        <${OtherTables} except=${code} />
        <${Holdups} update=${update} />
        ${!update.view ? html`<${WaitingRoom} update=${update} remarks=${remarks} pregame=${pregame} leave=${leave(...standingUp(table))} />`
          : loaded && html`<${Stage} key=${hand && !gameOf(table.game)?.everyone_sees_the_same && `${shown.seat}`} game=${game} props=${props} locked=${isHeldUp(code)} />`}
        ${hand?.covered && html`<${sharing?.PassTo} key="pass to ${hand.seat}" update=${update} seat=${hand.seat} uncover=${() => followed.uncover().catch((error) => tell(error.message))} />`}
        ${followUp && html`<div class="row narrow follow-up">${followUp}</div>`}
      </main>
    </div>
    ${sheet === "chat" && html`<${Sheet} heading=${t("Chat")} close=${close}><${Chat} remarks=${remarks} table=${code} /><//>`}
    ${sheet === "menu" && html`<${Menu} update=${update} close=${close} show=${setSheet} />`}
    ${sheet === "leave" && table.status === "playing" && html`<${GiveUp} table=${table} hasGuests=${Boolean(hand)} leave=${leave} close=${close} />`}
    ${table.status === "playing" && table.seats.map(({ name }, guest) => sheet === `guest ${guest}` && html`
      <${Confirm} heading=${t("Go on without {name}", { name })} yes=${t("Yes, go on")} close=${close} confirm=${doing(() => once("remove_guest", { table: code, seat: guest }).then(close))}>
        <p>${t("That resigns the game for them, and puts them last.")}</p><//>`)}
    ${sheet === "moves" && html`<${Sheet} heading=${t("Moves")} close=${close}><${Moves} ...${props} describe=${game?.describe} /><//>`}
    ${sheet === "result" && html`<${Result} props=${props} PostgameView=${game?.PostgameView ?? game?.Afterword} followUp=${followUp} justPlayed=${sawPlay.current} close=${close} show=${setSheet} />`}`;
}

/** @param {{end: number, link: import("../types").Link}} props */
function TurnClock({ end, link }) {
  useTick(250);
  return html`<span class="tag" role="timer" aria-label=${t("Time for this turn")}>${duration(Math.ceil((end - link.now()) / 1000))}</span>`;
}

/** @param {{end: number, link: import("../types").Link}} props */
function RoundClock({ end, link }) {
  useTick(250);
  const seconds = Math.ceil((end - link.now()) / 1000);
  return html`<b class=${classes("round-clock", seconds <= HURRY_SECONDS && "hurry")} role="timer"><${Icon} name="clock" />${timeLeft(seconds)}</b>`;
}

/** @param {{update: Update}} props */
function Holdups({ update }) {
  const [{ table, seat }, here] = [update, seatsHere(update)];
  const [doubted, setDoubted] = useState(-1);
  const asking = (/** @type {keyof import("../types").Results} */ method, more = {}) => doing(() => once(method, { table: table.id, ...more }));
  const away = table.seats.findIndex((one, number) => one.absent && !here.includes(number));
  useEffect(() => setDoubted(-1), [away]);
  const strip = (/** @type {string} */ words, buttons = /** @type {any} */ (null)) => html`<${Strip}><p class="grows" role="status">${words}</p>${buttons}<//>`;
  if (table.stopped) return strip(t("This game has stopped through a fault. Tell the host, or cancel it in the menu."));
  if (seat === null || table.results || table.seats[seat].left) return null;
  if (here.some((one) => table.seats[one].bot)) return strip(t("A bot has your seat."), html`<button onClick=${asking("sit")}>${t("Take it back")}</button>`);
  const isWaiting = table.status === "waiting";
  if (here.some((one) => table.seats[one].absent)) {
    return strip(isWaiting ? t("Others are ready, and may start without you.") : t("You are marked as away. Make a move, or the others may go on without you."));
  }
  if (away < 0) return null;
  const { name } = table.seats[away];
  const goOn = asking("go_on_without", { seat: away });
  if (isWaiting) return strip(t("{name} is not getting ready.", { name }), html`<button onClick=${goOn}>${t("Free the seat")}</button>`);
  return html`
    ${strip(t("{name} is away.", { name }), html`
      ${gameOf(table.game)?.has_bots && html`<button onClick=${asking("add_bot", { seat: away })}>${t("Use a bot")}</button>`}
      <button onClick=${() => setDoubted(away)}>${t("Go on")}</button>`)}
    ${doubted === away && html`
      <${Confirm} heading=${t("Go on without {name}?", { name })} yes=${t("Yes, go on")} confirm=${goOn} close=${() => setDoubted(-1)}>
        <p>${t("That resigns the game for them, and puts them last.")}</p><//>`}`;
}

/** @param {import("../types").Table} table */
const isAlone = (table) => table.stopped || (!table.contest && table.seats.filter((one) => one.holder === null && (!one.bot || one.standing_in_for)).length === 1);

/** @param {{update: Update, close: () => void, show: (sheet: string) => void}} props */
function Menu({ update: { table, seat }, close, show }) {
  const mute = () => (kept.set("muted", !state.muted), change({ muted: !state.muted }));
  return html`
    <${Sheet} heading=${t("Table {code}", { code: table.id })} close=${close}>
      <${Rules} game=${gameOf(table.game)} />
      <label class="switch"><input type="checkbox" checked=${!state.muted} onChange=${mute} />${t("Sounds")}</label>
      ${table.results && html`
        <button onClick=${() => show("moves")}>${t("Moves")}</button><${Go} class="button" to="/replay/${table.id}">${t("Replay")}<//>`}
      ${table.status === "playing" && seat !== null && table.seats.map(({ name, holder, left, done }, guest) => holder === seat && !left && !done && html`
        <button onClick=${() => show(`guest ${guest}`)}><span>${t("Go on without {name}", { name })}</span></button>`)}
      ${table.status === "playing" && seat !== null && !table.seats[seat].left && (table.stopped || !table.seats[seat].done) && html`
        <button onClick=${() => show("leave")}>${isAlone(table) ? t("Cancel the game") : t("Leave the game")}</button>`}
    <//>`;
}

/** @param {{table: import("../types").Table, hasGuests: boolean, leave: (method: "leave" | "cancel") => (event: Event) => unknown, close: () => void}} props */
function GiveUp({ table, hasGuests, leave, close }) {
  const alone = isAlone(table);
  const isKnockout = !alone && state.lobby?.contests.find(({ id }) => id === table.contest)?.format === "knockout";
  return html`
    <${Confirm} heading=${alone ? t("Cancel the game?") : t("Leave the game?")} yes=${alone ? t("Yes, cancel it") : t("Yes, resign")}
      confirm=${leave(alone ? "cancel" : "leave")} close=${close}>
      <p>${alone ? t("Cancelling throws this game away.") : t("Leaving resigns this game, and puts you last.")}</p>
      ${!alone && hasGuests && html`<p>${t("Everyone on this device leaves with you.")}</p>`}
      ${table.contest ? html`<p>${isKnockout ? t("In a knockout, that puts you out.") : t("You stay in the contest, and keep your points from other rounds.")}</p>`
        : table.ranked_try ? html`<p class="trouble">${t("This is your one ranked try at today's puzzle. Cancelling spends it, and a later try will not count.")}</p>`
        : table.seats.length === 1 && !table.stopped && table.counts && html`<p>${t("If you have made an attempt, it counts as not won.")}</p>`}
    <//>`;
}
