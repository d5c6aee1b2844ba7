// The grid of pupils against words.
import { share } from "/static/host/report-figures.js";
import { Sparkline } from "/static/host/report-plots.js";
import { classes, html, t, tc, tn, useMemo, useState } from "/static/kit.js";
import { words as language } from "/static/language.js";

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

/** A row may have 500 cells, and few rows change at a time. @param {{marks: string}} props */
const Cells = ({ marks }) => useMemo(() => {
  const named = levels();
  return [...marks].map((mark) => html`<td><i class=${`level ${named[mark][0]}`} role="img" aria-label=${named[mark][1]} /></td>`);
}, [marks, language]);

/** @param {{report: Report, pupils: Pupil[], columns: number[], trend?: Report, open: (name: string) => void}} props */
const Table = ({ report: { words }, pupils, columns, trend, open }) => html`
  <table class="marks">
    <thead><tr><th scope="col">${t("Name")}</th>
      ${columns.map((at) => html`<th scope="col" translate=${false} title="${words[at].front} – ${words[at].back}"><span><bdi>${words[at].front}</bdi></span></th>`)}
      ${trend && html`<th scope="col" class="trend">${t("Week by week")}</th>`}</tr></thead>
    <tbody>${pupils.map((pupil) => html`
      <tr key=${pupil.name}>
        <th scope="row"><button onClick=${() => open(pupil.name)}><bdi>${pupil.name}</bdi><small>${share(pupil)}</small></button></th>
        <${Cells} marks=${columns.map((at) => pupil.marks[at]).join("")} />
        ${trend && html`<td class="trend"><${Sparkline} name=${pupil.name} trend=${trend} /></td>`}</tr>`)}</tbody>
  </table>`;

/** @param {{report: Report, trend: Report, pupils: Pupil[], weakestFirst: boolean, open: (name: string) => void, children?: any}} props */
export function MarksGrid({ report, trend, pupils, weakestFirst, open, children }) {
  const [showsAll, setShowsAll] = useState(false);
  const { words, cards } = report;
  const asked = words.filter(({ answers }) => answers).length;
  const few = Math.min(cards > WORDS_ON_A_PAGE ? asked : cards, WORDS_ON_A_PAGE);
  const table = (/** @type {number} */ count, /** @type {Report | undefined} */ plotted) => {
    const columns = [...Array(count).keys()].sort((one, other) => (weakestFirst ? 0 : words[one].number - words[other].number));
    return html`<${Table} report=${report} pupils=${pupils} columns=${columns} trend=${plotted} open=${open} />`;
  };
  const leftOut = (/** @type {number} */ count) => count < cards && html`<small class="faded grows">${count === asked && count < words.length
    ? t("Words asked so far: {shown} of the deck's {all}.", { shown: count, all: cards })
    : t("Only the weakest words are shown: {shown} of the deck's {all}.", { shown: count, all: cards })}</small>`;
  const shown = showsAll ? words.length : few;
  return html`
    <section class="panel stack tight">
      <div class="spread wraps"><h2>${t("Who knows which word")}</h2>${children}</div>
      <ul class="legend">${Object.values(levels()).map(([kind, name, meaning]) => html`
        <li><${Mark} kind=${kind} /><span><b>${name}</b> <span class="faded">${meaning}</span></span></li>`)}
        <li class="faded">${t("The last four answers count.")}</li></ul>
      <div class=${classes("scrolls on-screen", shown <= WORDS_ON_A_PAGE && "fits")} tabindex="0" role="group" aria-label=${t("Who knows which word")}>${table(shown, undefined)}</div>
      ${few < cards && html`<div class="spread wraps on-screen">${leftOut(shown)}
        <button onClick=${() => setShowsAll(!showsAll)}>${showsAll ? t("Show fewer words") : tn("Show {count} word", "Show {count} words", words.length)}</button></div>`}
      <div class="on-paper">${table(few, trend.weeks.length > 1 ? trend : undefined)}${leftOut(few)}</div>
    </section>`;
}
