// A report's figures, kept up to date, and the days that they cover.
import { admin } from "/static/host/commands.js";
import { Refusal, sleep } from "/static/hall.js";
import { number, useEffect, useState } from "/static/kit.js";

/**
 * As in `hall/classes/report.py`.
 * @typedef {{answers: number, right: number}} Counts
 * @typedef {Counts & {monday: string}} Week
 * @typedef {Counts & {front: string, back: string, number: number, wrong: {given: string, times: number}[]}} Word
 * @typedef {Counts & {name: string, levels: Record<string, number>, weeks: Week[], marks: string, needs_help: boolean}} Pupil
 * @typedef {{class_name: string, deck: string, cards: number, pupils: Pupil[], words: Word[], hardest: Word[], weeks: Week[]}} Report
 *
 * @typedef {{class_name: string, deck?: string, since?: string, until?: string, lesson?: boolean}} Question
 * @typedef {{question: Question, report: Report, trend: Report}} Figures The plots are drawn from `trend`, which may reach further back.
 * @typedef {{figures?: Figures, refusal?: Refusal, lesson?: {started: string} | null}} Known
 */

const ASK_MS = 2000;
const MOST_WORDS = 500;
const FEWEST_WEEKS = 4, USUAL_WEEKS = 12;
const DAY_MS = 24 * 60 * 60 * 1000;

export const today = () => new Date().toLocaleDateString("sv"); // Sweden writes dates as ISO does.

/** @param {string} day @param {number} days */
export const dayAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {string} day */
export const mondayOf = (day) => dayAfter(day, -((new Date(day).getUTCDay() + 6) % 7));

/** @param {string} first @param {string} last */
export const weeksBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY_MS / 7;

/** @param {Counts} counts */
export const share = ({ answers, right }) => (answers ? number(right / answers, { style: "percent" }) : "–");

/** @param {Question} question */
export const isLive = ({ until }) => !until || until >= today();

/** A short span shows no progress, so its plots have the weeks that led up to it. @param {Question} question @param {Report} report @returns {Promise<Report>} */
async function trendOf(question, report) {
  const { class_name, lesson, since = lesson && today(), until } = question;
  const last = isLive(question) ? today() : String(until);
  if (!since || weeksBetween(since, last) >= FEWEST_WEEKS) return report;
  const first = dayAfter(mondayOf(last), -7 * (USUAL_WEEKS - 1));
  return admin("class_report", { class_name, deck: report.deck, since: first, until, limit: 1 });
}

/** The same figures stay the same object, so that they are not drawn again. @param {Question} question @param {Known} before @returns {Promise<Known>} */
async function ask(question, { figures, lesson }) {
  const same = figures?.question === question ? figures : null;
  try {
    [{ lesson }] = await admin("classes", { class_name: question.class_name });
    if (same && !isLive(question)) return { figures, lesson };
    const report = await admin("class_report", { ...question, limit: MOST_WORDS });
    if (JSON.stringify(report) === JSON.stringify(same?.report)) return { figures, lesson };
    return { figures: { question, report, trend: report.weeks.length ? await trendOf(question, report) : report }, lesson };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.reason === "no_lesson") return { figures, refusal, lesson: null }; // They stay until the day's have come.
    return refusal.code === "away" && figures ? { figures, lesson } : { refusal, lesson };
  }
}

/** Each request waits for the one before, even if that was for another question. */
let asking = Promise.resolve(/** @type {Known} */ ({}));

/** The figures for an earlier question stay until the new ones have come. @param {Question} question */
export function useFigures(question) {
  const [known, setKnown] = useState(/** @type {Known} */ ({}));
  useEffect(() => {
    let isWanted = true;
    (async () => {
      for (let latest = known; isWanted; await sleep(ASK_MS)) {
        const next = () => (isWanted && !document.hidden ? ask(question, latest) : latest);
        latest = await (asking = asking.then(next, next));
        if (isWanted) setKnown(latest);
      }
    })();
    return () => void (isWanted = false);
  }, [question]);
  return known;
}
