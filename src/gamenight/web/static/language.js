// The player's language: its catalogue, and numbers, dates and lists as it writes them.
import { change, kept } from "/static/store.js";

/**
 * @typedef {{language: string, languages: Record<string, string>,
 *   refusals: Record<string, string | {count: string, one: string, other: string}>,
 *   messages: Record<string, string | Record<string, string>>}} Words
 * @typedef {Record<string, any>} Params
 */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Words} */
export let words = { language: "en", languages: {}, refusals: {}, messages: {} };
/** With the browser's region, so that the British get their own dates. */
let locale = "en";
/** Intl's objects are slow to make, and a board is drawn many times a second. @type {Map<string, any>} */
const made = new Map();

/** @template Made @param {new (locale: string, how: any) => Made} Kind @param {object} how @returns {Made} */
export function intl(Kind, how = {}) {
  const key = `${locale} ${Kind.name} ${JSON.stringify(how)}`;
  if (!made.has(key)) made.set(key, new Kind(locale, how));
  return made.get(key);
}

/** @param {Words} next */
export function speak(next) {
  words = next;
  locale = navigator.languages.find((tag) => tag.split("-")[0] === next.language && /^\w+(-\w+)*$/.test(tag)) ?? next.language;
  document.documentElement.lang = next.language;
  change({ notice: "" });
}

const query = new URLSearchParams();

/** A phone is then spared the words of the host's page and the wall. */
export const loadOnlyPlayersWords = () => query.set("page", "players");

/** The one chosen, or else the browser's. @param {string | null} chosen */
export async function loadLanguage(chosen = kept.get("language")) {
  query.set("languages", [chosen ?? [], navigator.languages].flat().join());
  const response = await fetch(`/words.json?${query}`, { signal: AbortSignal.timeout(20_000) });
  if (!response.ok) throw new Error(response.statusText);
  speak(await response.json());
}

/**
 * In the player's language, with each `{name}` filled from the params. It is a string unless one of them is markup.
 * @param {string} english @param {Params} params @returns {any}
 */
export const t = (english, params = {}) => filled(translated(english, english, params.count), params);

/** For a number of things, which is `{count}`. @param {string} one @param {string} many @param {number} count @param {Params} params */
export const tn = (one, many, count, params = {}) => t(count === 1 ? one : many, { count, ...params });

/** For English that has two meanings. @param {string} context @param {string} english @param {Params} params @returns {any} */
export const tc = (context, english, params = {}) => filled(translated(`${context}\x04${english}`, english), params);

/** What the hall has worked out. @param {import("./api").Phrase} phrase @returns {string} */
export const said = ({ template, params }) => t(template, params);

/** A refusal in the page's own words. One that it does not know keeps the hall's. @param {{reason: string, params: Params, message: string}} refusal @returns {string} */
export function refusalText({ reason, params, message }) {
  if (!Object.hasOwn(words.refusals, reason)) return translated(message, message);
  const own = words.refusals[reason];
  const named = { ...params, ...(typeof params.game === "string" && { game: t(params.game) }) };
  return typeof own === "string" ? t(own, named) : tn(own.one, own.other, params[own.count]?.length ?? params[own.count], named);
}

/** The hall names bots and former players in English, and lets no person have such a name. @param {string} name @returns {string} */
export function nameOf(name) {
  const [, bot, former] = /^(?:(Atom|Bolt|Chip|Dot|Echo|Fizz|Gizmo|Hex) bot|Former player (\d+))$/.exec(name) ?? [];
  return bot ? t("{name} bot", { name: bot }) : former ? t("Former player {number}", { number: former }) : name;
}

/** @param {number} value @param {Intl.NumberFormatOptions} how */
export const number = (value, how = {}) => intl(Intl.NumberFormat, { useGrouping: Math.abs(value) >= 10_000, ...how }).format(value);

/** @param {number} value @param {number} places */
export const decimal = (value, places) => number(value, { minimumFractionDigits: places, maximumFractionDigits: places });

/** @param {string} iso A day, or a moment, which is then shown as the player's own day. @param {"short" | "medium"} dateStyle */
export const date = (iso, dateStyle = "medium") => intl(Intl.DateTimeFormat, { dateStyle }).format(new Date(iso.length > 10 ? iso : `${iso}T12:00`));

/** "Ana, Ben and Cy". Thai's "and" has no spaces of its own, and would run into the names. @param {string[]} items */
export const listed = (items) => intl(Intl.ListFormat).formatToParts(items)
  .map(({ type, value }) => (type === "literal" ? value.replace(/ ?และ ?/, " และ ") : value)).join("");

/** @param {string} key @param {string} english @param {number} [count] */
function translated(key, english, count = 1) {
  const found = Object.hasOwn(words.messages, key) ? words.messages[key] : english;
  return typeof found === "string" ? found : (found[intl(Intl.PluralRules).select(count)] ?? found.other);
}

/** @param {string} template @param {Params} params */
function filled(template, params) {
  const parts = template.split(/\{(\w*)\}/).map((part, at) => (at % 2 ? (part in params ? written(params[part]) : `{${part}}`) : part));
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** @param {any} value @returns {any} */
function written(value) {
  if (typeof value === "number") return number(value);
  // Isolated, or a name that runs the other way would take its neighbours with it.
  if (typeof value === "string") return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : nameOf(value);
  if (Array.isArray(value)) return listed(value.map(written));
  return value?.template ? said(value) : (value ?? "");
}
