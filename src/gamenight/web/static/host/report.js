// A class's report on one deck. What it is about is kept in the address.
import { Panel } from "/static/host/parts.js";
import { isLive, mondayOf, share, today, useFigures } from "/static/host/report-figures.js";
import { MarksGrid } from "/static/host/report-grid.js";
import { Hardest } from "/static/host/report-hardest.js";
import { Plot, PlotLegend } from "/static/host/report-plots.js";
import { PupilSheet } from "/static/host/report-pupil.js";
import { saveWorkbook } from "/static/host/workbooks.js";
import { doing, refreshInfo } from "/static/hall.js";
import { date, html, t, tc, tn, useEffect, useMemo, useState } from "/static/kit.js";
import { intl, words as language } from "/static/language.js";
import { Choices, Field } from "/static/parts.js";
import { change, gameOf, tell } from "/static/store.js";
import { labelOf } from "/static/words.js";

/** @typedef {import("./report-figures").Question} Question @typedef {import("./report-figures").Figures} Figures @typedef {import("./report-figures").Pupil} Pupil */

const deckOption = () => gameOf("wordrace")?.options.deck;

/** Unlike `go`, it leaves the page where it is scrolled to. An empty value is taken out. @param {Record<string, string>} choices */
function choose(choices) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(choices)) value ? query.set(name, value) : query.delete(name);
  history.replaceState(history.state, "", `?${query}`);
  change({});
}

/** @param {string} className @returns {Question} */
function questionInAddress(className) {
  const { deck, lesson, since, until } = Object.fromEntries([...new URLSearchParams(location.search)].filter(([, value]) => value));
  return { class_name: className, deck, ...(lesson ? { lesson: true } : { since, until }) };
}

/** @returns {Record<string, Record<string, string>>} */
const spans = () => ({
  lesson: { lesson: "1", since: "", until: "" },
  today: { lesson: "", since: today(), until: today() },
  week: { lesson: "", since: mondayOf(today()), until: "" },
  all: { lesson: "", since: "", until: "" },
});

/** @param {{question: Question, deck: string, hasLesson: boolean, refusal?: Error}} props */
function Filters({ question: { lesson, since = "", until = "" }, deck, hasLesson, refusal }) {
  const [wantsDates, setWantsDates] = useState(false);
  const option = deckOption();
  const decks = new Set([...option?.choices?.filter((name) => !option.private?.includes(name)) ?? [], deck]);
  const [usual] = Object.entries(spans()).find(([, one]) => !one.lesson && one.since === since && one.until === until) ?? [];
  const span = lesson ? "lesson" : (!wantsDates && usual) || "dates";
  const choices = [["lesson", t("This lesson")], ["today", t("Today")], ["week", t("This week")], ["all", t("All time")], ["dates", t("Other dates")]];
  const chooseSpan = (/** @type {string} */ one) => (setWantsDates(one === "dates"), choose(spans()[one] ?? (lesson ? spans().today : {})));
  const day = (/** @type {string} */ name, /** @type {string} */ label, /** @type {string} */ value) => html`
    <${Field} label=${label} type="date" max="2199-12-31" value=${value}
      onChange=${(/** @type {any} */ { target }) => (setWantsDates(true), choose({ [name]: target.value }))} />`;
  return html`
    <div class="panel row wraps ends-level filters on-screen">
      <label class="field"><span>${t("Deck")}</span><select value=${deck} onChange=${(/** @type {any} */ { target }) => choose({ deck: target.value })}>
        ${[...decks].map((name) => html`<option key=${name} value=${name}>${labelOf(option, name)}</option>`)}</select></label>
      <${Choices} label=${t("When")} choices=${choices.slice(hasLesson || lesson ? 0 : 1)} value=${span} choose=${chooseSpan} />
      ${span === "dates" && html`<div class="row wraps">${day("since", t("First day"), since)}${day("until", t("Last day"), until)}</div>`}
      ${refusal && html`<p class="trouble whole" role="alert">${refusal.message}</p>`}
    </div>`;
}

/** In dates, since "today" means nothing on paper. @param {Figures} figures @param {string} [started] The lesson's. */
function daysOf({ question: { lesson, since, until = today() }, report }, started) {
  if (lesson && started) return intl(Intl.DateTimeFormat, { dateStyle: "medium", timeStyle: "short" }).formatRange(new Date(started), Math.max(Date.now(), Date.parse(started)));
  const first = since ?? report.weeks[0]?.monday ?? until;
  return first < until ? `${date(first)} – ${date(until)}` : date(first);
}

/** @param {{figures: Figures, started?: string}} props */
function Heading({ figures, started }) {
  const { question, report: { class_name: name, deck, weeks } } = figures;
  const [answers, right] = weeks.reduce(([all, good], week) => [all + week.answers, good + week.right], [0, 0]);
  const save = doing(() => saveWorkbook(`${name} ${deck} ${question.until ?? today()}`, "report_workbook", { ...question, deck }));
  return html`
    <div class="spread wraps heading">
      <div><h2><bdi>${name}</bdi> · ${labelOf(deckOption(), deck)} ${isLive(question) && html`<span class="tag lit on-screen">${tc("a report that keeps up to date", "Live")}</span>`}</h2>
        <p class="faded about">${daysOf(figures, started)}${answers > 0 && ` · ${tn("{count} answer", "{count} answers", answers)} · ${t("{share} right", { share: share({ answers, right }) })}`}</p></div>
      ${answers > 0 && html`
        <div class="row wraps on-screen"><button onClick=${() => print()}>${t("Print")}</button><button onClick=${save}>${t("Save as a spreadsheet")}</button></div>`}
    </div>`;
}

/** @param {{figures: Figures}} props */
function Findings({ figures: { report, trend } }) {
  const [weakestFirst, setWeakestFirst] = useState(false);
  const [opened, open] = useState(/** @type {string | null} */ (null));
  if (!report.weeks.length) {
    return html`<div class="panel stack tight empty"><h2>${t("No answers yet")}</h2>
      <p>${report.pupils.length ? t("Only Word Race asks words. Play it with this deck, or choose another deck or time.") : t("Add pupils to the class, and play Word Race with them.")}</p></div>`;
  }
  const { compare } = intl(Intl.Collator, { numeric: true });
  const byName = [...report.pupils].sort((one, other) => compare(one.name, other.name));
  const pupils = weakestFirst ? report.pupils : byName;
  const [weak, silent] = [pupils.filter((one) => one.needs_help), pupils.filter((one) => !one.answers)];
  const inSheet = pupils.find(({ name }) => name === opened);
  const chips = (/** @type {Pupil[]} */ some) => html`
    <ul class="people">${some.map((pupil) => html`
      <li key=${pupil.name}><button class="chip" onClick=${() => open(pupil.name)}>
        <span class="person"><bdi>${pupil.name}</bdi></span>${pupil.answers > 0 && html`<b class="trouble">${share(pupil)}</b>`}</button></li>`)}</ul>`;
  return html`
    <div class="columns filters-first">
      <div class="stack who-first">
        <${Panel} heading=${t("Who needs help")}>${weak.length ? chips(weak) : html`<p class="faded">${t("Nobody, so far.")}</p>`}
          <small class="faded on-screen">${t("Under 60% right, or well behind the class, after six answers or more.")}</small><//>
        ${silent.length > 0 && html`<${Panel} heading=${t("No answers yet")}>${chips(silent)}<//>`}</div>
      <${Hardest} report=${report} /></div>
    <${MarksGrid} report=${report} trend=${trend} pupils=${pupils} weakestFirst=${weakestFirst} open=${open}>
      <div class="order on-screen"><${Choices} label=${tc("how a list is sorted", "Order")} value=${weakestFirst} choose=${setWeakestFirst}
        choices=${[[false, t("By name")], [true, t("Weakest first")]]} /></div><//>
    ${trend.weeks.length > 0 && html`
      <section class="panel stack tight on-screen">
        <div class="spread wraps"><h2>${t("Week by week")}</h2><${PlotLegend} /></div>
        <small class="faded">${trend === report ? t("The share of right answers in each week.") : t("The share of right answers in each week, going back up to twelve weeks.")}</small>
        <ul class="plots">${pupils.map(({ name }) => html`
          <li key=${name}><button onClick=${() => open(name)}><span class="person"><bdi>${name}</bdi></span><${Plot} name=${name} trend=${trend} /></button></li>`)}</ul>
      </section>`}
    ${inSheet && html`<${PupilSheet} pupil=${inSheet} report=${report} trend=${trend} close=${() => open(null)} />`}`;
}

/** @param {{className: string}} props */
export function Report({ className }) {
  const question = useMemo(() => questionInAddress(className), [className, location.search]);
  const { figures, refusal, lesson } = useFigures(question);
  const isOver = refusal?.reason === "no_lesson";
  useEffect(() => void refreshInfo().catch(() => {}), []); // A deck may have been added.
  useEffect(() => {
    if (!isOver || !question.lesson) return;
    choose(spans().today);
    tell(t("The lesson is over. This is the whole of today."));
  }, [refusal]);
  // Or the report would turn to whichever deck a pupil has just played.
  useEffect(() => void (figures?.question === question && !question.deck && figures.report.weeks.length && choose({ deck: figures.report.deck })), [figures]);
  // The page is drawn every second, and this only when its figures change.
  const findings = useMemo(() => figures && html`<${Findings} figures=${figures} />`, [figures, language]);
  return html`
    <div class="report stack" aria-busy=${String(!refusal && figures?.question !== question)}>
      <${Filters} question=${question} deck=${question.deck ?? figures?.report.deck ?? ""} hasLesson=${Boolean(lesson)} refusal=${isOver ? undefined : refusal} />
      ${figures && html`<${Heading} figures=${figures} started=${lesson?.started} />`}
      ${findings}
    </div>`;
}
