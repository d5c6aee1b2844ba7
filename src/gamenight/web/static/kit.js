// All that a game's module may import. docs/writing-a-game.md describes it.
import { decimal, nameOf, t, tc } from "/static/language.js";
import { change, DOUBLE_TAP_MS, state, useChanges } from "/static/store.js";
import { h } from "/static/vendor/preact.js";
import { useEffect, useLayoutEffect, useRef, useState } from "/static/vendor/hooks.js";
import htm from "/static/vendor/htm.js";

export { date, decimal, listed, nameOf, number, refusalText, said, t, tc, tn } from "/static/language.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "/static/vendor/hooks.js";

/** Whatever is put into it stays text. */
export const html = htm.bind(h);

/** @param {...unknown} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** In English only, unlike `tn`. @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} seconds @param {number} decimals */
export function duration(seconds, decimals = 0) {
  const whole = Math.floor(Math.max(0, seconds) * 10 ** decimals) / 10 ** decimals;
  return `${Math.floor(whole / 60)}:${decimal(whole % 60, decimals).padStart(decimals ? 3 + decimals : 2, "0")}`;
}

const TAP_PX = 15;

/** Call it as a drag begins. Or Chromium takes a quick one for a fling, and the next tap only stops that. @param {PointerEvent} down */
export function claimTouch({ target, pointerType, x, y }) {
  if (pointerType !== "touch") return;
  const ended = new AbortController();
  // On the element itself, which hears its touch to the end even if it leaves the page.
  const [touched, options] = [/** @type {HTMLElement} */ (target), { signal: ended.signal, passive: false }];
  touched.addEventListener("touchmove", (move) => {
    const [{ clientX, clientY }] = move.changedTouches;
    if (move.cancelable && Math.hypot(clientX - x, clientY - y) > TAP_PX) move.preventDefault();
  }, options);
  for (const type of ["touchend", "touchcancel"]) touched.addEventListener(type, () => ended.abort(), options);
}

/** Draws the component again every so often. @param {number | false} ms */
export function useTick(ms) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!ms) return undefined;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/**
 * Hears each event as it happens, but not those from before the page was opened.
 * @param {import("./types").Link} link @param {(event: import("./types").GameEvent) => void} hear
 */
export function useNews(link, hear) {
  const latest = useRef(hear);
  latest.current = hear;
  useEffect(() => link.listen((event) => latest.current(event)), [link]);
}

/** An element's size in pixels, as it changes. @param {{current: Element | null}} ref */
export function useSize(ref) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect: { width, height } }]) => setSize({ width, height }));
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, [ref]);
  return size;
}

/** A name, with a mark for being here that does not rely on colour. @param {{name: string, online: boolean}} props */
export const Person = ({ name, online }) => html`
  <span class=${classes("person", !online && "offline")}>
    <span class="mark" aria-hidden="true">${online ? "●" : "✕"}</span><bdi>${nameOf(name)}</bdi>
    ${!online && html`<span class="unseen"> ${t("(offline)")}</span>`}
  </span>`;

/** The seats on this device, in order: the player's own and their guests'. @param {import("./types").Update} update */
export function seatsHere({ table: { seats }, seat }) {
  const own = seats[seat ?? -1]?.holder ?? seat;
  return own === null ? [] : [...seats.keys()].filter((number) => own === (seats[number].holder ?? number));
}

/** Every seat with its figure, and whom the game waits on. @param {{update: import("./types").Update, scores?: unknown[], turn?: number | null}} props */
export const Scoreboard = ({ update, scores = [], turn = null }) => html`
  <ul class="scoreboard" aria-label=${t("Players")}>
    ${update.table.seats.map((seat, number) => html`
      <li class=${classes(number === turn && !update.table.results && "turn", seat.left && "left")}
        aria-current=${number === turn && !update.table.results}>
        <${Person} name=${number === update.seat && seatsHere(update).length < 2 ? t("You") : seat.name} online=${seat.online} />
        <b>${seat.left ? tc("a player has gone", "left") : scores[number]}</b>
      </li>`)}
  </ul>`;

/** "Your turn", or whose it is. @param {{update: import("./types").Update}} props */
export function Turn({ update }) {
  const { table, seat, waiting_on: waiting } = update;
  const mine = seat !== null && waiting.includes(seat) && !table.seats[seat].bot && seatsHere(update).length < 2;
  const others = waiting.length ? t("{name}'s turn", { name: table.seats[waiting[0]].name }) : "…";
  return html`<span class=${classes("whose-turn", mine && "mine")} role="status">
    ${table.results ? t("Game over") : mine ? t("Your turn") : others}</span>`;
}

/**
 * A box over the page. The browser keeps the focus in it, and Esc closes it. It would cover a notice, so it repeats it.
 * @param {{heading: string, close: () => void, onKeyDown?: (event: KeyboardEvent) => void, children?: any}} props
 */
export function Sheet({ heading, close, onKeyDown, children }) {
  const box = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const opened = useRef(performance.now());
  useChanges();
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    if (state.notice) change({ notice: "" }); // It was about something else.
    return () => dialog?.close(); // This gives the focus back.
  }, []);
  const outside = (/** @type {MouseEvent} */ event) => event.target === box.current && event.timeStamp - opened.current > DOUBLE_TAP_MS && close();
  const notice = state.notice || (!state.connected && t("Reconnecting… Your games are safe."));
  return html`
    <dialog ref=${box} aria-label=${heading} onCancel=${close} onKeyDown=${onKeyDown} onClick=${outside}>
      <div class="stack">
        <header>
          <div class="spread"><h2>${heading}</h2>
            <button class="plain" aria-label=${t("Close")} onClick=${close}>
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18" /></svg></button></div>
          ${notice && html`<p class="trouble" role="alert">${notice}</p>`}
        </header>
        ${children}
      </div>
    </dialog>`;
}

/**
 * A separate decision, for what can't be undone. A double tap can't make it.
 * @param {{heading: string, yes: string, confirm: (event: Event) => unknown, close: () => void, children?: any}} props
 */
export function Confirm({ heading, yes, confirm, close, children }) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`
    <${Sheet} heading=${heading} close=${close}>
      ${children}
      <div class="row wraps">
        <button class="grows" disabled=${!armed} onClick=${close}>${t("No, go back")}</button>
        <button class="grows danger" disabled=${!armed} onClick=${confirm}>${yes}</button>
      </div>
    <//>`;
}
