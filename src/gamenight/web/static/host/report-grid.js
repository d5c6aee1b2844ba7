// The grid of pupils against words.
import { share } from "/static/host/report-figures.js";
import { Sparkline } from "/static/host/report-plots.js";
import { html, t, tc, useState } from "/static/kit.js";
import { Icon } from "/static/parts.js";

/** @typedef {import("./report-figures").Pupil} Pupil @typedef {import("./report-figures").Report} Report */

const WORDS_ON_A_PAGE = 30;

/** Each mark's class, name and meaning. @returns {Record<string, [string, string, string]>} */
export const levels = () => ({
  "+": ["sure", tc("a word", "Sure"), t("at least twice, and all right")],
  "~": ["shaky", tc("a word", "Shaky"), t("right only once, or after a mistake")],
  x: ["missed", tc("a word", "Missed"), t("wrong last time, or mostly wrong")],
  "-": ["unasked", t("Not asked yet"), ""],
});

/** @param {{kind: string}} props */
export const Mark = ({ kind }) => html`<i class="level ${kind}" aria-hidden="true" />`;

/**
 * @param {object} props
 * @param {Report} props.report @param {Pupil[]} props.pupils @param {number[]} props.columns Places in the report's words.
 * @param {Report | false} [props.trend] @param {(name: string) => void} props.open
 */
function Table({ report: { words }, pupils, columns, trend, open }) {
  const named = levels();
  const cell = (/** @type {string} */ mark) => html`<td><i class="level ${named[mark][0]}" role="img" aria-label=${named[mark][1]} /></td>`;
  return html`
    <table class="marks">
      <thead><tr><th scope="col">${t("Name")}</th>
        ${columns.map((at) => html`<th scope="col" translate=${false} title="${words[at].front} – ${words[at].back}"><span><bdi>${words[at].front}</bdi></span></th>`)}
        ${trend && html`<th scope="col" class="trend">${t("Week by week")}</th>`}</tr></thead>
      <tbody>${pupils.map((pupil) => html`
        <tr key=${pupil.name}>
          <th scope="row"><button onClick=${() => open(pupil.name)}><bdi>${pupil.name}</bdi><small>${share(pupil)}</small></button></th>
          ${columns.map((at) => cell(pupil.marks[at]))}
          ${trend && html`<td><${Sparkline} name=${pupil.name} trend=${trend} /></td>`}</tr>`)}</tbody>
    </table>`;
}

/**
 * A page of words at a time, since all of a long deck's cells would be too slow to keep up to date. Paper has the first.
 * @param {{report: Report, trend: Report, pupils: Pupil[], weakestFirst: boolean, open: (name: string) => void, children?: any}} props
 */
export function MarksGrid({ report, trend, pupils, weakestFirst, open, children }) {
  const [turned, setTurned] = useState(0);
  const { words, cards } = report;
  const asked = words.filter(({ answers }) => answers).length;
  const places = [...words.keys()].slice(0, cards > WORDS_ON_A_PAGE ? asked : cards);
  const pages = Math.ceil(places.length / WORDS_ON_A_PAGE);
  const page = Math.min(turned, pages - 1);
  const first = page * WORDS_ON_A_PAGE;
  const columnsFrom = (/** @type {number} */ start) =>
    places.slice(start, start + WORDS_ON_A_PAGE).sort((one, other) => (weakestFirst ? 0 : words[one].number - words[other].number));
  const leftOut = (/** @type {number} */ shown) => shown < cards && html`<small class="faded">${shown === asked && shown < words.length
    ? t("Words asked so far: {shown} of the deck's {all}.", { shown, all: cards })
    : t("Only the weakest words are shown: {shown} of the deck's {all}.", { shown, all: cards })}</small>`;
  const turn = (/** @type {number} */ by, /** @type {"back" | "on"} */ icon, /** @type {string} */ label) => html`
    <button class="plain" aria-label=${label} onClick=${() => setTurned((page + by + pages) % pages)}><${Icon} name=${icon} /></button>`;
  const table = { report, pupils, open };
  return html`
    <section class="panel stack tight">
      <div class="spread wraps"><h2>${t("Who knows which word")}</h2>${children}</div>
      <ul class="legend">${Object.values(levels()).map(([kind, name, meaning]) => html`
        <li><${Mark} kind=${kind} /><span><b>${name}</b> <span class="faded">${meaning}</span></span></li>`)}
        <li class="faded">${t("The last four answers count.")}</li></ul>
      <div class="stack tight on-screen">
        ${pages > 1 && html`<div class="row">${turn(-1, "back", t("Weaker words"))}${turn(1, "on", t("Stronger words"))}
          <span aria-live="polite">${t("Words {first}–{last} of {all}, from the weakest", { first: first + 1, last: first + columnsFrom(first).length, all: places.length })}</span></div>`}
        <div class="scrolls" tabindex="0" role="group" aria-label=${t("Who knows which word")}><${Table} ...${table} columns=${columnsFrom(first)} /></div>
        ${leftOut(places.length)}</div>
      <div class="on-paper"><${Table} ...${table} columns=${columnsFrom(0)} trend=${trend.weeks.length > 1 && trend} />${leftOut(columnsFrom(0).length)}</div>
    </section>`;
}
