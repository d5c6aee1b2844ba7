// One class: its pupils, its name and its year's end, and the way to its other pages.
import { Assignments } from "/static/host/assignments.js";
import { Cards, OldAddress, printedAt } from "/static/host/cards.js";
import { admin, useCommand } from "/static/host/commands.js";
import { Enrolling } from "/static/host/enrolling.js";
import { attendance } from "/static/host/lesson.js";
import { BackTo, classesAt, Grave, Panel } from "/static/host/parts.js";
import { Chip } from "/static/host/people.js";
import { Report } from "/static/host/report.js";
import { changing, room } from "/static/host/room.js";
import { saveWorkbook } from "/static/host/workbooks.js";
import { doing } from "/static/hall.js";
import { html, t, tn } from "/static/kit.js";
import { Field, filledIn, Go } from "/static/parts.js";
import { go, tell } from "/static/store.js";

/** @typedef {{view: import("./room").ClassView}} Props */

/** @param {{name: string, tab?: string}} props */
export function ClassPage({ name, tab }) {
  const found = /** @type {Props["view"][] | null} */ (useCommand("classes", { class_name: name }, room.looks, []));
  if (!found) return null;
  const [view] = found;
  if (!view) return html`<${BackTo} to=${classesAt()}>${t("There is no class {name}.", { name: html`<bdi>${name}</bdi>` })}<//>`;
  if (tab === "add") return html`<${Enrolling} into=${view.name} />`;
  if (tab === "cards") return html`<${Cards} className=${view.name} />`;
  const isReport = tab === "report";
  return html`
    <div class="spread wraps unprinted"><${BackTo} to=${classesAt()}><bdi>${view.name}</bdi><//>
      <div class="class-tabs">
        <${Go} to=${classesAt({ class: name })} aria-current=${!isReport && "page"}>${t("Pupils")}<//>
        <${Go} to=${classesAt({ class: name, tab: "report" })} aria-current=${isReport && "page"}>${t("Report")}<//></div></div>
    ${isReport ? html`<${Report} className=${view.name} />` : html`
      ${view.archived ? html`<${Archived} view=${view} />` : html`<${OldAddress} className=${view.name} />`}
      <div class="columns"><${Pupils} view=${view} />
        <div class="stack"><${Assignments} view=${view} /><${Renaming} view=${view} /><${YearEnd} view=${view} /></div></div>`}`;
}

/** @param {Props} props */
const Archived = ({ view }) => html`
  <div class="announcement row wraps"><p class="grows">${t("This class is archived. Its pupils can't come in.")}</p>
    <button onClick=${changing(() => admin("archive_class", { class_name: view.name, archived: false }))}>${t("Bring it back")}</button></div>`;

/** @param {Props} props */
function Pupils({ view }) {
  const { name, pupils, archived, lesson } = view;
  const start = changing(() => admin("start_lesson", { class_name: name }).then(() => go("/host")));
  return html`
    <${Panel} heading=${pupils.length ? attendance(view) : t("This class has no pupils yet.")}>
      ${!archived && html`<div class="row wraps class-actions">
        ${pupils.length > 0 && html`
          ${lesson ? html`<${Go} class="button main" to="/host">${t("Go to the lesson")}<//>` : html`<button class="main" onClick=${start}>${t("Start a lesson")}</button>`}
          <${Go} class="button" to=${classesAt({ class: name, tab: "cards" })}>${t("Sign-in cards")}<//>`}
        <${Go} class="button" to=${classesAt({ class: name, tab: "add" })}>${t("Add pupils")}<//></div>`}
      <ul class="people">${pupils.map((one) => html`<li key=${one.name}><${Chip} name=${one.name} /></li>`)}</ul>
      ${pupils.length > 0 && html`<small class="faded">${t("Tap a pupil to see their card, or to move them to another class.")}</small>`}
    <//>`;
}

/** @param {Props} props */
function Renaming({ view: { name } }) {
  const rename = changing(async (event) => {
    const [renamed, address] = [await admin("rename_class", { class_name: name, new_name: filledIn(event).name }), printedAt.get(name)];
    printedAt.set(name, null);
    printedAt.set(renamed, address);
    go(classesAt({ class: renamed }), { replace: true });
    tell(t("The class is now called {name}.", { name: renamed }));
  });
  return html`<form class="panel row wraps ends-level" onSubmit=${rename}>
    <${Field} label=${t("Name of the class")} name="name" maxlength="40" required autocomplete="off" defaultValue=${name} /><button>${t("Rename")}</button></form>`;
}

/** @param {Props} props */
function YearEnd({ view: { name, pupils, archived } }) {
  const [named, shown] = [{ class_name: name }, { name: html`<bdi>${name}</bdi>` }];
  const exporting = (/** @type {string} */ label) => html`<button onClick=${doing(() => saveWorkbook(name, "class_workbook", named))}>${label}</button>`;
  const remove = async () => {
    await admin("delete_class", named);
    printedAt.set(name, null);
    go(classesAt(), { replace: true });
    tell(t("The class {name} has been deleted.", { name }));
  };
  return html`
    <${Panel} heading=${t("At the year's end")}>
      ${exporting(t("Export as a spreadsheet"))}
      ${!archived && html`<${Grave} label=${t("Archive the class")} work=${() => admin("archive_class", named)}
        warning=${t("The pupils of {name} can't come in, and leave the leaderboards. Nothing is lost, and you can bring the class back.", shown)} />`}
      <${Grave} label=${t("Delete the class")} work=${remove} warning=${t("The class {name}, its assignments and its report will be gone for good.", shown)}>
        ${pupils.length > 0 && html`
          <p class="trouble">${tn("{count} pupil's account is erased too, with their answers, scores and private decks.", "{count} pupils' accounts are erased too, with their answers, scores and private decks.", pupils.length)}</p>
          <p>${t("Backups and spreadsheets that were saved earlier still hold this data. Delete those yourself.")}</p>
          ${exporting(t("Export the class first"))}`}<//>
    <//>`;
}
