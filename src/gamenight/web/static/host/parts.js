// Pieces that several parts of the host's page use.
import { useCommand } from "/static/host/commands.js";
import { changing, room } from "/static/host/room.js";
import { Confirm, html, t, useEffect, useState } from "/static/kit.js";
import { gameOf, state } from "/static/store.js";

/** The address by which a phone reaches the hall, which the host's own may not be. */
export const hallAddress = () => ((/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && state.info.url) || location.origin).replace(/\/$/, "");

/** @param {string} game */
export const titleOf = (game) => t(gameOf(game)?.title ?? game);

/** Drawn here, so that its secret is in no picture's address. @param {{path: string}} props */
export function SecretQr({ path }) {
  const link = hallAddress() + path;
  const rows = /** @type {string[]} */ (useCommand("qr_code", { link }) ?? []);
  const dark = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`));
  return html`
    <svg class="qr secret" role="img" aria-label=${t("QR code")} viewBox="-4 -4 ${rows.length + 8} ${rows.length + 8}"><path d=${dark.join("")} /></svg>
    <input readonly aria-label=${t("The link")} value=${link} onFocus=${(/** @type {any} */ { target }) => target.select()} />`;
}

/** How players get in, and the way to the wall. */
export const Invitation = () => html`
  <section class="panel invitation">
    <img class="qr" src="/qr.svg" alt=${t("QR code")} width="132" height="132" />
    <div class="stack tight"><h2>${t("Players join here")}</h2>
      <b class="address" translate=${false}>${hallAddress().replace(/^http:\/\//, "")}</b>
      ${room.password && html`<p><small class="faded">${t("The hall's password")}</small><br /><b translate=${false}>${room.password}</b></p>`}</div>
    <a class="button" href=${location.search.includes("contest=") && room.contest ? `/wall?contest=${room.contest.id}` : "/wall"} target="_blank">${t("Open the wall")}</a>
  </section>`;

const SETTLING_MS = 800;

/**
 * The one large button. It rests when its meaning changes, since a tap just then was meant for the step before.
 * @param {{step: string, work: () => Promise<unknown>, children?: any}} props
 */
export function NextStep({ step, work, children }) {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(step), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return html`<div class="stack tight sticks">
    <button class="main next" aria-disabled=${String(settled !== step)} onClick=${settled === step ? changing(work) : undefined}>${children}</button></div>`;
}

/** A button for what can't be undone, which asks first. @param {{label: string, warning: any, work: () => Promise<unknown>}} props */
export function Grave({ label, warning, work }) {
  const [asking, setAsking] = useState(false);
  return html`
    <button type="button" class="danger" onClick=${() => setAsking(true)}>${label}</button>
    ${asking && html`
      <${Confirm} heading=${t("Are you sure?")} yes=${label} close=${() => setAsking(false)} confirm=${changing(() => work().then(() => setAsking(false)))}>
        <p>${warning}</p><//>`}`;
}

/** It shows the hall's own state, so one that is refused stays as it was. @param {{label: any, on: boolean, set: (on: boolean) => Promise<unknown>}} props */
export const Switch = ({ label, on, set }) => html`
  <button type="button" class="toggle" role="switch" aria-checked=${String(on)} onClick=${changing(() => set(!on))}><i />${label}</button>`;

/** @param {{heading: string, children?: any}} props */
export const Panel = ({ heading, children }) => html`<section class="panel stack tight"><h2>${heading}</h2>${children}</section>`;
