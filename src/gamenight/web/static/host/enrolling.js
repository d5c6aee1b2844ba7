// Making a class or adding to it, from a list or from those who are here.
import { useClassList } from "/static/host/class-list.js";
import { admin, useCommand } from "/static/host/commands.js";
import { BackTo, classesAt, NextStep } from "/static/host/parts.js";
import { room } from "/static/host/room.js";
import { Refusal } from "/static/hall.js";
import { html, t, tn, useRef, useState } from "/static/kit.js";
import { Choices, Field } from "/static/parts.js";
import { go, tell } from "/static/store.js";

/** @typedef {import("./room").ClassView} ClassView */

/** A checklist of those who are here, and `add`, which puts the ticked into the class. @param {string} className @param {ClassView[]} all @param {ClassView} [target] */
function useThoseHere(className, all, target) {
  const [ticks, setTicks] = useState(/** @type {Map<string, boolean>} */ (new Map()));
  // Someone whose phone goes to sleep meanwhile stays in the list.
  const seen = useRef(new Set()).current;
  for (const { name, online } of room.people) if (online) seen.add(name);
  const people = room.people.filter(({ name, is_host: isHost }) => seen.has(name) && !isHost).flatMap(({ name }) => {
    const own = all.find(({ pupils }) => pupils.some((one) => one.name === name));
    return own && own === target ? [] : [{ name, own, isTicked: ticks.get(name) ?? !own }];
  });

  async function add() {
    const names = people.filter(({ isTicked }) => isTicked).map(({ name }) => name);
    if (!names.length) throw new Refusal("invalid", t("Tick at least one name."));
    await admin("enrol", { class_name: className, names });
    return names.length;
  }

  const fields = html`
    <p class="faded">${people.length ? t("They keep their names and scores, and each gets a card.") : t("Nobody who could be added is here now.")}</p>
    <ul class="roll">${people.map(({ name, own, isTicked }) => html`
      <li key=${name}><label class="switch"><input type="checkbox" checked=${isTicked} onChange=${() => setTicks(new Map(ticks).set(name, !isTicked))} />
        <span class="grows"><bdi>${name}</bdi>${own && html`<small class="faded">${t("Would be moved out of {name}", { name: html`<bdi>${own.name}</bdi>` })}</small>`}</span></label></li>`)}</ul>`;
  return { fields, add };
}

/** @param {{into?: string}} props The class to add to, or none for a new one. */
export function Enrolling({ into }) {
  const [typed, setTyped] = useState("");
  const [fromList, setFromList] = useState(true);
  const name = into ?? typed.trim();
  const all = /** @type {ClassView[]} */ (useCommand("classes", {}, room.looks) ?? []);
  const target = all.find((one) => one.name.toLowerCase() === name.toLowerCase());
  const [list, here] = [useClassList(name), useThoseHere(name, all, target)];
  const source = fromList ? list : here;
  const save = async () => {
    if (!name) throw new Refusal("invalid", t("Give the class a name first."));
    const count = await source.add();
    go(classesAt({ class: name }), { replace: true });
    tell(tn("{count} pupil has been added.", "{count} pupils have been added.", count));
  };
  return html`
    <${BackTo} to=${classesAt(into ? { class: into } : {})}>${into ? t("Add pupils to {name}", { name: html`<bdi>${into}</bdi>` }) : t("New class")}<//>
    <section class="panel stack enrolling">
      ${!into && html`<${Field} label=${t("Name of the class")} maxlength="40" autocomplete="off" value=${typed} onInput=${(/** @type {any} */ { target: { value } }) => setTyped(value)} />`}
      ${!into && target && !target.archived && html`<p class="announcement" role="status">${t("There is a class {name} already, so the pupils are added to it.", { name: html`<bdi>${target.name}</bdi>` })}</p>`}
      <${Choices} label=${t("Pupils")} choices=${[[true, t("From a list")], [false, t("Those who are here now")]]} value=${fromList} choose=${setFromList} />
      ${source.fields}
    </section>
    <${NextStep} step="add" work=${save}>${into || target ? t("Add to the class") : t("Make the class")}<//>`;
}
