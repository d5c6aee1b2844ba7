// The decks that a class is to learn.
import { admin } from "/static/host/commands.js";
import { classesAt, Panel, sharedDecks } from "/static/host/parts.js";
import { changing } from "/static/host/room.js";
import { refreshInfo } from "/static/hall.js";
import { date, html, Sheet, t, useEffect, useState } from "/static/kit.js";
import { Field, filledIn, Go } from "/static/parts.js";
import { OptionField } from "/static/screens/option-fields.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("./room").Assignment} Assignment @typedef {import("./room").ClassView} ClassView */

/** @param {string} deck */
const isThere = (deck) => sharedDecks().choices.some((name) => name.toLowerCase() === deck.toLowerCase());

/** @param {string} deck */
const shown = (deck) => labelOf(sharedDecks(), deck);

/** @param {{view: ClassView}} props */
export function Assignments({ view }) {
  const [opened, open] = useState(/** @type {Partial<Assignment> | null} */ (null));
  useEffect(() => void refreshInfo().catch(() => {}), [view.assignments.length]); // A deck may have been added or removed.
  return html`
    <${Panel} heading=${t("Assignments")}>
      ${!view.assignments.length && html`<p class="faded">${t("A deck that you set is at the top of each pupil's lobby, with a button to practise it.")}</p>`}
      <ul class="rows">${view.assignments.map(({ deck, due }) => html`
        <li key=${deck}>
          <span class="grows"><b>${shown(deck)}</b>${isThere(deck)
            ? html`<small class="faded">${due ? t("Due on {date}", { date: date(due) }) : t("No date")}</small>`
            : html`<small class="trouble">${t("This deck no longer exists, so the pupils don't see it.")}</small>`}</span>
          <span class="row wraps">${isThere(deck) && html`<${Go} class="button" to=${classesAt({ class: view.name, tab: "report", deck })}>${t("Report")}<//>`}
            ${!view.archived && html`<button onClick=${() => open({ deck, due })}>${t("Change")}</button>`}</span></li>`)}</ul>
      ${!view.archived && html`<div><button onClick=${() => open({})}>${t("Set a deck")}</button></div>`}
      ${opened && html`<${AssignmentSheet} view=${view} old=${opened} close=${() => open(null)} />`}
    <//>`;
}

/** @param {{view: ClassView, old: Partial<Assignment>, close: () => void}} props */
function AssignmentSheet({ view, old, close }) {
  const option = sharedDecks();
  const [deck, setDeck] = useState(old.deck ?? option.choices.find((name) => !view.assignments.some((one) => one.deck === name)) ?? option.choices[0]);
  const named = { class_name: view.name, deck };
  const save = changing((event) => admin("assign", { ...named, due: filledIn(event).due || null }).then(close));
  return html`
    <${Sheet} heading=${old.deck ? t("Assignment") : t("Set a deck")} close=${close}>
      ${old.deck ? html`<h3>${shown(deck)}</h3>` : html`<${OptionField} option=${{ ...option, help: "" }} value=${deck} set=${setDeck} />`}
      ${isThere(deck) && html`<form class="stack" onSubmit=${save}>
        <${Field} label=${t("To be learned by (optional)")} name="due" type="date" defaultValue=${old.due ?? ""} /><button class="main">${t("Save")}</button></form>`}
      ${old.deck && html`<button onClick=${changing(() => admin("unassign", named).then(close))}>${t("Remove the assignment")}</button>`}
    <//>`;
}
