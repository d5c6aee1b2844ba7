// The share of right answers week by week: a pupil's line over the class's.
import { dayAfter, share, weeksBetween } from "/static/host/report-figures.js";
import { date, html, t } from "/static/kit.js";
import { intl } from "/static/language.js";

/** @typedef {import("./report-figures").Week} Week @typedef {import("./report-figures").Report} Report */

const LEFT = 40, RIGHT = 6, TOP = 7, BOTTOM = 19;

/** @param {Report} trend @param {string} name */
export const weeksOf = (trend, name) => trend.pupils.find((one) => one.name === name)?.weeks ?? [];

/** How far along the class's weeks one is, from 0 to 1. @param {Week[]} all @param {string} monday */
function along(all, monday) {
  const length = weeksBetween(all[0].monday, all[all.length - 1].monday);
  return length ? weeksBetween(all[0].monday, monday) / length : 0.5;
}

/** It breaks at a week with no answers. @param {{weeks: Week[], all: Week[], width: number, height: number, kind: string}} props */
function Line({ weeks, all, width, height, kind }) {
  const points = weeks.map(({ monday, right, answers }) => `${(width * along(all, monday)).toFixed(1)} ${(height * (1 - right / answers)).toFixed(1)}`);
  const joins = (/** @type {number} */ at) => at > 0 && weeksBetween(weeks[at - 1].monday, weeks[at].monday) === 1;
  const dots = points.filter((_, at) => (kind === "own" && weeks.length < width / 8) || !(joins(at) || (weeks[at + 1] && joins(at + 1))));
  return html`<g class=${kind}>
    <path class="line" d=${points.map((point, at) => (joins(at) ? "L" : "M") + point).join("")} /><path class="dots" d=${dots.map((point) => `M${point}h0`).join("")} /></g>`;
}

/** @param {Week[]} weeks */
function inWords(weeks) {
  const [first, last] = [weeks[0], weeks[weeks.length - 1]].map((week) => week && t("{share} in the week of {date}", { share: share(week), date: date(week.monday) }));
  return weeks.length > 1 ? `${first} → ${last}` : first ?? t("No answers yet");
}

/** @param {{name: string, trend: Report, width?: number, height?: number}} props */
export function Plot({ name, trend, width = 116, height = 64 }) {
  const [weeks, all] = [weeksOf(trend, name), trend.weeks];
  const length = weeksBetween(all[0].monday, all[all.length - 1].monday);
  const steps = Math.min(length, Math.floor(width / 90));
  const mondays = Array.from({ length: steps + 1 }, (_, at) => dayAfter(all[0].monday, 7 * Math.round((at * length) / (steps || 1))));
  const format = intl(Intl.DateTimeFormat, { month: "short", timeZone: "UTC", ...(length > 40 ? { year: "numeric" } : { day: "numeric" }) });
  const size = { all, width, height };
  return html`
    <svg class="plot" role="img" aria-label=${inWords(weeks)} viewBox="${-LEFT} ${-TOP} ${LEFT + width + RIGHT} ${TOP + height + BOTTOM}">
      ${[0, 1, 2].map((right) => html`
        <path class="rule" d="M0 ${height * (1 - right / 2)}h${width}" />
        <text x="-5" y=${height * (1 - right / 2) + 4} text-anchor="end">${share({ right, answers: 2 })}</text>`)}
      ${mondays.map((monday, at) => html`
        <path class="rule" d="M${width * along(all, monday)} ${height}v4" />
        <text x=${width * along(all, monday) + (!steps ? 0 : at === steps ? RIGHT - 1 : at ? 0 : -RIGHT)} y=${height + 16}
          text-anchor=${steps && at === steps ? "end" : steps && !at ? "start" : "middle"}>${format.format(new Date(monday))}</text>`)}
      <${Line} kind="class" weeks=${all} ...${size} /><${Line} kind="own" weeks=${weeks} ...${size} />
    </svg>`;
}

/** Small enough for a row of the printed grid. @param {{name: string, trend: Report}} props */
export const Sparkline = ({ name, trend }) => html`
  <svg class="plot spark" aria-hidden="true" viewBox="-2 -1 64 15"><${Line} kind="own" weeks=${weeksOf(trend, name)} all=${trend.weeks} width=${60} height=${13} /></svg>`;

export const PlotLegend = () => html`
  <ul class="legend">${[["own", t("The pupil")], ["class", t("The whole class")]].map(([kind, words]) => html`
    <li><svg class="plot" aria-hidden="true" viewBox="0 0 24 8"><g class=${kind}><path class="line" d="M2 4h20" /><path class="dots" d="M12 4h0" /></g></svg>${words}</li>`)}</ul>`;
