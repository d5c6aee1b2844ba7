// What the host can do for a pupil, beyond what they can do for anyone.
import { admin, useCommand } from "/static/host/commands.js";
import { classesAt, ClassField, Grave, SecretQr } from "/static/host/parts.js";
import { changing, room, show } from "/static/host/room.js";
import { html, Sheet, t, tc } from "/static/kit.js";
import { filledIn } from "/static/parts.js";
import { go } from "/static/store.js";

/** @typedef {import("./room").ClassView} ClassView */

/** @param {{name: string, className: string, close: () => void}} props */
export function CardSheet({ name, className, close }) {
  const card = /** @type {import("./cards").Card[] | null} */ (useCommand("cards", { class_name: className }, room.looks))?.find((one) => one.name === name);
  const who = html`<bdi>${name}</bdi>`;
  return html`
    <${Sheet} heading=${t("Sign-in card")} close=${close}>${card && html`
      <p>${t("{name} scans this, or types their name and the code. Keep it off the projector.", { name: html`<b>${who}</b>` })}</p>
      <p class="code" translate=${false}>${card.code}</p>
      <${SecretQr} path=${card.link} />
      <div class="row wraps">
        <button class="grows" onClick=${() => (close(), go(classesAt({ class: className, tab: "cards", pupil: name })))}>${t("Print this card")}</button>
        <${Grave} label=${t("Make a new card")} work=${() => admin("new_card", { name })}
          warning=${t("The old card stops working, and {name} is signed out everywhere. Nothing that they have learned is lost.", { name: who })} /></div>`}
    <//>`;
}

/** Someone's class, and the ways into another or out of it. @param {{name: string, own?: ClassView, all: ClassView[]}} props */
export function Membership({ name, own, all }) {
  const others = all.filter((one) => one !== own && !one.archived);
  const who = { name: html`<bdi>${name}</bdi>` };
  const enrol = changing((event) => admin("enrol", { ...filledIn(event), names: [name] }));
  return (own || others.length > 0) && html`
    <details><summary>${own ? t("In the class {name}", { name: html`<bdi>${own.name}</bdi>` }) : t("In no class")}</summary><div class="stack">
      ${others.length > 0 && html`<form class="row wraps ends-level" onSubmit=${enrol}>
        <${ClassField} label=${t("Move to the class")} views=${others} /><button>${tc("to another class", "Move")}</button></form>`}
      ${own && html`<div class="row wraps">
        <${Grave} label=${t("Take out of the class")} work=${() => admin("release_pupil", { name })}
          warning=${t("{name} keeps their account and what they have learned, but their card stops working.", who)} />
        <${Grave} label=${t("Erase with their data")} work=${() => admin("erase_pupil", { name }).then(() => show({ person: null }))}
          warning=${t("The account of {name} will be gone for good, with their answers, scores and private decks.", who)}>
          <p>${t("Backups and spreadsheets that were saved earlier still hold this data. Delete those yourself.")}</p><//></div>`}
    </div></details>`;
}
