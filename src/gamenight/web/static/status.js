// What the page has to say on any screen. It all takes room of its own, and covers nothing.
import { classes, html, t } from "/static/kit.js";
import { isHeldUp } from "/static/outbox.js";
import { Go } from "/static/parts.js";
import { change, kept, ownSeat, state } from "/static/store.js";
import { title } from "/static/words.js";

/** A header's title, which gives way to a notice, so that nothing below it moves. @param {{children?: any}} props */
export function Headline({ children }) {
  const trouble = isHeldUp() ? t("Your move is waiting to be sent…") : !state.connected && t("Reconnecting… Your games are safe.");
  const told = state.notice || trouble;
  return html`
    <div class="headline grows">
      <div class=${told && "covered"}>${children}</div>
      <div role="status">${told && html`<p key=${told} class=${classes("notice", trouble && "urgent")}>${told}</p>`}</div>
    </div>`;
}

/** @param {{close?: () => void, children?: any}} props */
export const Strip = ({ close, children }) => html`
  <div class="announcement row">${children}
    ${close && html`<button class="plain" aria-label=${t("Dismiss")} onClick=${close}>✕</button>`}</div>`;

/** It stays until it is dismissed, and in the lobby for as long as the host leaves it. @param {{lasting?: boolean}} props */
export function Announcement({ lasting }) {
  const { text, date } = state.lobby?.announcement ?? {};
  const seen = `${state.me?.name} ${date} ${text}`;
  const close = () => (kept.set("announcement", seen), change({ dismissed: seen }));
  return text && (lasting || state.dismissed !== seen) && html`
    <${Strip} close=${!lasting && close}><p class="grows" role="status">${t("From the host: {text}", { text: html`<bdi>${text}</bdi>` })}</p><//>`;
}

/** The player's other tables that can't wait. What is dismissed comes back if it happens again. @param {{except?: string, quiet?: boolean}} props */
export function OtherTables({ except, quiet }) {
  const calls = (state.lobby?.tables ?? []).flatMap((table) => {
    const [own, game] = [ownSeat(table.id), title(table)];
    const [kind, news] = own?.away ? ["away", t("You are marked as away in {game}. The others may go on without you.", { game })]
      : own?.your_turn && table.status === "waiting" ? ["wanted", t("Others are waiting for you at {game}.", { game })]
      : own && state.begun.includes(table.id) ? ["begun", t("Your game of {game} has started.", { game })] : [];
    return news ? [{ code: table.id, key: `${table.id} ${kind}`, news }] : [];
  });
  state.putOff = state.putOff.filter((key) => calls.some((one) => one.key === key)); // No redraw is needed for this.
  return calls.filter(({ code, key }) => !quiet && code !== except && !state.putOff.includes(key)).map(({ code, key, news }) => html`
    <${Strip} key=${key} close=${() => change({ putOff: [...state.putOff, key] })}>
      <p class="grows" role="status">${news}</p><${Go} class="button" to="/t/${code}">${t("Go there")}<//><//>`);
}

/** The number of the player's tables that are waiting for them. @param {string} [except] */
export const turnsWaiting = (except) => state.lobby?.you?.seats.filter(({ table, your_turn: mine }) => mine && table !== except).length ?? 0;
