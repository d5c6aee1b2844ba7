// Pieces that several parts of the host's page use.
import { useCommand } from "/static/host/commands.js";
import { changing, room } from "/static/host/room.js";
import { Confirm, html, t, useEffect, useMemo, useState } from "/static/kit.js";
import { Go, Icon } from "/static/parts.js";
import { allGames, gameOf, state } from "/static/store.js";

/** @param {string} address */
export const isLoopback = (address) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);

/** The address by which a phone reaches the hall, which the host's own may not be. */
export const hallAddress = () => ((isLoopback(location.origin) && state.info.url) || location.origin).replace(/\/$/, "");

/** As people type it. */
export const Address = ({ address = hallAddress() }) => html`<b class="address" translate=${false}>${address.replace(/^http:\/\//, "")}</b>`;

/** The address of the classes' page, or of a part of it. @param {Record<string, string>} more */
export const classesAt = (more = {}) => `/host?${new URLSearchParams({ page: "classes", ...more })}`;

/** The choice of a deck, without the host's private ones. */
export function sharedDecks() {
  const option = allGames().find(({ options }) => options.deck && options.cards)?.options.deck;
  return /** @type {import("../types").Option & {choices: string[]}} */ ({ ...option, choices: option?.choices?.filter((name) => !option.private?.includes(name)) ?? [] });
}

/** @param {string} game */
export const titleOf = (game) => t(gameOf(game)?.title ?? game);

/** Drawn here, so that its secret is in no picture's address. @param {{rows?: string[] | null}} props As `qr_code` gives them. */
export function Qr({ rows }) {
  const dark = useMemo(() => rows?.flatMap((row, y) => [...row.matchAll(/1+/g)].map(({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`)).join(""), [rows]);
  const side = (rows?.length ?? 0) + 8;
  return html`<svg class="qr secret" role="img" aria-label=${t("QR code")} viewBox="-4 -4 ${side} ${side}"><path d=${dark} /></svg>`;
}

/** @param {{path: string}} props */
export function SecretQr({ path }) {
  const link = hallAddress() + path;
  return html`
    <${Qr} rows=${useCommand("qr_code", { link })} />
    <input readonly aria-label=${t("The link")} value=${link} onFocus=${(/** @type {any} */ { target }) => target.select()} />`;
}

/** How players get in, and the way to the wall. */
export const Invitation = () => html`
  <section class="panel invitation">
    <img class="qr" src="/qr.svg" alt=${t("QR code")} width="132" height="132" />
    <div class="stack tight"><h2>${t("Players join here")}</h2>
      <${Address} />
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

/** A button for what can't be undone, which asks first. @param {{label: string, warning: any, work: () => Promise<unknown>, children?: any}} props */
export function Grave({ label, warning, work, children }) {
  const [asking, setAsking] = useState(false);
  return html`
    <button type="button" class="danger" onClick=${() => setAsking(true)}>${label}</button>
    ${asking && html`
      <${Confirm} heading=${t("Are you sure?")} yes=${label} close=${() => setAsking(false)} confirm=${changing(() => work().then(() => setAsking(false)))}>
        <p>${warning}</p>${children}<//>`}`;
}

/** It shows the hall's own state, so one that is refused stays as it was. @param {{label: any, on: boolean, set: (on: boolean) => Promise<unknown>}} props */
export const Switch = ({ label, on, set }) => html`
  <button type="button" class="toggle" role="switch" aria-checked=${String(on)} onClick=${changing(() => set(!on))}><i />${label}</button>`;

/** @param {{heading: string, children?: any}} props */
export const Panel = ({ heading, children }) => html`<section class="panel stack tight"><h2>${heading}</h2>${children}</section>`;

/** A page's heading, after the way back. @param {{to: string, children?: any}} props */
export const BackTo = ({ to, children }) => html`
  <div class="row back-to"><${Go} class="button plain" to=${to} aria-label=${t("Go back")}><${Icon} name="back" /><//><h1>${children}</h1></div>`;

/** A form's field `class_name`. @param {{label: string, views: import("./room").ClassView[]}} props */
export const ClassField = ({ label, views }) => html`
  <label class="field">${label}<select name="class_name">${views.map(({ name }) => html`<option key=${name} value=${name} translate=${false}>${name}</option>`)}</select></label>`;
