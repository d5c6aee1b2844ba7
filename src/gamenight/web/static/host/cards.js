// The sheet of sign-in cards, to be printed and cut up.
import { admin, own, useCommand } from "/static/host/commands.js";
import { Address, BackTo, classesAt, hallAddress, isLoopback, Qr } from "/static/host/parts.js";
import { room } from "/static/host/room.js";
import { refreshInfo } from "/static/hall.js";
import { html, t, tc, tn, useEffect, useState } from "/static/kit.js";
import { Strip } from "/static/status.js";
import { change } from "/static/store.js";

/** @typedef {{name: string, code: string, link: string}} Card */

/** The address that a class's cards had when this browser printed them. */
export const printedAt = {
  /** @param {string} className @returns {string | null} */
  get: (className) => own.get(`printed ${className}`),
  /** @param {string} className @param {string | null} address */
  set: (className, address) => (own.set(`printed ${className}`, address), change({})),
};

/** @param {{className: string}} props */
export function OldAddress({ className }) {
  const old = printedAt.get(className);
  return old && old !== hallAddress() && html`
    <${Strip} close=${() => printedAt.set(className, null)}><p class="grows">
      ${t("The cards were printed for {old}, but the hall is now at {now}. Their names and codes still work there. For QR codes that work, print them again.", { old: html`<${Address} address=${old} />`, now: html`<${Address} />` })}</p><//>`;
}

/** One at a time, so that they hold up no game. One that fails is asked for again at the next look. @param {string[]} links */
function useQrCodes(links) {
  const [drawn, setDrawn] = useState(/** @type {Record<string, string[]>} */ ({}));
  const link = links.find((one) => !drawn[one]);
  useEffect(() => {
    if (link) admin("qr_code", { link }).then((rows) => setDrawn((before) => ({ ...before, [link]: rows })), () => {});
  }, [link, room.looks]);
  return { drawn, isReady: !link };
}

/** @param {{className: string}} props */
export function Cards({ className }) {
  const [address, pupil] = [hallAddress(), new URLSearchParams(location.search).get("pupil")];
  const all = /** @type {Card[] | null} */ (useCommand("cards", { class_name: className }, room.looks));
  const cards = all?.filter(({ name }) => !pupil || name === pupil) ?? [];
  const { drawn, isReady } = useQrCodes(cards.map(({ link }) => address + link));
  useEffect(() => void refreshInfo().catch(() => {}), []); // The hall's address may have changed.
  useEffect(() => {
    // One new card leaves the others as they were.
    const remember = () => (pupil && printedAt.get(className)) || printedAt.set(className, address);
    addEventListener("beforeprint", remember);
    return () => removeEventListener("beforeprint", remember);
  }, [address, pupil]);
  return html`
    <div class="stack unprinted">
      <div class="spread wraps"><${BackTo} to=${classesAt({ class: className })}>${t("Sign-in cards")}<//>
        ${cards.length > 0 && html`<button class="main" disabled=${!isReady} onClick=${() => print()}>
          ${isReady ? tn("Print {count} card", "Print {count} cards", cards.length) : t("Drawing the QR codes…")}</button>`}</div>
      ${isLoopback(address) && html`<p class="panel trouble" role="alert">
        ${t("Only this computer can reach {address}, so these cards won't work on a pupil's device. Connect to the network and open the hall again before you print.", { address: html`<${Address} />` })}</p>`}
      <${OldAddress} className=${className} />
      ${all && html`<p class="faded">${cards.length ? t("Cut along the lines. Whoever has a card can sign in as that pupil, so keep them off the projector.") : t("There is no card to print.")}</p>`}
    </div>
    <ul class="card-sheet">${cards.map(({ name, code, link }) => html`
      <li key=${name}>
        <div><small><bdi>${className}</bdi></small><h2><bdi>${name}</bdi></h2></div>
        <${Qr} rows=${drawn[address + link]} />
        <dl><dt>${tc("on a sign-in card", "Your code")}</dt><dd class="code" translate=${false}>${code}</dd>
          <dt>${t("Scan, or go to")}</dt><dd><${Address} /></dd>
          ${room.password && html`<dt>${t("The hall's password")}</dt><dd><b translate=${false}>${room.password}</b></dd>`}</dl>
      </li>`)}</ul>`;
}
