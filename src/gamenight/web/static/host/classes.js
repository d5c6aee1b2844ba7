// The list of classes, and the way to each one's pages.
import { ClassPage } from "/static/host/class-page.js";
import { useCommand } from "/static/host/commands.js";
import { Enrolling } from "/static/host/enrolling.js";
import { classesAt } from "/static/host/parts.js";
import { room } from "/static/host/room.js";
import { html, t, tn } from "/static/kit.js";
import { Go, Icon } from "/static/parts.js";

/** @typedef {import("./room").ClassView} ClassView */

export function Classes() {
  const { class: name, tab } = Object.fromEntries(new URLSearchParams(location.search));
  if (name) return html`<${ClassPage} key=${name} name=${name} tab=${tab} />`;
  return tab === "add" ? html`<${Enrolling} />` : html`<${AllClasses} />`;
}

/** @param {{views: ClassView[]}} props */
const Tiles = ({ views }) => html`<ul class="class-tiles">${views.map(({ name, pupils, assignments, lesson }) => html`
  <li key=${name}><${Go} class="panel row" to=${classesAt({ class: name })}>
    <span class="grows"><b><bdi>${name}</bdi></b>
      <small class="faded">${tn("{count} pupil", "{count} pupils", pupils.length)}
        ${assignments.length > 0 && ` · ${tn("{count} assignment", "{count} assignments", assignments.length)}`}</small>
      ${lesson && html`<span class="tag lit">${t("In a lesson")}</span>`}</span><${Icon} name="on" /><//></li>`)}</ul>`;

function AllClasses() {
  const all = /** @type {ClassView[] | null} */ (useCommand("classes", {}, room.looks));
  const archived = all?.filter((one) => one.archived) ?? [];
  return html`
    <div class="spread wraps"><h1>${t("Classes")}</h1><${Go} class="button main" to=${classesAt({ tab: "add" })}>${t("New class")}<//></div>
    ${all && (all.length > archived.length
      ? html`<${Tiles} views=${all.filter((one) => !one.archived)} />`
      : html`<p class="panel empty">${t("Make a class, and each pupil gets a card to sign in with, week after week. You see who is missing, and who needs help with which words.")}</p>`)}
    ${archived.length > 0 && html`<details><summary>${t("Archived classes")} <span class="tag">${archived.length}</span></summary><${Tiles} views=${archived} /></details>`}`;
}
