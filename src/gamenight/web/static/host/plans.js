// The two ready-made plans, and how a lesson is fitted to its deck.
import { t } from "/static/kit.js";
import { gameOf, state } from "/static/store.js";

/**
 * A round has only the options that have been chosen, so the rest can follow the deck.
 * @typedef {{game: string, options: import("../types").Options, table_size?: number, minutes?: number, turn_seconds?: number}} Round
 * @typedef {{title: string, format: string, rounds: Round[]}} Plan
 * @typedef {{deck: string, size: number, cards?: string}} Words
 */

const IN_A_LESSON = 20;
const PAIRS = 8;
const WORDS_A_MINUTE = 5;
const EVENING_ROUNDS = 3;

/** @type {Round[]} */
const LESSON = [
  { game: "wordrace", options: {}, table_size: 1 },
  { game: "wordmatch", options: {}, table_size: 3, minutes: 3 },
  { game: "wordrace", options: {}, table_size: 1 },
];
/** None of these needs a language. @type {Round[]} */
const EVENING = [
  { game: "pairs", options: { pairs: 10 }, table_size: 2, minutes: 5 },
  { game: "formform", options: {}, table_size: 2, minutes: 5 },
  { game: "ratscrew", options: {}, table_size: 4, minutes: 8 },
];

/** @param {Round} round */
const isOffered = ({ game }) => state.info.games.some(({ id }) => id === game);

/** @param {string} game @returns {Round} */
export const roundOf = (game) => [...LESSON, ...EVENING].find((one) => one.game === game) ?? { game, options: {}, minutes: 10 };

/** Of the games that are on offer. @param {string} kind @returns {Plan} */
export function readyMade(kind) {
  if (kind === "lesson") return { title: "", format: "swiss", rounds: LESSON.filter(isOffered) };
  const others = state.info.games.filter(({ id }) => !EVENING.some(({ game }) => game === id)).map(({ id }) => roundOf(id));
  return { title: "", format: "swiss", rounds: [...EVENING.filter(isOffered), ...others].slice(0, EVENING_ROUNDS) };
}

/** @param {string} kind */
export const nameOfPlan = (kind) => (kind === "lesson" ? t("A vocabulary lesson") : t("A games evening"));

/** @returns {[string, string, string][]} */
export const formats = () => [
  ["swiss", t("Swiss"), t("Everyone plays every round, against others with about as many points.")],
  ["round_robin", t("Round robin"), t("Everyone meets everyone else. The games are played in turn.")],
  ["knockout", t("Knockout"), t("Whoever loses is out. The games are played in turn.")],
];

/** A long deck gives its first cards, so that every round has the same. Empty is all. @param {Words} words */
export const cardsOf = ({ size, cards }) => cards ?? (size > IN_A_LESSON ? `1-${IN_A_LESSON}` : "");

/** Only a guide to the sizes. It is the hall that checks the ranges. @param {Words} words */
function countOf(words) {
  const ranges = [...cardsOf(words).matchAll(/(\d+)(\s*[-–]\s*(\d*))?/g)];
  const lengths = ranges.map(([, first, dash, last]) => Math.max(0, Math.min(dash ? Number(last || Infinity) : Number(first), words.size) - Number(first) + 1));
  return lengths.reduce((sum, length) => sum + length, 0) || words.size || IN_A_LESSON;
}

/** The round as it will be played. @param {Round} round @param {string} format @param {Words | null} words @returns {Round} */
export function fitted(round, format, words) {
  const seated = format === "swiss" ? round : { ...round, table_size: 2 };
  const declared = gameOf(round.game)?.options ?? {};
  if (!words || !declared.deck) return seated;
  const count = countOf(words);
  const sizes = Object.entries({ words: Math.min(count, declared.words?.max ?? count), pairs: Math.min(count, PAIRS), seconds: 0 });
  /** @type {import("../types").Options} */
  const options = { ...Object.fromEntries(sizes.filter(([name]) => declared[name])), ...round.options, deck: words.deck };
  if (declared.cards) options.cards = cardsOf(words) || undefined;
  if (options.pairs) options.pairs = Math.min(options.pairs, count);
  return { ...seated, options, minutes: round.minutes ?? Math.max(2, Math.ceil((options.words ?? count) / WORDS_A_MINUTE)) };
}
