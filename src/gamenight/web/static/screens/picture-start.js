// A start that needs no reading: what is on the cards, who plays, and a board to tap.
import { doing } from "/static/hall.js";
import { html, t, tc, useEffect, useState } from "/static/kit.js";
import { Sample } from "/static/media.js";
import { Go, Icon } from "/static/parts.js";
import { OptionField } from "/static/screens/option-fields.js";
import { begin, planOf } from "/static/screens/starting.js";
import { kept, state } from "/static/store.js";
import { labelOf } from "/static/words.js";

/** Each costs a call. The form has the rest. */
const MOST_CHOICES = 12;

/** @param {number} x @param {number} y @param {number} size @param {string} colour */
const person = (x, y, size, colour) => html`
  <g transform="translate(${x} ${y}) scale(${size})" fill=${colour}><circle cy="-8" r="8" /><path d="M-14 18c0-21 28-21 28 0z" />
    <path class="features" d="M-3-10v.1M3-10v.1M-3-5.5q3 3 6 0" /></g>`;

const COMPANIES = {
  alone: () => person(32, 23, 1.15, "#f2994a"),
  others: () => [person(13, 21, 0.8, "#6fb7f2"), person(51, 21, 0.8, "#8bd67f"), person(32, 27, 0.95, "#f2994a")],
  bots: () => [person(16, 25, 1, "#f2994a"), html`
    <g fill="#9aaec7"><rect x="36" y="10" width="24" height="19" rx="5" /><path d="M38 43V31h20v12zM47 4h2v7h-2z" /><circle cx="48" cy="4" r="2.5" fill="#e2574c" />
      <path class="features" d="M43 16v3M53 16v3M44 24h8" /></g>`],
  here: () => [person(15, 19, 0.95, "#f2994a"), person(49, 19, 0.95, "#6fb7f2"), html`
    <rect x="17" y="24" width="30" height="20" rx="3" fill="#fdf8e8" stroke="#43547a" stroke-width="3" /><path d="M23 30h7v8h-7zM34 30h7v8h-7z" fill="#3a62c2" />`],
};

/** One of a few, as pictures. @param {{label: string, tiles: [string, any, any][], value: string, choose: (value: string) => void, children?: any}} props */
const Tiles = ({ label, tiles, value, choose, children }) => html`
  <fieldset class="tiles"><legend class="unseen">${label}</legend>
    ${tiles.map(([one, words, picture]) => html`
      <label key=${one} class="tile"><input type="radio" name=${label} checked=${one === value} onChange=${() => choose(one)} />
        <span class="tile-picture" aria-hidden="true">${picture}</span><small>${words}</small><${Icon} name="tick" /></label>`)}
    ${children}
  </fieldset>`;

/** @param {ReturnType<typeof planOf>} plan */
const boardOf = ({ shown, options }) => JSON.stringify(shown.filter((option) => !option.solo_only).map(({ name }) => options[name]));

/** @param {import("../types").Presets} presets @param {string[]} names */
function useSamples({ samples }, names) {
  const [found, setFound] = useState(/** @type {import("../types").Samples} */ ({}));
  useEffect(() => {
    let wanted = true;
    samples?.(names).then((got) => wanted && setFound(got), () => {});
    return () => void (wanted = false);
  }, [JSON.stringify(names)]);
  return new Map(Object.entries(found));
}

/** @param {import("./table-form.js").Props & {presets: import("../types").Presets}} props */
export function PictureStart({ game, presets, heading, given, setGiven, company, setCompany }) {
  const choice = game.options[presets.choice ?? ""];
  const keptAs = `start ${state.info.id} ${game.id}`;
  const [before] = useState(() => [given[choice?.name], kept.get(keptAs)]);
  const all = choice?.choices ?? [];
  const names = [...new Set([...before, ...(choice?.private ?? []), choice?.default, ...all])].filter((one) => all.includes(one)).slice(0, MOST_CHOICES);
  const chosen = [given[choice?.name], ...before, choice?.default, ...names].find((one) => names.includes(one));
  const samples = useSamples(presets, names);
  const seatsGiven = Object.entries(given).filter(([name]) => game.options[name].is_seat);
  const sizes = [tc("a board", "Small"), tc("a board", "Medium"), tc("a board", "Large")];
  const boards = presets.boards.map(({ options, label }, at) => ({
    label: label ?? sizes[at],
    plan: planOf(game, { ...options, ...Object.fromEntries(seatsGiven), ...(choice && { [choice.name]: chosen }) }, { company, players: 2 }),
  }));
  const [{ plan: first }] = boards;
  // A small set or deck may not fill the larger boards.
  const distinct = boards.filter(({ plan }, at) => !at || boardOf(plan) !== boardOf(boards[at - 1].plan));
  const cover = (/** @type {string} */ name) => {
    const faces = samples.get(name)?.faces ?? [];
    return html`<${Sample} face=${faces.find(({ picture }) => picture) ?? faces[0]} />`;
  };
  return html`
    <div class="picture-start stack">
      ${heading}
      ${choice && html`
        <${Tiles} label=${t(choice.label)} tiles=${names.map((name) => [name, labelOf(choice, name), cover(name)])} value=${chosen}
          choose=${(/** @type {string} */ name) => (kept.set(keptAs, name), setGiven((now) => ({ ...now, [choice.name]: name })))}>
          ${presets.add && html`
            <${Go} class="tile adds" to=${presets.add.to}>
              <svg class="tile-picture icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 8h4l2-3h6l2 3h4v11H3zM12 10v6M9 13h6" /></svg><small>${presets.add.label}</small><//>`}
        <//>`}
      <${Tiles} label=${t("Who plays")} value=${first.company} choose=${setCompany}
        tiles=${first.companies.map(([one, words]) => [one, words, html`<svg class="company" viewBox="0 0 64 46">${COMPANIES[one]()}</svg>`])} />
      <div class="row boards">${distinct.map(({ label, plan }, at) => html`
        <button onClick=${doing(() => begin(plan, "easy", { private: plan.isPrivate }))}>
          <span class="board-drawing" aria-hidden="true"><${presets.Drawing} options=${plan.options} size=${at} sample=${samples.get(chosen) ?? { faces: [] }} /></span>
          <span class="board-name"><${Icon} name="play" />${label}</span></button>`)}
      </div>
      ${first.shown.filter((option) => option.is_seat).map((option) => html`
        <${OptionField} option=${option} value=${first.options[option.name]} set=${(/** @type {any} */ seat) => setGiven((now) => ({ ...now, [option.name]: seat }))} />`)}
    </div>`;
}
