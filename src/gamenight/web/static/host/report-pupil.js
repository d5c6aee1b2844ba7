// One pupil's part of a report.
import { share } from "/static/host/report-figures.js";
import { levels, Mark } from "/static/host/report-grid.js";
import { Plot, PlotLegend, weeksOf } from "/static/host/report-plots.js";
import { date, html, number, Sheet, t } from "/static/kit.js";
import { Grid } from "/static/parts.js";
import { useFaces } from "/static/screens/deck-faces.js";

/** @typedef {import("./report-figures").Report} Report */

/** @param {{pupil: import("./report-figures").Pupil, report: Report, trend: Report, close: () => void}} props */
export function PupilSheet({ pupil, report, trend, close }) {
  const named = levels();
  const shown = useFaces(report.deck, report.words);
  const ofClass = new Map(trend.weeks.map((week) => [week.monday, share(week)]));
  const weeks = weeksOf(trend, pupil.name).map((week) => [date(week.monday), number(week.answers), share(week), ofClass.get(week.monday)]);
  const marked = (/** @type {string} */ mark) => pupil.levels[mark] > 0 && html`
    <details open=${mark === "x"}><summary><${Mark} kind=${named[mark][0]} /> ${named[mark][1]} (${number(pupil.levels[mark])})</summary>
      <ul class="chips">${report.words.filter((_, at) => pupil.marks[at] === mark).sort((one, other) => one.number - other.number).map(({ front, back }) => html`
        <li><b>${shown(front)}</b>${shown(back)}</li>`)}</ul></details>`;
  return html`
    <${Sheet} heading=${t("Pupil: {name}", { name: pupil.name })} close=${close}>
      <dl class="figures small">
        <div><dt>${t("Answers")}</dt><dd>${number(pupil.answers)}</dd></div><div><dt>${t("Share right")}</dt><dd>${share(pupil)}</dd></div></dl>
      <div>${["x", "~", "+"].map(marked)}</div>
      ${weeks.length > 0 && html`
        <h3>${t("Week by week")}</h3><${Plot} name=${pupil.name} trend=${trend} width=${290} height=${120} /><${PlotLegend} />
        <${Grid} heading=${t("Week by week")} columns=${[t("Week"), t("Answers"), t("Share right"), t("The whole class")]} rows=${weeks.reverse()} />`}
    <//>`;
}
