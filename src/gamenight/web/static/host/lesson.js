// A class's lesson: starting it, who is missing, and who may come in.
import { OldAddress } from "/static/host/cards.js";
import { admin, useCommand } from "/static/host/commands.js";
import { classesAt, ClassField, Switch } from "/static/host/parts.js";
import { Group } from "/static/host/people.js";
import { changing, room } from "/static/host/room.js";
import { date, html, t, tc } from "/static/kit.js";
import { filledIn, Go, Icon } from "/static/parts.js";
import { go, state } from "/static/store.js";

/** @typedef {import("./room").ClassView} ClassView */

/** @param {ClassView} view @returns {string} */
export const attendance = ({ pupils }) => t("{here} of {all} are here", { here: pupils.filter(({ online }) => online).length, all: pupils.length });

/** With its day, once it has been left on overnight. @param {ClassView} view */
function titleOf({ name, lesson }) {
  const [who, day] = [html`<bdi>${name}</bdi>`, date(lesson?.started ?? "")];
  return day === date(new Date().toISOString()) ? t("Lesson with {name}", { name: who }) : t("Lesson with {name}, since {date}", { name: who, date: day });
}

const EndButton = () => html`<button onClick=${changing(() => admin("end_lesson"))}>${t("End the lesson")}</button>`;

/** On a phone it is below the games, once they have begun. @param {Event} event */
function showLesson(event) {
  event.preventDefault();
  go("/host");
  requestAnimationFrame(() => document.querySelector(".lesson")?.scrollIntoView());
}

/** A lesson lasts until it is ended, and may shut people out, so no tab is without it. */
export const LessonStrip = () => room.lesson && html`
  <div class="announcement row lesson-strip unprinted">
    <a class="grows" href="/host" onClick=${showLesson}>${titleOf(room.lesson)} · ${attendance(room.lesson)}
      ${room.lesson.lesson?.only && html` · <b>${t("Only this class may come in")}</b>`}</a><${EndButton} /></div>`;

function Starting() {
  const views = /** @type {ClassView[]} */ (useCommand("classes", {}, state.connected) ?? []).filter(({ archived }) => !archived);
  return views.length > 0 && html`
    <form class="panel row wraps ends-level" onSubmit=${changing((event) => admin("start_lesson", filledIn(event)))}>
      <${ClassField} label=${t("Class")} views=${views} /><button>${t("Start a lesson")}</button></form>`;
}

export function Lesson() {
  const view = room.lesson;
  if (!view) return html`<${Starting} />`;
  const missing = view.pupils.filter(({ online }) => !online);
  return html`
    <section class="panel stack tight lesson">
      <div class="spread wraps"><h2 aria-live="polite" class="row">${view.pupils.length > 0 && !missing.length && html`<${Icon} name="tick" />`}${attendance(view)}</h2>
        <${Go} class="tag lit" to=${classesAt({ class: view.name })}>${titleOf(view)}<//></div>
      <${OldAddress} className=${view.name} />
      <div class="spread wraps">
        <${Switch} label=${t("Only this class may come in")} on=${view.lesson?.only} set=${(/** @type {boolean} */ only) => admin("start_lesson", { class_name: view.name, only })} />
        <div class="row wraps"><${Go} class="button" to=${classesAt({ class: view.name, tab: "report", lesson: "1" })}>${t("Live report")}<//><${EndButton} /></div></div>
      <${Group} heading=${tc("pupils who have not come", "Missing")} people=${missing} />
    </section>`;
}
